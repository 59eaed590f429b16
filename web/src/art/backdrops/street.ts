// Pieces for outdoor scenery. The canvas is 900 wide, and things stand on the ground at y = 240.

import { times } from "../../util";
import { chance } from "../chance";
import { at, box, cut, type Drawing, flame, flat, glow, line, oval, pane, rod } from "../drawing";
import * as c from "../palette";

export const lantern = (x: number, y: number, colour?: string): Drawing => [
  glow(x, y + 10, 52),
  flame(`M${x - 9} ${y}h18l-3 20h-12z`, colour),
  line(`M${x} ${y}v20`, c.INK, 1),
  cut(c.SLATE, `M${x - 12} ${y}l12 -10 12 10zM${x - 7} ${y + 20}h14v3h-14z`),
];

export const lampPost = (x: number): Drawing => [
  glow(x, 262, 80, 0.25),
  rod(c.SLATE, `M${x} 246V152M${x - 10} 164h20`, 2.5),
  cut(c.SLATE, `M${x - 8} 250l4 -22h8l4 22z`),
  lantern(x, 130),
];

export function tree(x: number, y: number, scale = 1, leaves = c.MOSS, pears = true): Drawing {
  const pear = "M0-8c3 0 3 4 5 7 3 8-13 8-10 0 2-3 2-7 5-7z";
  const spots = [
    [-42, -104],
    [-14, -140],
    [22, -118],
    [48, -98],
    [-10, -100],
    [34, -148],
  ] as const;
  const parts = [
    cut(c.OAK, "M-16 0c8-20 8-44-10-78l12-4 14 26 12-28 12 6C8-46 8-20 17 0z"),
    cut(
      leaves,
      "M-48-74c-30-2-34-38-12-48-6-28 20-44 40-36 12-22 50-18 56 4 26-2 40 24 28 42 18 18 0 44-22 38-12 12-32 10-42 2-14 10-38 10-48-2z",
    ),
    flat(
      c.lighter(leaves, 0.2),
      "M-50-122c-4-20 16-32 33-25 10-20 38-18 44-2-26 0-32 24-46 20s-20 14-31 7z",
    ),
    line("M-34-88q8 7 16 0M14-94q8 7 16 0M30-130q7 6 14 0", c.darker(leaves), 2),
    pears && spots.map(([dx, dy]) => at(dx, dy, 0.95, dx / 3, cut(c.GOLD, pear))),
  ];
  return at(x, y, scale, parts);
}

export const barrel = (x: number, y: number, scale = 1): Drawing =>
  at(x, y, scale, [
    cut(c.WOOD, "M-16 0c-6-14-6-30 0-44h32c6 14 6 30 0 44z"),
    line("M-6-43q-3 21 0 42M6-43q3 21 0 42", c.OAK, 1.2),
    line("M-19-11h38M-19-33h38", c.SLATE, 3.5),
  ]);

export const crate = (x: number, y: number, size = 40): Drawing => [
  cut(c.PINE, box(x, y - size, size, size)),
  cut(c.WOOD, box(x + 5, y - size + 5, size - 10, size - 10)),
  rod(c.PINE, `M${x + 7} ${y - 7}l${size - 14} ${14 - size}`, 4),
];

const awning = (x: number, y: number, stripes: number, colour: string): Drawing =>
  times(stripes, (i) =>
    cut(
      i % 2 ? c.PAPER : colour,
      `M${x + 10 + i * (18 - 20 / stripes)} ${y}h${18 - 20 / stripes}L${x + i * 18 + 18} ${y + 24}c0 12-18 12-18 0z`,
    ),
  );

export const stall = (x: number, colour: string, wares: string): Drawing => [
  rod(c.WOOD, `M${x + 8} 246V170M${x + 118} 246V170`),
  times(7, (i) => cut(i > 3 ? c.SAGE : wares, oval(x + 21 + i * 14, 211 - (i % 2) * 4, 8))),
  cut(c.WOOD, box(x + 2, 214, 122, 32)),
  line(`M${x + 5} 225h116M${x + 5} 236h116`, c.OAK, 1.2),
  awning(x, 150, 7, colour),
];

/** A sagging line, with whatever `hang` draws at even spaces along it. */
export const strung = (
  x: number,
  y: number,
  w: number,
  sag: number,
  count: number,
  hang: (i: number) => Drawing,
): Drawing => [
  line(`M${x} ${y}q${w / 2} ${sag * 2} ${w} 0`, c.INK, 1.5),
  times(count, (i) => {
    const t = (i + 0.5) / count;
    return at(x + w * t, y + 4 * sag * t * (1 - t), 1, ((1 - 2 * t) * 200 * sag) / w, hang(i));
  }),
];

export const bunting = (x: number, y: number, w: number): Drawing =>
  strung(x, y, w, 24, Math.floor(w / 26), (i) =>
    cut([c.BRICK, c.GOLD, c.TEAL, c.PAPER][i % 4] ?? c.GOLD, "M-8 0H8L0 17z"),
  );

export const canal = (top: number, depth: number): Drawing => [
  cut(c.WATER, `M-20 ${top}H920v${depth}H-20z`),
  flat(c.TEAL, `M-20 ${top + 1}H920v9H-20z`, 0.45),
  line(
    times(
      26,
      (i) => `M${i * 36 - 10} ${top + 16 + chance(i, "wave") * (depth - 22)}q6 -5 12 0t12 0`,
    ).join(""),
    c.lighter(c.WATER, 0.5),
    1.6,
  ),
];

export const barge = (x: number, y: number, scale = 1): Drawing =>
  at(x, y, scale, [
    rod(c.OAK, "M10-20v-132"),
    cut(c.BRICK, "M16-144c40 20 66 62 76 104H16z"),
    cut(c.CREAM, "M4-132C-20-104-44-72-56-44H4z"),
    cut(c.GOLD, "M10-154l26 5-26 7z"),
    cut(c.CREAM, box(-92, -46, 58, 28)),
    cut(c.BRICK, box(-97, -52, 68, 8)),
    pane(oval(-76, -33, 5) + oval(-52, -33, 5)),
    cut(c.TEAL, "M-116-28c60 8 170 8 236-6-4 18-14 30-28 36H-98c-10-6-16-16-18-30z"),
    line("M-106-16c60 6 150 6 214-5", c.GOLD, 3),
  ]);

export const cat = (x: number, y: number, colour = c.INK): Drawing =>
  at(x, y, [
    rod(colour, "M8-2c14 2 16-8 11-14", 1.5),
    cut(colour, "M-9 0c-2-9 0-14 3-18-3-3-3-8-2-14l5 4h5l5-4c1 6 1 11-2 14 5 5 7 10 6 18z"),
    flat(c.GOLD, oval(-3.5, -23, 1.4) + oval(2.5, -23, 1.4)),
  ]);

export const poster = (x: number, y: number, turn = 0): Drawing =>
  at(x, y, 1, turn, [
    cut(c.PARCHMENT, box(-14, 0, 28, 38)),
    line(`${oval(0, 19, 7)}M-8 6H8M-7 32H7M-3 18h.1M3 17h.1M-3 23l6-1`, c.OAK, 1.6),
  ]);
