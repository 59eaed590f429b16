/** Making whole updates of compact ones. docs/reference/compact-updates.md has the form. */

import type * as p from "../protocol";

export const COMPACT = { updates: "compact" };
const [WENT, CAME, TOOK] = [0, 1, 2];

type Fields = Partial<p.Update>;
type Deed = [kind: number, fact: string, time: number, agent: string, ...rest: unknown[]];
type At = Partial<Pick<p.RoomView, "items" | "groups" | "matches">> & {
  id: string;
  people: string[];
  ranks?: Record<string, number>;
};
type Part = number | Deed | (Fields & { at?: At });
export type Entry = [agent: string, ...parts: Part[]];

/** What one agent has been sent, that a compact update leaves out. */
interface Reader {
  id: string;
  seq: number;
  cursor: number;
  places: Map<string, p.PlaceView>;
  room: string;
}

function had<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("An update refers to something that was never sent.");
  return value;
}

const order = (one: string, other: string) => Number(one > other) - Number(one < other);

/** Give it every view and every `changes` event of one connection, in order. */
export class Expander {
  private readonly readers = new Map<string, Reader>();
  private readonly names = new Map<string, string>();

  see(view: p.View): void {
    const reader = {
      id: view.agent,
      seq: view.seq,
      cursor: view.cursor,
      places: new Map(),
      room: "",
    };
    this.readers.set(view.agent, reader);
    this.note(reader, view);
  }

  expand(entries: Entry[]): p.Update[] {
    const sent: Fields[] = [];
    return entries.map(([agent, ...parts]) => {
      const reader = had(this.readers.get(agent));
      const update: Record<string, unknown> = { agent, seq: ++reader.seq };
      for (const part of parts) {
        const at = typeof part === "number" ? part : sent.push(this.fields(reader, part)) - 1;
        for (const [name, value] of Object.entries(had(sent[at]))) {
          const before = update[name];
          update[name] = Array.isArray(before) ? before.concat(value) : value;
        }
      }
      const { facts, cursor } = update as Fields;
      if (update.cursor === null) delete update.cursor;
      else if (facts) update.cursor = reader.cursor = cursor ?? reader.cursor + facts.length;
      return update as unknown as p.Update;
    });
  }

  private note(reader: Reader, { names, map, room }: Pick<Fields, "names" | "map" | "room">) {
    for (const [id, named] of Object.entries(names ?? {})) {
      if (named.kind === "agent") this.names.set(id, named.name);
    }
    for (const place of map ?? []) reader.places.set(place.id, place);
    if (!room) return;
    const place: Partial<p.RoomView> = { ...room };
    // `at` replaces the rest of what is in the room.
    delete place.matches;
    reader.places.set((reader.room = room.id), place as p.PlaceView);
  }

  private fields(reader: Reader, part: Exclude<Part, number>): Fields {
    if (Array.isArray(part)) return this.deed(reader, part);
    const { at, ...fields } = part;
    this.note(reader, fields);
    if (!at) return fields;
    const { ranks, ...room } = at;
    const people = room.people.map((id) => this.person(id, ranks?.[id] ?? 0));
    people.sort((one, other) => order(one.name, other.name) || order(one.id, other.id));
    reader.room = room.id;
    return {
      ...fields,
      room: { ...had(reader.places.get(room.id)), items: [], groups: [], ...room, people },
    };
  }

  private person(id: string, rank: number): p.PersonView {
    return { id, name: had(this.names.get(id)), rank };
  }

  private deed(reader: Reader, [kind, id, time, agent, ...rest]: Deed): Fields {
    const [here, now] = [reader.room, time];
    if (kind === WENT || kind === CAME) {
      const [exit, rank] = rest as [number, number];
      const other = had(reader.places.get(here)?.exits[exit]).id;
      const [origin, room] = kind === WENT ? [here, other] : [other, here];
      const facts = [{ id, predicate: "Move", terms: { time, agent, origin, room } }];
      if (kind === WENT) return { now, facts, ...(agent !== reader.id && { left: [agent] }) };
      return { now, facts, arrived: [this.person(agent, rank)] };
    }
    const [item, quantity, sightingId, name] = rest as [string, number, string, string];
    const what = { item, room: here, quantity };
    const deed = {
      id,
      predicate: kind === TOOK ? "Pickup" : "Drop",
      terms: { time, agent, ...what },
    };
    if (kind === TOOK) return { now, facts: [deed], taken: [item] };
    const sighting = {
      id: sightingId,
      predicate: "LocatedIn",
      terms: { time, ...what },
      seen: time,
    };
    return { now, facts: [deed, sighting], landed: [{ id: item, name, quantity }] };
  }
}
