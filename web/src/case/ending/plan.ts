/** Where the rooms of a house go on the screen. */
import type { CaseRoom } from "../../protocol";

export interface Plan {
  columns: number;
  rows: number;
  places: Map<string, [column: number, row: number]>;
}

/** Any more would be too small on a phone. */
const MOST_COLUMNS = 4;
const MOST_ROWS = 5;

const ascending = (values: number[]) => [...new Set(values)].sort((a, b) => a - b);

/** By their positions if those make a small grid, and otherwise packed in the same order. */
export function planOf(rooms: Record<string, CaseRoom>): Plan {
  const all = Object.entries(rooms).map(([key, { position }]) => {
    return { key, x: Number(position[0]), y: Number(position[1]) };
  });
  const [xs, ys] = [ascending(all.map((it) => it.x)), ascending(all.map((it) => it.y))];
  const areApart = new Set(all.map(({ x, y }) => `${x} ${y}`)).size === all.length;
  if (areApart && xs.length <= MOST_COLUMNS && ys.length <= MOST_ROWS) {
    const places: Plan["places"] = new Map(
      all.map(({ key, x, y }) => [key, [xs.indexOf(x), ys.indexOf(y)]]),
    );
    return { columns: xs.length, rows: ys.length, places };
  }
  const columns = 3;
  all.sort((a, b) => a.y - b.y || a.x - b.x);
  const places: Plan["places"] = new Map(
    all.map(({ key }, at) => [key, [at % columns, Math.floor(at / columns)]]),
  );
  return { columns, rows: Math.ceil(all.length / columns), places };
}

export const isCrowd = (count: number): boolean => count > 3;
export const isBehind = (index: number, count: number): boolean => isCrowd(count) && index % 2 > 0;

/** The feet of one of `count` figures, as shares of their room. A crowd stands in two rows. */
export function spot(index: number, count: number): [x: number, y: number] {
  if (!isCrowd(count)) return [(index + 0.5) / count, 0.96];
  return [(index + 1) / (count + 1), isBehind(index, count) ? 0.72 : 0.96];
}
