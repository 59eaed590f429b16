import { signal } from "@preact/signals";
import type { RoomEvent } from "../art/types";
import { isFirstHand } from "../mirror/accounts";
import { isHere, type Mirror, type Scene } from "../mirror/mirror";
import type { Account, FactCopy, Heard, Update } from "../protocol";
import { asString } from "../util";
import { isForce } from "../words/doneToPlayer";
import type { News } from "./news";
import type { UiState } from "./uiState";

const EVENT_MS = 5000;
const EVENTS_KEPT = 12;
/** Terms that leave no gap in a sentence. */
const UNSPOKEN = new Set(["time", "quantity", "said"]);

/** The accounts in a copy that the one held before did not have. */
function newAccounts(fact: FactCopy, held: FactCopy | undefined): [FactCopy, Account][] {
  const words = ({ source, terms, denied, cleared }: Account) =>
    JSON.stringify([source, terms, denied, cleared]);
  const known = new Set(held?.accounts?.map(words));
  return (fact.accounts ?? []).filter((it) => !known.has(words(it))).map((it) => [fact, it]);
}

/** Turns each update into what the player should notice: animations, notices and the open tab. */
export class Events {
  readonly roomEvents = signal<RoomEvent[]>([]);
  readonly announcement = signal("");
  private count = 0;

  constructor(
    private readonly mirror: Mirror,
    private readonly uiState: UiState,
    private readonly news: News,
  ) {}

  /** Applies the update to the mirror. */
  apply(update: Update): void {
    const { journal, scene } = this.mirror;
    const before = scene.peek();
    const facts = update.facts ?? [];
    const fresh = facts.filter(
      (fact) => isFirstHand(fact) && !journal.get(fact.id) && fact.terms.time !== undefined,
    );
    // Choosing another account to go by is no news.
    const told = facts.filter(({ id, believed }) => believed === journal.get(id)?.believed);
    const solved = told.find((fact) => journal.gains(fact).some((term) => !UNSPOKEN.has(term)));
    const accounts = told.flatMap((fact) => newAccounts(fact, journal.get(fact.id)));
    this.mirror.apply(update);
    const after = scene.peek();

    if (update.taken?.includes(this.uiState.selected.peek() ?? ""))
      this.uiState.selected.value = null;
    if (after.room.id !== before.room.id) {
      this.roomEvents.value = [];
      this.uiState.selected.value = null;
    }
    if (update.announcement !== undefined) this.announcement.value = update.announcement;
    for (const speech of update.heard ?? []) this.hear(speech);
    for (const agent of after.invitations.received) {
      if (before.invitations.received.includes(agent)) continue;
      this.roomEvent({ kind: "invite", agent, target: after.agent });
    }
    for (const fact of fresh) this.witness(fact, after);
    this.news.between(before, after, fresh);
    // An arrest or an assault has a notice of its own, which gives the charge.
    // An account from somebody who is not here is an old one, sent because something cites it.
    const heard = fresh.some(isForce) ? [] : accounts.filter(([, it]) => isHere(after, it.source));
    const doubted = heard.filter((it) => this.news.doubt(...it));
    if (solved && !doubted.some(([fact]) => fact === solved)) this.news.gapFilled(solved);
    this.followTalk(before, after, fresh);
    this.followQuests(before, after, update);
  }

  private hear({ agent, text, emote }: Heard): void {
    if (this.uiState.muted.peek().includes(agent)) return;
    this.roomEvent({ kind: emote ? "emote" : "speech", agent, text: emote ?? text });
  }

  private witness(fact: FactCopy, scene: Scene): void {
    const { predicate, terms } = fact;
    const [agent, target] = [asString(terms.agent), asString(terms.target)];
    if (terms.room === scene.room.id && predicate !== "Move" && predicate !== "LocatedIn") {
      this.roomEvent({ kind: "deed", agent, target, item: asString(terms.item), predicate });
    }
  }

  private followTalk(before: Scene, after: Scene, fresh: FactCopy[]): void {
    const asked = fresh.some((f) => f.predicate === "Ask" && f.terms.target === after.agent);
    if (asked || (after.conversation && !before.conversation) || (after.trade && !before.trade)) {
      this.uiState.suggest("talk");
    }
  }

  private followQuests(before: Scene, after: Scene, update: Update): void {
    for (const quest of update.quests ?? []) {
      const known = before.quests.find((other) => other.id === quest.id);
      if (quest.receiver !== after.agent || known?.status === quest.status) continue;
      if (quest.status === "offered") {
        this.uiState.suggest("quests");
        if (this.uiState.selected.peek() === quest.giver) this.uiState.selected.value = null;
      } else if (quest.status === "active") {
        this.uiState.followed.value = quest.id;
      }
    }
  }

  private roomEvent(parts: Omit<RoomEvent, "id">): void {
    const roomEvent = { ...parts, id: String(++this.count) };
    this.roomEvents.value = [...this.roomEvents.peek(), roomEvent].slice(-EVENTS_KEPT);
    setTimeout(
      () => (this.roomEvents.value = this.roomEvents.peek().filter((other) => other !== roomEvent)),
      EVENT_MS,
    );
  }
}
