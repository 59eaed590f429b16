// Pieces for indoor scenery, on the same canvas as the street's.

import { times } from "../../util";
import { chance, pick } from "../chance";
import {
  arch,
  at,
  box,
  cut,
  type Drawing,
  flame,
  flat,
  glow,
  line,
  oval,
  paired,
  rod,
  view,
} from "../drawing";
import * as c from "../palette";
import { bricks } from "./buildings";

const WALL = "M-20-100H920V241H-20z";

export const papered = (colour: string, panels = c.WOOD, striped = true): Drawing => [
  flat(colour, WALL),
  striped &&
    flat(c.lighter(colour, 0.13), times(23, (i) => `M${i * 40} -100h18v340h-18z`).join("")),
  cut(panels, "M-20 178H920v63H-20z"),
  line(times(15, (i) => box(i * 62 - 8, 192, 48, 36)).join(""), c.darker(panels, 0.3), 1.5),
  cut(c.darker(panels), "M-20 174H920v8H-20z"),
];

export const masonry = (colour: string): Drawing => [
  cut(colour, WALL),
  bricks(0, -80, 900, 316, colour, 24),
  bricks(9, -70, 880, 300, c.lighter(colour, 0.35), 24),
];

export const beams = (posts: number[]): Drawing => [
  posts.map((x) => [
    rod(c.OAK, `M${x - 40} 14L${x} 58L${x + 40} 14`, 8),
    cut(c.OAK, box(x - 8, 10, 16, 232)),
  ]),
  cut(c.OAK, box(-20, 2, 940, 18)),
];

export const lattice = (x: number, y: number, w: number, h: number, curtain?: string): Drawing => [
  cut(c.PAPER, arch(x - 6, y - 6, w + 12, h + 10)),
  view(arch(x, y, w, h)),
  flat(
    c.SLATE,
    `M${x + 1} ${y + h}v-16l${w / 5} -12 ${w / 5} 12v-10l${w / 4} -14 ${w / 3} 18v22z`,
    0.45,
  ),
  line(`M${x + w / 2} ${y}v${h}M${x} ${y + w / 2}h${w}M${x} ${y + (h + w / 2) / 2}h${w}`),
  cut(c.WOOD, box(x - 12, y + h, w + 24, 8)),
  !!curtain && [
    paired(x + w / 2, [
      cut(
        curtain,
        `M${x - 18} ${y - 10}h40c-2 ${h * 0.4} -12 ${h * 0.6} -26 ${h * 0.7}l6 ${h * 0.45}h-20z`,
      ),
      line(`M${x - 17} ${y - 10 + h * 0.7}h13`, c.GOLD, 4),
    ]),
    rod(c.GOLD, `M${x - 24} ${y - 11}h${w + 48}`),
  ],
];

export const candle = (x: number, y: number): Drawing =>
  at(x, y, [
    glow(0, -24, 36),
    cut(c.PAPER, "M-3-3v-15h6v15z"),
    flame("M0-31c6 7 4 11 0 11s-6-4 0-11z"),
    cut(c.GOLD, "M-8-4H8L5 0H-5z"),
  ]);

export const pendant = (x: number, y: number, shade = c.TEAL): Drawing => [
  glow(x, y + 16, 84),
  line(`M${x} -100V${y}`),
  flame(oval(x, y + 18, 9)),
  cut(shade, `M${x - 26} ${y + 17}c4 -26 48 -26 52 0z`),
];

export const chandelier = (x: number, y: number, colour = c.GOLD): Drawing => [
  line(`M${x} -100V${y}`),
  paired(x, [
    rod(colour, `M${x} ${y}c-14 22-56 22-56 0M${x} ${y}c-6 14-26 14-26 -4`),
    candle(x - 56, y),
    candle(x - 26, y - 4),
  ]),
  cut(colour, `M${x} ${y - 16}l8 18-8 22-8-22z`),
];

export const bottle = (x: number, y: number, colour: string): Drawing =>
  cut(colour, `M${x - 6} ${y}v-16l4-5v-9h4v9l4 5v16z`);
export const cup = (x: number, y: number, colour = c.PAPER): Drawing => [
  line(oval(x + 7, y - 8, 4)),
  cut(colour, `M${x - 7} ${y - 14}h14l-2 14h-10z`),
];
export const book = (x: number, y: number, colour: string): Drawing => {
  const h = 22 + chance(x, y) * 9;
  return [cut(colour, box(x - 9, y - h, 9, h)), cut(c.lighter(colour), box(x, y - 24, 10, 24))];
};

export const kettle = (x: number, y: number, scale = 1, colour = c.COPPER): Drawing =>
  at(x, y, scale, [
    line("M-11-24c-2-20 24-20 22 0"),
    cut(colour, "M-14-8c-8-2-8-12-14-16l5-2 11 8z"),
    cut(colour, "M-15 0c-8-34 38-34 30 0z"),
    cut(c.GOLD, oval(0, -27, 3)),
    line("M6-19q5 4 5 11", c.lighter(colour, 0.6)),
  ]);

