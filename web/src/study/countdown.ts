import { signal } from "@preact/signals";

/** A poll is answered every five seconds. After a longer silence, the server may be down. */
const TRUSTED_MS = 7000;
const TICK_MS = 500;

/**
 * The time left in the waiting room or in play. It counts down between the server's readings, and
 * never goes up: if it has run ahead of the server, it waits.
 */
export class Countdown {
  readonly seconds = signal(0);
  readonly stopped = signal(false);
  private reading = { stage: "", seconds: 0, at: 0 };

  constructor() {
    setInterval(() => this.tick(), TICK_MS);
  }

  read(stage: string, seconds: number, stopped: boolean): void {
    if (stage !== this.reading.stage) this.seconds.value = seconds;
    this.reading = { stage, seconds, at: performance.now() };
    this.stopped.value = stopped;
    this.show(seconds);
  }

  /** The server cannot be heard. Time in play stands still while it is down, but a wait does not. */
  goOffline(): void {
    if (this.reading.stage === "play") this.stopped.value = true;
  }

  private tick(): void {
    const elapsed = performance.now() - this.reading.at;
    if (elapsed > TRUSTED_MS) this.goOffline();
    if (!this.stopped.peek()) this.show(this.reading.seconds - Math.floor(elapsed / 1000));
  }

  private show(seconds: number): void {
    this.seconds.value = Math.max(0, Math.min(this.seconds.peek(), seconds));
  }
}
