// Public houses and their back rooms.

import { times } from "../../util";
import {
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
import { door } from "./buildings";
import {
  beams,
  bottle,
  candle,
  chair,
  chest,
  cobweb,
  coins,
  counter,
  cup,
  framed,
  hearth,
  kettle,
  landscape,
  lattice,
  papered,
  pendant,
  rug,
  shelf,
  table,
} from "./furniture";
import { barrel, cat, crate, lantern, strung } from "./street";

export const cafe = (): Drawing => [
  papered(c.SAGE, c.TEAL),
  lattice(190, 56, 76, 104, c.ROSE),
  lattice(634, 56, 76, 104, c.ROSE),
  shelf(326, 84, 3, cup),
  shelf(326, 128, 3, cup),
  shelf(506, 84, 3, bottle),
  shelf(506, 128, 3, cup),
  counter(330, 240),
  kettle(456, 180, 2.1),
  line("M400 120c-10-10 8-14 0-26M390 116c-8-8 4-12-2-20", c.PAPER, 3),
  [
    cut(c.ROSE, box(516, 160, 40, 16)),
    cut(c.PAPER, box(510, 175, 52, 5)),
    cut(c.RED, oval(536, 156, 4)),
  ],
  cup(356, 180),
  [100, 228, 672, 800].map((x) => [
    chair(x - 50, c.COPPER, 1),
    table(x, 70, c.PAPER),
    cup(x - 14, 202, c.SKY),
    kettle(x + 16, 202, 0.6),
  ]),
  landscape(74, 100, -2),
  landscape(826, 100, 3),
  pendant(306, 26, c.COPPER),
  pendant(596, 26, c.COPPER),
];

const HERON = [
  line("M0 12v20M2 14l9 7-9 3"),
  cut(c.SILVER, "M-22 14C-12-4 0-4 6-4c4-6-8-10-4-20 4-8 14-4 12 2l-5 2c8 10 10 34-31 34z"),
  cut(c.GOLD, "M13-25l14 9-16-4z"),
  line("M5-24q2 2 4 0M-10 8q10 2 16-6", c.INK, 1.2),
];

export const inn = (): Drawing => [
  papered("#b9cdd0", c.WOOD),
  beams([130, 800]),
  rug(c.TEAL),
  door(34, 130, 62, 112),
  hearth(450),
  at(450, 84, framed(60, 70, c.TEAL, HERON)),
  candle(398, 136),
  candle(502, 136),
  cut(c.OAK, box(196, 78, 124, 66)),
  times(8, (i) =>
    line(`${oval(216 + (i % 4) * 28, 90 + Math.floor(i / 4) * 29, 3.5)}m3.5 4v13h5`, c.GOLD, 2.2),
  ),
  counter(176, 160),
  cut(c.GOLD, "M290 180c0-18 24-18 24 0z"),
  cat(214, 180, c.COPPER),
  lattice(572, 60, 54, 78, c.BLUE),
  cut(c.WOOD, `M590 244${"v-22h30".repeat(11)}V244z`),
  rod(
    c.PINE,
    `M598 176L898-44${times(10, (i) => `M${604 + i * 30} ${220 - i * 22}v-48`).join("")}`,
  ),
  door(716, 172, 44, 71, c.TEAL),
  chair(552, c.BRICK, 2),
  chest(846, 250),
];

const BADGER = [
  cut(c.SLATE, oval(-17, -18, 7) + oval(17, -18, 7)),
  cut(c.PAPER, "M0 26C-34 4-26-22 0-22S34 4 0 26z"),
  paired(0, [
    flat(c.INK, "M-4 18C-18 6-20-8-15-18l9-3c-2 14 0 26 2 39z"),
    flat(c.PAPER, oval(-10, -2, 2)),
  ]),
  flat(c.INK, oval(0, 22, 5, 4)),
];

export const tavern = (): Drawing => [
  papered("#e6bd7c", c.OAK, false),
  beams([176, 612]),
  shelf(236, 104, 6, bottle),
  shelf(236, 148, 6, cup),
  cut(c.TEAL, oval(450, 100, 42)),
  at(450, 98, 1.15, BADGER),
  at(552, 84, [
    line("M0-64V0"),
    cut(c.OAK, oval(0, 42, 5)),
    cut(c.GOLD, "M-24 38c12-12 2-38 24-38s12 26 24 38z"),
  ]),
  counter(216, 360),
  [270, 304, 520].map((x) => [cup(x, 180, c.GOLD), cut(c.PAPER, oval(x, 165, 8, 4))]),
  candle(400, 180),
  hearth(716, c.BRICK),
  [cup(680, 136, c.SILVER), bottle(716, 136, c.MOSS), cup(750, 136, c.SILVER)],
  lattice(50, 62, 70, 90),
  [barrel(60, 250, 1.2), barrel(112, 250, 1.2), barrel(860, 250, 1.2)],
  [
    cut(c.CREAM, oval(846, 104, 28)),
    cut(c.RED, oval(846, 104, 18)),
    cut(c.CREAM, oval(846, 104, 8)),
  ],
  line("M176 96h30"),
  lantern(206, 106),
];

const card = (x: number, y: number, turn: number, scale = 1): Drawing =>
  at(x, y, scale, turn, [
    cut(c.PAPER, box(-9, -26, 18, 26)),
    flat(turn < 0 ? c.RED : c.INK, "M0-20l5 7-5 7-5-7z"),
  ]);

const HAND = [card(-10, 20, -22, 1.3), card(10, 20, 22, 1.3), card(0, 18, -1, 1.3)];

export const cardRoom = (): Drawing => [
  papered("#7d3a42", c.OAK),
  rug(c.TEAL),
  paired(450, [
    cut(c.darker(c.PLUM), "M-20-100h190C170 40 130 120 70 160l24 84H-20z"),
    line("M120-60c0 100-30 170-70 214M60-60c0 90-10 150-30 210", c.PLUM, 3),
    rod(c.GOLD, "M-10 156l82 6", 5),
  ]),
  at(262, 96, 1, -3, framed(76, 60, c.TEAL, HAND)),
  [
    door(610, 112, 66, 130, c.SLATE),
    cut(c.INK, box(626, 144, 34, 12)),
    flat(c.PAPER, oval(637, 150, 3, 2) + oval(649, 150, 3, 2)),
  ],
  flat(c.GOLD, "M428 84h44l100 118H328z", 0.16),
  [chair(330, c.RED, 2), chair(410, c.RED, 2), chair(490, c.RED, 2), chair(570, c.RED, 2)],
  table(450, 230, "#3f7d55"),
  [
    card(400, 202, -14),
    card(412, 202, 10),
    card(520, 202, -6),
    coins(450, 202, 4),
    coins(470, 202, 2),
    coins(366, 202, 3),
  ],
  pendant(450, 66, c.MOSS),
  [barrel(222, 250, 1.1), candle(212, 202), bottle(232, 202, c.MOSS)],
  [shelf(696, 120, 2, bottle), chest(740, 250, c.SLATE)],
];

export const loft = (): Drawing => [
  cut(c.WOOD, "M-20-100H920V241H-20z"),
  line(times(24, (i) => `M${i * 40 - 10} -100V240`).join(""), c.darker(c.WOOD), 1.5),
  [
    cut(c.PINE, oval(450, 112, 50)),
    view(oval(450, 112, 41)),
    line("M409 112h82M450 71v82", c.INK, 3),
  ],
  flat(c.PAPER, "M416 136h68l90 200H380z", 0.1),
  paired(450, [
    cut(c.darker(c.OAK), "M-20-100H450v70L-20 210z"),
    line("M-20 150L450-90M-20 90L350-100M-20 30L230-100", c.OAK, 5),
    rod(c.OAK, "M-20 210L450-30M214 92v150", 13),
  ]),
  rod(c.OAK, "M300 46h300", 11),
  cobweb(224, 100),
  strung(510, 56, 110, 5, 4, (i) => cut(i % 2 ? c.SAGE : c.MOSS, "M0 0l9 28-9-4-9 4z")),
  [chair(290), chair(338, c.PINE), chair(386, c.BRICK, 1)],
  line("M360 52v30"),
  lantern(360, 92),
  [
    chest(570, 250, c.TEAL),
    candle(570, 204),
    crate(622, 250, 46),
    crate(716, 250, 54),
    crate(724, 196, 36),
  ],
  [barrel(110, 250), landscape(168, 222, -6)],
  [glow(500, 262, 50, 0.4), flame(oval(500, 262, 10, 4))],
];
