const NOTES_HZ = [523, 659, 784];
const NOTE_SECONDS = 0.18;
const RING_SECONDS = 0.9;

let audio: AudioContext | undefined;

/** Some browsers let a page make a sound only if it got ready during a click. */
export function readyChime(): AudioContext {
  return (audio ??= new AudioContext());
}

export function chime(): void {
  const context = readyChime();
  NOTES_HZ.forEach((frequency, at) => {
    const start = context.currentTime + at * NOTE_SECONDS;
    const [bell, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    bell.connect(volume).connect(context.destination);
    bell.start(start);
    bell.stop(start + RING_SECONDS);
  });
}
