import type { ExitView, RoomView } from "../../protocol";
import { chance, clamp } from "../chance";
import { seat, type Seats } from "./seating";

/** Where something stands, in pixels: the point between its feet. */
export interface Spot {
  x: number;
  y: number;
}

export type Side = "north" | "east" | "south" | "west";

export interface Layout {
  width: number;
  wide: boolean;
  scale: number;
  horizon: number;
  /** Down to the foot of the items. The signs to the south come after it. */
  height: number;
  /** A figure's height, and the width of its seat. */
  stature: number;
  cell: number;
  /** The width of an item's place, and whether there is room for its name. */
  slot: number;
  labelled: boolean;
  exits: Record<Side, ExitView[]>;
  spots: Map<string, Spot>;
  people: Seats;
  items: Seats;
  rows: number;
  itemRows: number;
}

export function bearing(from: number[], to: number[]): Spot {
  return { x: (to[0] ?? 0) - (from[0] ?? 0), y: (to[1] ?? 0) - (from[1] ?? 0) };
}

/** A narrow page has no room for signposts at the sides, so they join the top or the bottom. */
function sortExits(room: RoomView, wide: boolean): Layout["exits"] {
  const exits: Layout["exits"] = { north: [], east: [], south: [], west: [] };
  const ways = room.exits.map((exit) => ({ exit, ...bearing(room.position, exit.position) }));
  const beside = ({ x, y }: Spot) => wide && Math.abs(x) >= Math.abs(y) * 0.6;
  ways.sort(
    (a, b) =>
      Number(beside(a)) - Number(beside(b)) ||
      (beside(a) ? a.y / Math.abs(a.x) - b.y / Math.abs(b.x) : a.x - b.x),
  );
  for (const way of ways) {
    const side = beside(way) ? (way.x < 0 ? "west" : "east") : way.y > 0 ? "south" : "north";
    exits[side].push(way.exit);
  }
  return exits;
}

/** Places all that is in a room. The floor never shrinks under a visitor, so signs stay put. */
export function arrange(room: RoomView, me: string, width: number, last?: Layout): Layout {
  const before = last?.width === width ? last : undefined;
  const wide = width >= 620;
  const scale = Math.max(0.6, width / 900);
  const exits = sortExits(room, wide);
  const horizon = Math.round(
    240 * scale + (wide ? 8 : 14 + 38 * Math.max(1, Math.ceil(exits.north.length / 4))),
  );
  const margin = wide ? 126 : 4;
  const span = width - 2 * margin;
  const stature = wide ? clamp(width / 10, 72, 88) : 64;
  const columns = Math.max(2, Math.floor(span / (wide ? 80 : 65)));
  const [cell, pitch] = [span / columns, stature + (wide ? 21 : 24)];
  const spots = new Map<string, Spot>();

  const ids = room.people.map(({ id }) => id);
  const groups = room.groups.map(({ members }) => members);
  const wanted = Math.max(2, before?.rows ?? 0, Math.ceil(ids.length / columns));
  const people = seat(
    ids,
    groups,
    columns,
    wanted,
    before?.people ?? new Map<string, number>(),
    me,
  );
  const rows = Math.max(
    wanted,
    ...[...people.values()].map((place) => Math.floor(place / columns) + 1),
  );
  const firstRow = horizon + stature * 0.56;
  for (const [id, place] of people) {
    const row = Math.floor(place / columns);
    const stagger = wide ? (row % 2 ? 6 : -6) : 0;
    const stray = groups.some((group) => group.includes(id))
      ? 0
      : (chance(id, "depth") - 0.7) * (wide ? 14 : 6);
    spots.set(id, {
      x: margin + ((place % columns) + 0.5) * cell + stagger,
      y: firstRow + row * pitch + stray,
    });
  }

  const things = room.items.map(({ id }) => id);
  const roomy = Math.max(1, Math.floor(span / (wide ? 96 : 82)));
  const labelled = things.length <= roomy * 2 && before?.labelled !== false;
  const slots = labelled ? roomy : Math.max(1, Math.floor(span / 43));
  const kept = before?.labelled === labelled ? before : undefined;
  const itemRows = Math.max(1, kept?.itemRows ?? 0, Math.ceil(things.length / slots));
  const items = seat(things, [], slots, itemRows, kept?.items ?? new Map<string, number>());
  const [slot, top, drop] = [span / slots, firstRow + (rows - 1) * pitch + 28, labelled ? 68 : 43];
  for (const [id, place] of items) {
    spots.set(id, {
      x: margin + ((place % slots) + 0.5) * slot,
      y: top + 42 + Math.floor(place / slots) * drop,
    });
  }

  const posts = horizon + 30 + 48 * Math.max(exits.east.length, exits.west.length);
  const height = Math.round(Math.max(top + itemRows * drop + 4, posts));
  return {
    width,
    wide,
    scale,
    horizon,
    height,
    stature,
    cell,
    slot,
    labelled,
    exits,
    spots,
    people,
    items,
    rows,
    itemRows,
  };
}
