// Crates, and the barge that they are packed into.

import { at, box, cut, type Drawing, flat, line, oval, paired, rod } from "../art/drawing";
import * as c from "../art/palette";
import { plainBlock } from "../art/plain";
import { isPlain } from "../art/theme";
import { entry, times } from "../util";

/** A crate's side. */
export const U = 24;

const COLOURS: Record<string, string> = {
  I: c.WATER,
  O: c.GOLD,
  T: c.lighter(c.PLUM, 0.25),
  S: c.lighter(c.MOSS, 0.15),
  Z: c.lighter(c.BRICK, 0.1),
  J: c.lighter(c.BLUE, 0.25),
  L: c.COPPER,
  "*": c.lighter(c.GOLD, 0.55),
};

export function crate(mark: string): Drawing {
  const colour = entry(COLOURS, mark);
  if (isPlain()) return plainBlock(U, colour);
  const slats = "M1 8.5h22M1 15.5h22M5 1v22M19 1v22";
  return [
    cut(colour ?? c.PINE, "M.8.8h22.4v22.4H.8z"),
    line(colour ? "M5 5h14v14H5zl14 14" : slats, c.darker(colour ?? c.PINE, 0.33), 1.3),
  ];
}

export type Cell = [column: number, row: number];

export const cellsOf = (shape: string[]): Cell[] =>
  shape.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x): Cell[] => (mark === "." ? [] : [[x, y]])),
  );

export const piece = (shape: string[]): Drawing =>
  cellsOf(shape).map(([x, y]) => at(x * U, y * U, crate(shape[y]?.[x] ?? "#")));

/** The pieces as they wait in the queue. The state gives the turns of the one in hand. */
export const WAITING: Record<string, string[]> = {
  I: ["IIII"],
  O: ["OO", "OO"],
  T: [".T.", "TTT"],
  S: [".SS", "SS."],
  Z: ["ZZ.", ".ZZ"],
  J: ["J..", "JJJ"],
  L: ["..L", "LLL"],
};

/** The hold is `w` wide, from its `rim` down to its `floor`. The view runs on past its edges. */
export function barge(w: number, sky: number, rim: number, floor: number): Drawing {
  const sea = floor - U * 1.5;
  const waves = (y: number, from: number) =>
    `M${from} ${y}${"q12-8 24 0t24 0".repeat(44)}V${floor + 600}H${from}z`;
  const cloud = flat(c.PAPER, "M0 0c-8-14 10-22 18-13 6-16 32-13 32 2 14-4 20 6 16 11z", 0.85);
  const house = (i: number) => {
    const [x, h] = [w / 2 + (i - 8) * 58, 70 + ((i * 37) % 60)];
    const colour = c.mix(
      [c.BRICK, c.CREAM, c.SAGE, c.ROSE, c.SLATE][i % 5] ?? c.CREAM,
      "#bfe0df",
      0.5,
    );
    return [
      flat(colour, `M${x} ${sea}v${-h}l28-26 28 26v${h}z`),
      times(4, (n) =>
        flat(c.PAPER, box(x + 12 + (n % 2) * 22, sea - h + 6 + (n >> 1) * 26, 10, 15), 0.6),
      ),
    ];
  };
  return [
    [at(-120, sky + 70, cloud), at(w + 50, sky + 44, cloud), at(w + 130, sky + 120, 0.7, cloud)],
    times(16, house),
    cut(c.lighter(c.WATER, 0.2), waves(sea, -900)),
    cut(c.BRICK, `M-20 ${rim}H${w + 20}V${floor - 10}q0 32-34 32H14q-34 0-34-32z`),
    cut("#4a3638", `M0 ${rim}H${w}V${floor}H0z`),
    line(times(w / U - 1, (i) => `M${(i + 1) * U} ${rim + 2}V${floor - 2}`).join(""), "#5f4843", 1),
    paired(w / 2, [
      line(`M-10 ${rim}V${floor}`, c.darker(c.BRICK), 1.3),
      cut(c.CREAM, box(-24, rim - 6, 24, 9)),
      line(`M-11 ${rim + 3}v26`, c.CREAM),
      rod(c.PAPER, oval(-11, rim + 36, 6), 3),
    ]),
    flat(c.WATER, waves(floor + 14, -912), 0.9),
  ];
}
