// Headquarters and private houses.

import {
  arch,
  at,
  box,
  cut,
  type Drawing,
  flat,
  line,
  oval,
  paired,
  rod,
  star,
  view,
} from "../drawing";
import * as c from "../palette";
import { shield } from "../people/factions";
import { door } from "./buildings";
import {
  beams,
  book,
  bottle,
  candle,
  chair,
  chandelier,
  chest,
  cobweb,
  coins,
  counter,
  cup,
  framed,
  kettle,
  landscape,
  lattice,
  masonry,
  papered,
  pendant,
  rug,
  shelf,
  table,
} from "./furniture";
import { barrel, crate, lantern, poster } from "./street";

export const watchHouse = (): Drawing => [
  masonry("#c5c4c0"),
  rug(c.BLUE),
  paired(450, [
    cut(c.BLUE, "M340-100h40V140l-20-16-20 16z"),
    flat(c.GOLD, star(360, 96, 13, 5, 0.52)),
    line("M345-100V126M375-100V126", c.GOLD, 1.5),
  ]),
  rod(c.WOOD, "M404 156l88-98M496 156l-88-98"),
  at(407, 62, 1.8, shield("guard")),
  counter(360, 180, c.darker(c.BLUE, 0.1)),
  [
    candle(520, 180),
    cut(c.PAPER, box(376, 168, 36, 12)),
    cut(c.PAPER, "M436 176c0-14 6-22 16-26 0 12-6 20-16 26z"),
    cut(c.SLATE, box(430, 172, 12, 8)),
  ],
  cut(c.WOOD, box(176, 84, 130, 96)),
  [
    poster(202, 92, -4),
    poster(242, 96, 3),
    poster(280, 91, -2),
    poster(222, 136, 4),
    poster(264, 138, -5),
  ],
  line("M202 94l62 46 16-47", c.RED, 1.5),
  [606, 756].map((x) => [
    cut(c.STONE, arch(x - 10, 70, 130, 172)),
    cut("#45425a", arch(x, 80, 110, 162)),
    view(box(x + 40, 112, 30, 20)),
    cut(c.WOOD, box(x + 8, 208, 94, 8)),
    rod(
      c.SILVER,
      `M${x + 19} 96V240M${x + 43} 83V240M${x + 67} 83V240M${x + 91} 96V240M${x + 2} 150h106M${x + 2} 224h106`,
      2,
    ),
    cut(c.GOLD, box(x + 10, 174, 17, 18)),
  ]),
  lantern(572, 110),
  lattice(48, 66, 64, 84),
  [table(90, 120), kettle(70, 202, 0.9), cup(112, 202)],
];

const MAGPIE = [
  line("M0 0v-8M6 0v-8"),
  cut(c.TEAL, "M-10-18l-30 12 4 4 30-8z"),
  cut(c.INK, "M-14-16c6-8 14-10 18-12 0-14 18-14 18-3l9 3-10 2C22-6-2-2-14-16z"),
  flat(c.PAPER, `M0-10c8 2 15-3 17-11-8 0-13 4-17 11zM-6-18l12-7 2 4z${oval(15, -32, 1.5)}`),
  line(oval(30, -22, 4), c.GOLD),
];

export const cellar = (): Drawing => [
  masonry("#94808a"),
  rug(c.PLUM),
  [130, 360, 590].map((x) => [
    cut("#b5a3a6", arch(x - 12, 38, 204, 204)),
    cut("#63567a", arch(x, 50, 180, 192)),
  ]),
  [cut(c.PLUM, "M412 62h76v96l-38-16-38 16z"), at(419, 72, 1.3, shield("guild"))],
  [shelf(154, 130, 5, bottle), barrel(176, 246), barrel(220, 246), barrel(198, 202, 0.9)],
  [chair(290, c.MOSS, 1), chair(356, c.GOLD), chair(450, c.RED, 2), chair(548, c.SKY, 1)],
  [
    table(450, 150),
    candle(400, 202),
    coins(488, 202, 4),
    coins(506, 202, 2),
    kettle(430, 202, 0.6, c.SILVER),
  ],
  landscape(716, 172, 9),
  [
    cut(c.GOLD, "M606 248c16-14 24-44 54-46s44 30 66 46z"),
    line("M640 228h8M664 214h8M676 236h8M654 240h8", c.WOOD),
    chest(736, 252),
    cut(c.RED, "M650 206l7-8 7 8-7 8z"),
  ],
  [cut(c.CREAM, oval(676, 98, 36)), rod(c.WOOD, "M644 118h64"), at(678, 116, 0.95, MAGPIE)],
  [lantern(335, 104), lantern(565, 104), lantern(80, 104), lantern(830, 104)],
  [crate(20, 250, 54), crate(830, 250, 48), cobweb(0, 0)],
];

const MAYOR = [
  cut(c.RED, "M-30 44c0-42 60-42 60 0z"),
  line("M-16 20q16 24 32 0", c.GOLD, 4),
  cut(c.PAPER, oval(0, -8, 23, 21)),
  cut("#f2c6a0", oval(0, -3, 15, 17)),
  line("M-6-6h.1M6-6h.1M-9 5q5-5 9-1 4-4 9 1", c.INK, 2.5),
];

export const mansion = (): Drawing => [
  papered("#3f7672", c.PARCHMENT),
  rug(c.RED),
  paired(450, [
    lattice(206, 50, 76, 116, c.RED),
    [
      cut(c.PAPER, box(112, -100, 34, 342)),
      line("M123-100V226M135-100V226", c.STONE),
      cut(c.GOLD, box(106, 226, 46, 18)),
    ],
    chair(330, c.RED, 1),
    landscape(50, 104),
    [cut(c.MOSS, star(52, 196, 30, 7, 0.4)), cut(c.SKY, "M36 214h32l-6 36H42z")],
  ]),
  at(450, 96, framed(76, 88, c.darker(c.PLUM), MAYOR)),
  counter(376, 148, c.OAK),
  [
    kettle(450, 180, 0.8, c.SILVER),
    cup(412, 180, c.SILVER),
    cup(486, 180, c.SILVER),
    candle(384, 180),
    candle(516, 180),
  ],
  at(0, 0, 0.7, [chandelier(460, 74), chandelier(826, 74)]),
];

/** A room of its own for a private place that names no backdrop. */
export const parlour = (wall: string): Drawing => [
  papered(wall),
  beams([130, 770]),
  rug(c.BRICK),
  lattice(410, 60, 80, 100, c.TEAL),
  [shelf(196, 100, 5, book), shelf(196, 146, 5, book), chest(250, 250)],
  [landscape(640, 104, 2), chair(566), table(640, 100), candle(640, 202)],
  [door(30, 130, 62, 112), barrel(840, 250, 1.1), pendant(350, 44)],
];
