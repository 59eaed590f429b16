import type { ExitView, RoomView } from "../../protocol";
import { clamp } from "../../util";
import { chance } from "../chance";
import { stationKey } from "../stations/Prop";
import { seat, type Seats } from "./seating";

/** Where something stands, in pixels: the point between its feet. */
export interface Spot {
  x: number;
  y: number;
}

export type Side = "north" | "east" | "south" | "west";

/** Who and what goes where. It does not depend on the height given. */
export interface FloorPlan {
  width: number;
  wide: boolean;
  /** On a phone held sideways: little sky, and every sign at the top. */
  low: boolean;
  exits: Record<Side, ExitView[]>;
  people: Seats;
  columns: number;
  rows: number;
  /** The width of a seat. */
  cell: number;
  items: Seats;
  slots: number;
  itemRows: number;
  /** The width of an item's place, and whether there is room for its name. */
  slot: number;
  labelled: boolean;
  /** The width left among the items for signs to the south. With none, they go below. */
  aisle: number;
}

/** A plan, fitted to a height. */
export interface Layout extends FloorPlan {
  height: number;
  horizon: number;
  /** A figure's height. */
  stature: number;
  spots: Map<string, Spot>;
}

const SIGN = 128;
/** The least that a finger needs, and a little between. */
const TOUCH = 45;

export function bearing(from: number[], to: number[]): Spot {
  return { x: (to[0] ?? 0) - (from[0] ?? 0), y: (to[1] ?? 0) - (from[1] ?? 0) };
}

/** A narrow page has no room for signposts at the sides, so they join the top or the bottom. */
function sortExits(room: RoomView, wide: boolean, low: boolean): Layout["exits"] {
  const exits: Layout["exits"] = { north: [], east: [], south: [], west: [] };
  const ways = room.exits.map((exit) => ({ exit, ...bearing(room.position, exit.position) }));
  const beside = ({ x, y }: Spot) => wide && Math.abs(x) >= Math.abs(y) * 0.6;
  ways.sort(
    (a, b) =>
      Number(beside(a)) - Number(beside(b)) ||
      (beside(a) ? a.y / Math.abs(a.x) - b.y / Math.abs(b.x) : a.x - b.x),
  );
  for (const way of ways) {
    if (beside(way)) exits[way.x < 0 ? "west" : "east"].push(way.exit);
    else exits[way.y > 0 && !low ? "south" : "north"].push(way.exit);
  }
  return exits;
}

/** A station fills two seats at the back, and its first two players stand to either side. */
function seatStations({ stations = [], matches = [], groups }: RoomView, columns: number): Seats {
  const seats: Seats = new Map();
  const abreast = clamp(Math.floor(columns / 4), 1, stations.length);
  stations.forEach(({ id }, n) => {
    const column = Math.floor((((n % abreast) + 0.5) * columns) / abreast) - 1;
    const place = Math.floor(n / abreast) * columns + column;
    seats.set(stationKey(id), place).set(`${stationKey(id)} too`, place + 1);
    const [first, second] = matches
      .flatMap(({ station, players }) => (station === id ? players : []))
      .filter((player) => !groups.some(({ members }) => members.includes(player)));
    if (first && columns >= 4) seats.set(first, place - 1);
    if (second && columns >= 4) seats.set(second, place + 2);
  });
  return seats;
}

