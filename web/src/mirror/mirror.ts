import { batch, signal, type Signal } from "@preact/signals";
import type {
  About,
  ItemView,
  Named,
  PredicateSpec,
  QuestView,
  RoomView,
  StationView,
  Update,
  View,
} from "../protocol";
import { Journal } from "./journal";
import { completed } from "./matches";

/** A view without the parts that only grow. */
export type Scene = Omit<View, "facts" | "names" | "earlier" | "notes">;

export const talksTo = (scene: Scene, agent: string): boolean =>
  scene.conversation?.members.includes(agent) ?? false;

export const isHere = (scene: Scene, agent: string): boolean =>
  scene.room.people.some(({ id }) => id === agent);

export const listeners = (scene: Scene): string[] =>
  scene.conversation?.members.filter((id) => id !== scene.agent) ?? [];

export const others = (scene: Scene): string[] =>
  scene.room.people.map(({ id }) => id).filter((id) => id !== scene.agent);

/** Who has proposed a trade to the agent. */
export const tradeProposers = ({ conversation, agent }: Scene): string[] =>
  conversation?.trade_invitations.flatMap(([from, to]) => (to === agent && from) || []) ?? [];

export const isOpen = ({ status }: QuestView): boolean =>
  status === "offered" || status === "active";

/** Seconds until the player may begin at this station again. */
export const restLeft = (scene: Scene, station: StationView, now: number): number =>
  Math.max(0, (scene.cooldowns[`play:${station.id}`] ?? 0) - now);

/** All that one agent has been sent, kept current by its updates. It does no I/O. */
export class Mirror {
  readonly scene: Signal<Scene>;
  readonly journal = new Journal();
  readonly names = new Map<string, Named>();
  /** The time of the latest fresh view. The player has seen all that happened around them since. */
  connectedAt = 0;
  private clockOffset = 0;

  constructor(
    readonly about: About,
    view: View,
  ) {
    this.scene = signal(view);
    this.journal.earlier.value = view.earlier;
    this.learnNames(about.names);
    this.reset(view);
  }

  get me(): string {
    return this.scene.peek().agent;
  }

  named(id: string): Named | undefined {
    return this.names.get(id);
  }

  spec(predicate: string): PredicateSpec | undefined {
    return this.about.predicates.find(({ name }) => name === predicate);
  }

  /** The ids of all people, items or rooms heard of, by name. Gold is left out. */
  known(kind: Named["kind"]): string[] {
    const collator = new Intl.Collator(this.about.language);
    return [...this.names]
      .filter(([, named]) => named.kind === kind && named.sort !== "gold")
      .sort(([, a], [, b]) => collator.compare(a.name, b.name))
      .map(([id]) => id);
  }

  alike(one: string, other: string): boolean {
    const sort = this.named(one)?.sort;
    return one === other || (sort !== undefined && sort === this.named(other)?.sort);
  }

  /** The item among these that nobody could tell from the wanted one. */
  findAlike(items: ItemView[], wanted: string): ItemView | undefined {
    return items.find(({ id }) => id === wanted) ?? items.find(({ id }) => this.alike(id, wanted));
  }

  learnNames(names: Record<string, Named> = {}): void {
    for (const [id, named] of Object.entries(names)) this.names.set(id, named);
  }

  /** The world's clock, run on from the last message by a timer that nobody can set. */
  now(): number {
    const { paused, now } = this.scene.peek();
    return paused ? now : this.clockOffset + performance.now() / 1000;
  }

  /** Takes a fresh view, and keeps the facts already known. */
  reset(view: View): void {
    this.connectedAt = view.now;
    this.learnNames(view.names);
    this.show(view, view.facts);
  }

  apply(update: Update): void {
    const before = this.scene.peek();
    const room = editRoom(update.room ?? before.room, update);
    const places = update.map ?? before.map;
    const after: Scene = {
      ...before,
      ...update,
      room,
      map: update.room ? merge(places, [update.room]) : places,
      quests: merge(before.quests, update.quests),
    };
    this.learnNames(update.names);
    this.show(after, update.facts);
  }

  private show(scene: Scene, facts: View["facts"] = []): void {
    this.clockOffset = scene.now - performance.now() / 1000;
    batch(() => {
      if (facts.length) this.journal.learn(facts);
      this.scene.value = scene;
    });
  }
}

function editRoom(room: RoomView, update: Update): RoomView {
  return {
    ...room,
    people: merge(room.people, update.arrived, update.left),
    items: merge(room.items, update.landed, update.taken),
    groups: update.groups ?? room.groups,
    matches: update.matches
      ? merge(
          room.matches ?? [],
          update.matches.map((match) => completed(match, room.matches)),
        ).filter(({ status }) => status !== "over")
      : room.matches,
  };
}

function merge<T extends { id: string }>(old: T[], changed: T[] = [], gone: string[] = []): T[] {
  if (!changed.length && !gone.length) return old;
  const kept = old.filter(({ id }) => !gone.includes(id));
  return [...new Map([...kept, ...changed].map((entry) => [entry.id, entry])).values()];
}
