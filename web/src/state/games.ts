import { signal } from "@preact/signals";
import type { Link } from "../net/link";
import type { MatchView, RoomView, StationView, Update } from "../protocol";
import { verdict } from "../words/games";
import { completed } from "./matches";
import type { Scene } from "./mirror";
import type { Player } from "./player";

/** Keeps a move that the page makes for the player from being refused in a tight loop. */
const RETRY_SECONDS = 0.3;

export const matchOf = (room: RoomView, agent: string): MatchView | undefined =>
  room.matches?.find(({ players }) => players.includes(agent));

export const stationOf = (room: RoomView, match: MatchView): StationView | undefined =>
  room.stations?.find(({ id }) => id === match.station);

/** Seconds until the player may begin at this station again. */
export const restLeft = (scene: Scene, station: StationView, now: number): number =>
  Math.max(0, (scene.cooldowns[`play:${station.id}`] ?? 0) - now);

/** The minigame that the player is playing or watching. */
export class Games {
  /** It stays, once over, until the player has read the result. */
  readonly shown = signal<MatchView | null>(null);
  /** The match as it stood when a move was sent that has not yet come back. */
  readonly awaited = signal<MatchView | null>(null);

  constructor(
    private readonly player: Player,
    private readonly link: Link,
  ) {
    this.resume();
  }

  show(match: MatchView | null): void {
    if (match && match.id !== this.shown.peek()?.id) this.player.desk.selected.value = null;
    this.shown.value = match;
  }

  /** Follows an update that the mirror has taken. */
  take(update: Update): void {
    const { mirror, happenings } = this.player;
    const mine = update.matches?.findLast(({ players }) => players.includes(mirror.me));
    const match = mine ?? update.matches?.findLast(({ id }) => id === this.shown.peek()?.id);
    if (match) this.show(completed(match, mirror.scene.peek().room.matches));
    if (!update.room) return;
    if (mine?.status === "over") {
      const { title, gold, why } = verdict(mirror, mine);
      happenings.tell("bad", [title, why, gold].join(" "));
    }
    this.show(matchOf(update.room, mirror.me) ?? null);
  }

  /** Picks the game up from a fresh view. */
  resume(): void {
    const { mirror, happenings } = this.player;
    const [{ room }, before] = [mirror.scene.peek(), this.shown.peek()];
    const match = matchOf(room, mirror.me) ?? room.matches?.find(({ id }) => id === before?.id);
    if (!match && before && before.status !== "over") {
      happenings.tell("bad", "The game ended while the connection was lost.");
    }
    this.awaited.value = null;
    this.show(match ?? null);
  }

  /** Presses an arcade's key for the next free tick. One that is refused is not worth a notice. */
  async press(match: MatchView, move: string): Promise<boolean> {
    return (await this.send(match, move)).ok;
  }

  private send(match: MatchView, move: string) {
    const request = { agent: this.player.mirror.me, match: match.id, number: match.moves, move };
    return this.link.request("game_move", request);
  }

  async move(match: MatchView, move: string): Promise<void> {
    if (this.awaited.peek() === match) return;
    this.awaited.value = match;
    const reply = await this.send(match, move);
    if (reply.ok) return;
    // The result card says why a game is over.
    if (reply.code !== "not_playing") this.player.happenings.tell("bad", reply.message);
    await new Promise((resolve) =>
      setTimeout(resolve, (reply.retry_after ?? RETRY_SECONDS) * 1000),
    );
    if (this.awaited.peek() === match) this.awaited.value = null;
  }
}
