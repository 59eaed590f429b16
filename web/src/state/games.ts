import { signal, type Signal } from "@preact/signals";
import { completed, hasBegun, matchOf, stationOf } from "../mirror/matches";
import type { Mirror } from "../mirror/mirror";
import type { Connection } from "../net/connection";
import { keepInAddress } from "../page/address";
import type { MatchView, RoomView, Update } from "../protocol";
import { sleep } from "../util";
import { t } from "../words/catalogue";
import { costOfLeaving, verdict } from "../words/games";
import { plain, sentence } from "../words/facts";
import type { Notices } from "./notices";
import type { UiState } from "./uiState";

/** Keeps a move that the page makes for the player from being refused in a tight loop. */
const RETRY_SECONDS = 0.3;

/** A game of the player's own, and the world's time when the page first saw it. */
interface OwnGame {
  id: string;
  since: number;
  staked: boolean;
}

/** The minigame that the player is playing or watching. Their own always comes first. */
export class Games {
  /** It stays, once over, until the player has read the result. */
  readonly shown = signal<MatchView | null>(null);
  /** The match as it stood when a move was sent that has not yet come back. */
  readonly awaited = signal<MatchView | null>(null);
  /** The game whose result is still to be read. The browser keeps it while the page is closed. */
  private readonly unread: Signal<OwnGame | null>;

  constructor(
    private readonly connection: Connection,
    private readonly mirror: Mirror,
    private readonly notices: Notices,
    private readonly uiState: UiState,
  ) {
    this.unread = uiState.stored<OwnGame | null>("game", null);
    keepInAddress("watch", {
      get: () => this.watched()?.id ?? null,
      set: (id) => this.watch(id),
      kind: "navigation",
    });
  }

  /** The player's game, until it ends. */
  own(): MatchView | undefined {
    return matchOf(this.mirror.scene.value.room, this.mirror.me);
  }

  /** What the player would lose by quitting or leaving the room now, as a sentence. */
  cost(): string | null {
    const match = this.own();
    return match && hasBegun(match) ? costOfLeaving(match) : null;
  }

  /** Looks on at a game in this room, or with null at none. */
  watch(id: string | null): void {
    if (this.own()) return;
    const match = this.room.matches?.find((other) => other.id === id);
    if (match || this.watched()) this.show(match ?? null);
  }

  /** Puts away a result, or a game that is being watched. */
  close(): void {
    if (this.own()) return;
    this.unread.value = null;
    this.show(null);
  }

  /** Follows an update that the mirror has taken. */
  apply(update: Update): void {
    const mine = update.matches?.findLast((match) => this.isOwn(match));
    if (mine?.status === "over") {
      this.showResult(mine);
    } else if (mine) {
      this.show(this.own() ?? null);
    } else if (update.room) {
      this.close();
    } else {
      const match = update.matches?.findLast(({ id }) => id === this.shown.peek()?.id);
      if (match) this.show(completed(match, this.room.matches));
    }
  }

  /** Picks the game up from a fresh view. */
  resume(): void {
    const [own, unread, before] = [this.own(), this.unread.peek(), this.shown.peek()];
    const last = this.mirror.scene.peek().last_match;
    this.awaited.value = null;
    if (own) {
      this.show(own);
    } else if (before?.status === "over" && stationOf(this.room, before)) {
      // Its result is still on the screen.
    } else if (unread && last?.id === unread.id) {
      this.showResult(last);
    } else if (unread) {
      this.close();
      void this.tellFromJournal(unread);
    } else if (before) {
      this.watch(before.id);
      if (!this.shown.peek()) this.notices.add("news", t("page-notice-game-watched-over"));
    }
  }

  /** Presses an arcade's key for the next free tick. One that is refused is not worth a notice. */
  async press(match: MatchView, move: string): Promise<boolean> {
    return (await this.send(match, move, false)).ok;
  }

  async move(match: MatchView, move: string, automatic = false): Promise<void> {
    if (this.awaited.peek() === match) return;
    this.awaited.value = match;
    const reply = await this.send(match, move, automatic);
    if (reply.ok) return;
    // The result card says why a game is over.
    if (reply.code !== "not_playing") this.notices.reply("bad", reply.message);
    await sleep((reply.retry_after ?? RETRY_SECONDS) * 1000);
    if (this.awaited.peek() === match) this.awaited.value = null;
  }

  private send({ id, moves }: MatchView, move: string, automatic: boolean) {
    const request = { agent: this.mirror.me, match: id, number: moves, move, automatic };
    return this.connection.request("game_move", request);
  }

  private get room(): RoomView {
    return this.mirror.scene.peek().room;
  }

  private isOwn(match: MatchView): boolean {
    return match.players.includes(this.mirror.me);
  }

  private watched(): MatchView | null {
    const match = this.shown.value;
    return match && !this.isOwn(match) ? match : null;
  }

  private show(match: MatchView | null): void {
    const { uiState, mirror } = this;
    if (match && match.id !== this.shown.peek()?.id) uiState.selected.value = null;
    if (match && this.isOwn(match) && match.id !== this.unread.peek()?.id) {
      const staked = match.level === null && match.prize > 0;
      this.unread.value = { id: match.id, since: mirror.scene.peek().now, staked };
    }
    this.shown.value = match;
  }

  /** On its board, or in a notice if the player has left the room. */
  private showResult(match: MatchView): void {
    if (stationOf(this.room, match)) {
      this.show(match);
      return;
    }
    const { title, why, score, gold, good } = verdict(this.mirror, match);
    const text = [title, why, score, gold && gold + t("full-stop")].filter(Boolean).join(" ");
    this.notices.add(good ? "good" : "bad", text);
    this.close();
  }

  /** For a game that the server has forgotten. Only one that was called off leaves no fact. */
  private async tellFromJournal({ since, staked }: OwnGame): Promise<void> {
    const { mirror, notices } = this;
    const pattern = { predicates: ["Played"], terms: { agent: mirror.me } };
    const page = await this.connection.request("facts", { agent: mirror.me, pattern, limit: 1 });
    if (!page.ok) return;
    mirror.learnNames(page.names);
    const result = page.facts.find(({ terms }) => Number(terms.time) > since);
    const calledOff = t(
      staked ? "page-notice-game-last-stake-back" : "page-notice-game-last-called-off",
    );
    const outcome = result ? plain(sentence(mirror, result)) : calledOff;
    notices.add("news", t("page-notice-game-last-over", { outcome }));
  }
}
