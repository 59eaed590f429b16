import { signal } from "@preact/signals";

const TICK_MS = 250;
/** A connection that has been asked nothing for this many ticks is asked something. */
const QUIET_TICKS = 3;
const UNANSWERED_TICKS = 5;

/**
 * Notices within two seconds that a connection is open but carries nothing. It counts ticks and not
 * time, so that a page which was itself frozen does not blame the connection.
 */
export class StallWatch {
  readonly stalled = signal(false);
  private waiting = false;
  private ticks = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  start(probe: () => void): void {
    this.stop();
    this.timer = setInterval(() => {
      this.ticks++;
      if (this.waiting) this.stalled.value = this.ticks >= UNANSWERED_TICKS;
      else if (this.ticks >= QUIET_TICKS && !document.hidden) probe();
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    this.answered();
  }

  asked(): void {
    if (!this.waiting) this.ticks = 0;
    this.waiting = true;
  }

  answered(): void {
    this.waiting = false;
    this.ticks = 0;
    this.stalled.value = false;
  }
}
