import { signal } from "@preact/signals";
import type { Cue } from "../art";
import type { FactCopy, Heard, Update } from "../protocol";
import type { Desk } from "./desk";
import type { Mirror, Scene } from "./mirror";
import type { News } from "./news";

const CUE_MS = 5000;
const CUES_KEPT = 12;
/** Terms that leave no gap in a sentence. */
const UNSPOKEN = new Set(["time", "quantity"]);

const id = (value: unknown) => (typeof value === "string" ? value : undefined);

/** Turns each update into what the player should notice: cues, notices and the open tab. */
export class Happenings {
  readonly cues = signal<Cue[]>([]);
  readonly announcement = signal("");
  private count = 0;

  constructor(
    private readonly mirror: Mirror,
    private readonly desk: Desk,
    private readonly news: News,
  ) {}

  /** Applies the update to the mirror. */
  take(update: Update): void {
    const { journal, scene } = this.mirror;
    const before = scene.peek();
    const facts = update.facts ?? [];
    const fresh = facts.filter(
      (fact) => !fact.source && !journal.get(fact.id) && fact.terms.time !== undefined,
    );
    const solved = facts.find((fact) => journal.gains(fact).some((term) => !UNSPOKEN.has(term)));
    this.mirror.apply(update);
    const after = scene.peek();

    if (update.taken?.includes(this.desk.selected.peek() ?? "")) this.desk.selected.value = null;
    if (after.room.id !== before.room.id) {
      this.cues.value = [];
      this.desk.selected.value = null;
    }
    if (update.announcement !== undefined) this.announcement.value = update.announcement;
    for (const heard of update.heard ?? []) this.hear(heard);
    for (const agent of after.invitations.received) {
      if (before.invitations.received.includes(agent)) continue;
      this.cue({ kind: "invite", agent, target: after.agent });
    }
    for (const fact of fresh) this.witness(fact, after);
    this.news.between(before, after, fresh);
    if (solved) this.news.gapFilled(solved);
    this.followTalk(before, after, fresh);
    this.followQuests(before, after, update);
  }

  private hear({ agent, text, emote }: Heard): void {
    if (this.desk.muted.peek().includes(agent)) return;
    this.cue({ kind: emote ? "emote" : "speech", agent, text: emote ?? text });
  }

  private witness(fact: FactCopy, scene: Scene): void {
    const { predicate, terms } = fact;
    const [agent, target] = [id(terms.agent), id(terms.target)];
    if (terms.room === scene.room.id && predicate !== "Move" && predicate !== "LocatedIn") {
      this.cue({ kind: "deed", agent, target, item: id(terms.item), predicate });
    }
  }

  private followTalk(before: Scene, after: Scene, fresh: FactCopy[]): void {
    const asked = fresh.some((f) => f.predicate === "Ask" && f.terms.target === after.agent);
    if (asked || (after.conversation && !before.conversation) || (after.trade && !before.trade)) {
      this.desk.suggest("talk");
    }
  }

  private followQuests(before: Scene, after: Scene, update: Update): void {
    for (const quest of update.quests ?? []) {
      const known = before.quests.find((other) => other.id === quest.id);
      if (quest.receiver !== after.agent || known?.status === quest.status) continue;
      if (quest.status === "offered") {
        this.desk.suggest("quests");
        if (this.desk.selected.peek() === quest.giver) this.desk.selected.value = null;
      } else if (quest.status === "active") {
        this.desk.followed.value = quest.id;
      }
    }
  }

  private cue(parts: Omit<Cue, "id">): void {
    const cue = { ...parts, id: String(++this.count) };
    this.cues.value = [...this.cues.peek(), cue].slice(-CUES_KEPT);
    setTimeout(() => (this.cues.value = this.cues.peek().filter((other) => other !== cue)), CUE_MS);
  }
}