/** Seats all that is in a room. The floor never shrinks under a visitor, so signs stay put. */
export function arrange(
  room: RoomView,
  me: string,
  width: number,
  low: boolean,
  last?: FloorPlan,
): FloorPlan {
  const before = last?.width === width && last.low === low ? last : undefined;
  const wide = width >= 620 && !low;
  const exits = sortExits(room, wide, low);
  const span = width - (wide ? 252 : 8);
  const nobody: Seats = new Map();

  const ids = room.people.map(({ id }) => id);
  const groups = room.groups.map(({ members }) => members);
  const columns = Math.max(2, Math.floor(span / (wide ? 78 : 65)));
  const fixed = seatStations(room, columns);
  const needed = ids.length + 2 * (room.stations?.length ?? 0);
  const wanted = Math.max(low ? 1 : 2, before?.rows ?? 0, Math.ceil(needed / columns));
  const people = seat(ids, groups, columns, wanted, before?.people ?? nobody, me, fixed);
  const rows = Math.max(wanted, ...[...people.values()].map((n) => Math.floor(n / columns) + 1));

  const things = room.items.map(({ id }) => id);
  const aisle = wide && span - exits.south.length * SIGN > 340 ? exits.south.length * SIGN : 0;
  const fitting = (size: number) =>
    Math.max(2, aisle ? 2 * Math.floor((span - aisle) / size / 2) : Math.floor(span / size));
  const labelled = things.length <= fitting(82) * 2 && before?.labelled !== false;
  const slots = fitting(labelled ? 82 : TOUCH);
  const kept = before?.labelled === labelled ? before : undefined;
  const itemRows = Math.max(1, kept?.itemRows ?? 0, Math.ceil(things.length / slots));
  const items = seat(things, [], slots, itemRows, kept?.items ?? nobody);

  const [cell, slot] = [span / columns, (span - aisle) / slots];
  return {
    width,
    wide,
    low,
    exits,
    people,
    columns,
    rows,
    cell,
    items,
    slots,
    itemRows,
    slot,
    labelled,
    aisle,
  };
}

/** The heights of a plan's parts, from its most comfortable (0) to its most `cramped` (1). */
export function measure(
  { width, wide, low, exits, rows, itemRows, labelled, aisle }: FloorPlan,
  cramped = 0,
) {
  const signRows = (side: Side) =>
    Math.ceil(exits[side].length / (wide ? Math.floor(width / SIGN) : 4));
  const between = (most: number, least: number) => most + (least - most) * cramped;
  const sky = low ? between(70, 46) : Math.max(144, width * 0.267) + between(14, -20);
  const horizon = wide
    ? between(width * 0.267 + 8, width * 0.15 + 8)
    : sky + 40 * Math.max(1, signRows("north"));
  const stature = wide ? between(clamp(width / 10, 72, 92), 62) : 64;
  const [pitch, drop] = [stature + (wide ? 22 : 24), labelled ? 68 : TOUCH];
  const front = horizon + stature * 0.5 + (rows - 1) * pitch + 28;
  const posts = horizon + 30 + 48 * Math.max(exits.east.length, exits.west.length);
  const foot = Math.max(front + Math.max(itemRows * drop + 4, aisle ? 62 : 0), posts);
  const height = Math.round(
    foot + (aisle || !exits.south.length ? 0 : 12 + 48 * signRows("south")),
  );
  return { horizon, stature, pitch, drop, front, height };
}

/** Squeezes or spreads a plan to the height `given`. If it cannot fit, it comes out taller. */
export function fit(plan: FloorPlan, room: RoomView, given: number): Layout {
  const { width, wide, columns, rows, cell, slots, slot, aisle } = plan;
  const [most, least] = [measure(plan).height, measure(plan, 1).height];
  const sizes = measure(plan, clamp((most - given + Number(most > given)) / (most - least), 0, 1));
  const height = Math.max(sizes.height, given);
  const spare = height - sizes.height;
  const horizon = Math.round(sizes.horizon + Math.min(spare * 0.3, 50));
  const gap = (spare - (horizon - sizes.horizon)) / (rows + 2);
  const { stature } = sizes;
  const left = (width - columns * cell) / 2;
  const talking = new Set(room.groups.flatMap(({ members }) => members));
  const spots = new Map<string, Spot>();
  for (const [id, place] of plan.people) {
    const row = Math.floor(place / columns);
    const stagger = wide ? (row % 2 ? 6 : -6) : 0;
    const stray = talking.has(id) ? 0 : (chance(id, "depth") - 0.5) * (wide ? 8 : 4);
    spots.set(id, {
      x: left + ((place % columns) + 0.5) * cell + stagger,
      y: horizon + stature * 0.5 + gap + row * (sizes.pitch + gap) + stray,
    });
  }
  for (const { id } of room.stations ?? []) {
    const spot = spots.get(stationKey(id));
    if (spot) spots.set(stationKey(id), { x: spot.x + cell / 2, y: spot.y + 6 });
  }
  for (const [id, place] of plan.items) {
    const column = place % slots;
    spots.set(id, {
      x: left + (column + 0.5) * slot + (column >= slots / 2 ? aisle : 0),
      y: sizes.front + spare - gap + 42 + Math.floor(place / slots) * sizes.drop,
    });
  }
  return { ...plan, height, horizon, stature, spots };
}