export const shelf = (
  x: number,
  y: number,
  count: number,
  thing: (x: number, y: number, colour: string) => Drawing,
): Drawing => [
  times(count, (i) =>
    thing(
      x + 16 + i * 22,
      y,
      pick([c.MOSS, c.BRICK, c.GOLD, c.TEAL, c.PAPER, c.BLUE, c.PLUM], x, y, i),
    ),
  ),
  cut(c.WOOD, box(x, y, count * 22 + 10, 7)),
];

export const table = (x: number, w: number, cloth?: string): Drawing => [
  rod(c.OAK, `M${x - w / 2 + 14} 210l-4 40M${x + w / 2 - 14} 210l4 40`, 5),
  cloth
    ? cut(cloth, `M${x - w / 2} 202h${w}l4 22${`q${-(w + 8) / 10} 9 ${-(w + 8) / 5} 0`.repeat(5)}z`)
    : cut(c.WOOD, box(x - w / 2, 202, w, 11)),
];

export const chair = (x: number, colour = c.WOOD, style = 0): Drawing =>
  at(x, 250, [
    rod(c.OAK, "M-14 0v-60M14 0v-60"),
    cut(
      colour,
      [box(-17, -70, 34, 10) + box(-17, -53, 34, 8), oval(0, -56, 18, 21), arch(-19, -88, 38, 58)][
        style % 3
      ] ?? "",
    ),
    cut(colour, box(-20, -31, 40, 9)),
  ]);

export const counter = (x: number, w: number, colour = c.WOOD): Drawing => [
  cut(colour, box(x, 188, w, 60)),
  line(
    times(Math.floor(w / 50), (i) =>
      box(x + 10 + (i * (w - 10)) / Math.floor(w / 50), 202, 38, 36),
    ).join(""),
    c.darker(colour, 0.35),
    1.5,
  ),
  cut(c.OAK, box(x - 8, 180, w + 16, 11)),
];

export const hearth = (x: number, colour = c.STONE): Drawing =>
  at(x, 244, [
    cut(colour, box(-48, -344, 96, 250)),
    cut(colour, box(-64, -100, 128, 100)),
    bricks(-44, -250, 88, 140, colour, 18),
    cut(c.INK, arch(-38, -78, 76, 78)),
    glow(0, -26, 110),
    flame("M-24-6c-10-18 6-22 4-38 8 4 10 10 10 16 6-8 10-18 6-32 22 14 38 36 28 54z", "#f79a3e"),
    flame("M-10-6c-4-12 6-14 10-26 10 10 14 18 10 26z"),
    rod(c.OAK, "M-26-3l52-4", 5),
    cut(c.OAK, box(-72, -108, 144, 11)),
  ]);

/** A frame around a picture. Both are drawn about their centre. */
export const framed = (w: number, h: number, ground: string, picture: Drawing): Drawing => [
  cut(c.GOLD, box(-w / 2 - 7, -h / 2 - 7, w + 14, h + 14)),
  cut(ground, box(-w / 2, -h / 2, w, h)),
  picture,
];

const HILLS = [cut(c.MOSS, "M-28 19V6q14-18 28-2 14-10 28 0v15z"), flat(c.GOLD, oval(14, -9, 5))];
export const landscape = (x: number, y: number, turn = 0): Drawing =>
  at(x, y, 1, turn, framed(56, 38, "#bfdcda", HILLS));

export const chest = (x: number, y: number, colour = c.WOOD): Drawing =>
  at(x, y, [
    cut(colour, "M-34 0v-30c0-22 68-22 68 0V0z"),
    line("M-20-42V-2M20-42V-2", c.GOLD, 4),
    line("M-34-27h68"),
    cut(c.SILVER, box(-5, -32, 10, 13)),
  ]);

export const rug = (colour: string): Drawing => [
  flat(colour, "M250 274h400l50 104H200z", 0.75),
  line("M260 283h380l42 86H218z", c.lighter(colour, 0.4), 2),
  flat(c.lighter(colour, 0.4), "M450 300l70 25-70 28-70-28z", 0.4),
];

export const cobweb = (x: number, y: number): Drawing =>
  at(
    x,
    y,
    line(
      "M0 0h50M0 0l42 26M0 0l24 42M0 0v50M40 0q-10 10-6 21-12 2-15 13Q8 32 0 40M22 0q-6 6-3 12-7 0-8 7-7-2-11 3",
      c.PAPER,
      0.9,
    ),
  );

export const coins = (x: number, y: number, count: number): Drawing =>
  times(count, (i) => cut(c.GOLD, box(x - 8 + (i % 2), y - 5 - i * 5, 16, 5)));
