// Turns what a player holds down into keys for the server, which plays one a tick.

/** What a held key, button or pointer asks for just now. */
type MoveSource = () => string | null;

/** A shorter press is a tap, however the ticks fall. */
const TAP_MS = 180;
/** How long before a tick, beyond the round trip, a held key is sent. */
const LEAD_MS = 50;
/** As many as the server keeps. */
const MOST_WAITING = 2;

export class HeldKeys {
  private held = new Map<string, { nextMove: MoveSource; since: number }>();
  private travelling = 0;
  private waiting = 0;
  private roundTrip = 0;
  private tickedAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly tickMs: number,
    /** Answers whether the server took the key. */
    private readonly send: (move: string) => Promise<boolean>,
  ) {}

  press(source: string, nextMove: MoveSource): void {
    this.held.delete(source);
    this.held.set(source, { nextMove, since: performance.now() });
    void this.play(nextMove());
  }

  tap(move: string): void {
    void this.play(move);
  }

  release(source: string): void {
    if (this.held.delete(source)) this.plan();
  }

  releaseAll(): void {
    this.held.clear();
    clearTimeout(this.timer);
  }

  ticked(): void {
    this.waiting = Math.max(0, this.waiting - 1);
    this.tickedAt = performance.now();
    this.plan();
  }

  /** The newest held key goes at the last moment, since a key once sent cannot be taken back. */
  private plan(): void {
    clearTimeout(this.timer);
    const newest = [...this.held.values()].at(-1);
    if (!newest || this.travelling || this.waiting) return;
    const due = Math.max(
      this.tickedAt + this.tickMs - this.roundTrip - LEAD_MS,
      newest.since + Math.max(TAP_MS, this.tickMs * 0.9),
    );
    this.timer = setTimeout(() => void this.play(newest.nextMove()), due - performance.now());
  }

  private async play(move: string | null): Promise<void> {
    clearTimeout(this.timer);
    if (!move) return;
    const sent = performance.now();
    this.travelling++;
    const taken = await this.send(move);
    this.travelling--;
    this.roundTrip += (performance.now() - sent - this.roundTrip) / 4;
    if (taken) this.waiting = Math.min(MOST_WAITING, this.waiting + 1);
  }
}
