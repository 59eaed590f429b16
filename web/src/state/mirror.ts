import { batch, signal, type Signal } from "@preact/signals";
import type { About, Heard, ItemView, Named, RoomView, Update, View } from "../protocol";
import { Journal } from "./journal";

/** A view without the parts that only grow. */
export type Scene = Omit<View, "facts" | "names" | "earlier" | "notes">;

export const talksTo = (scene: Scene, agent: string): boolean =>
  scene.conversation?.members.includes(agent) ?? false;

export const isHere = (scene: Scene, agent: string): boolean =>
  scene.room.people.some(({ id }) => id === agent);

const SPEECH_KEPT = 30;

/** All that one agent has been sent, kept current by its updates. It does no I/O. */
export class Mirror {
  readonly scene: Signal<Scene>;
  readonly journal = new Journal();
  /** What was said in this room since the agent came in, oldest first. */
  readonly speech = signal<Heard[]>([]);
  private readonly names = new Map<string, Named>();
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

  /** The item among these that nobody could tell from the wanted one. */
  findAlike(items: ItemView[], wanted: string): ItemView | undefined {
    const sort = this.named(wanted)?.sort;
    return items.find(({ id }) => id === wanted || (sort && this.named(id)?.sort === sort));
  }

  learnNames(names: Record<string, Named> = {}): void {
    for (const [id, named] of Object.entries(names)) this.names.set(id, named);
  }

  /** The world's clock, run on from the last message. */
  now(): number {
    return this.clockOffset + Date.now() / 1000;
  }

  /** Takes a fresh view, and keeps the facts already known. */
  reset(view: View): void {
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
    this.show(after, update.facts, update.heard);
  }

  private show(scene: Scene, facts: View["facts"] = [], heard: Heard[] = []): void {
    this.clockOffset = scene.now - Date.now() / 1000;
    batch(() => {
      if (scene.room.id !== this.scene.peek().room.id) this.speech.value = [];
      if (heard.length) this.speech.value = [...this.speech.peek(), ...heard].slice(-SPEECH_KEPT);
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
  };
}

function merge<T extends { id: string }>(old: T[], changed: T[] = [], gone: string[] = []): T[] {
  if (!changed.length && !gone.length) return old;
  const kept = old.filter(({ id }) => !gone.includes(id));
  return [...new Map([...kept, ...changed].map((entry) => [entry.id, entry])).values()];
}
