import { times } from "../../util";
import { chance } from "../chance";

/** Seats by id. They are numbered along rows of `columns`, from the back of the room. */
export type Seats = Map<string, number>;

/**
 * Gives everybody a seat, and moves as few as it can: a conversation takes neighbouring seats in
 * one row, and only those in its way step aside. `first` takes the seat nearest to the middle.
 * `fixed` seats are given out before any other.
 */
export function seat(
  ids: string[],
  groups: string[][],
  columns: number,
  rows: number,
  before: Seats,
  first?: string,
  fixed: Seats = new Map(),
): Seats {
  const seats: Seats = new Map(fixed);
  const taken = new Set(fixed.values());
  const held = new Map(ids.map((id) => [before.get(id), id]));
  const row = (place: number) => Math.floor(place / columns);
  const apart = (a: number, b: number) =>
    Math.hypot((a % columns) - (b % columns), row(a) - row(b));
  const wish = (id: string) =>
    before.get(id) ??
    (id === first
      ? (rows > 1 ? columns : 0) + Math.floor(columns / 2)
      : Math.floor(chance(id) * columns * rows));

  const cost = (party: string[], start: number) =>
    party.reduce((sum, id, i) => {
      const place = start + i;
      if (taken.has(place) || row(place) !== row(start)) return Infinity;
      const holder = held.get(place);
      const inTheWay = holder !== undefined && !party.includes(holder) && !seats.has(holder);
      return sum + apart(place, wish(id)) + (inTheWay ? 4 : 0) + (row(place) >= rows ? 99 : 0);
    }, 0);

  const parties = groups
    .map((group) =>
      group
        .filter((id) => ids.includes(id))
        .sort((a, b) => (wish(a) % columns) - (wish(b) % columns)),
    )
    .flatMap((group) =>
      times(Math.ceil(group.length / columns), (i) => group.slice(i * columns, (i + 1) * columns)),
    );
  const settled = (party: string[]) =>
    Number(party.every((id, i) => before.get(id) === wish(party[0] ?? id) + i));
  const alone = ids
    .filter((id) => !parties.flat().includes(id) && !fixed.has(id))
    .sort((a, b) => Number(b === first) - Number(a === first));

  for (const batch of [parties, alone.map((id) => [id])]) {
    for (const party of batch.sort((a, b) => settled(b) - settled(a))) {
      const costs = times(columns * (rows + parties.length + 1), (start) => cost(party, start));
      const start = costs.indexOf(Math.min(...costs));
      party.forEach((id, i) => {
        seats.set(id, start + i);
        taken.add(start + i);
      });
    }
  }
  return seats;
}
