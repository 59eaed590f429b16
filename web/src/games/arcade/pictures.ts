// What a sprite's `img` can name. Each fills a cell 40 units wide, about its middle, facing right.

import {
  arch,
  at,
  cut,
  type Drawing,
  flat,
  line,
  oval,
  paired,
  rod,
  star,
} from "../../art/drawing";
import { COINS, PICTURES as GOODS } from "../../art/items/goods";
import * as c from "../../art/palette";
import { figure } from "../../art/people/figure";
import { PEAR } from "../../art/stations/props";

export const standing = (person: Drawing) => at(-15.6, -24, 0.52, person);
const townsman = (id: string, faction: string) =>
  standing(figure(id, { kind: "agent", name: id, faction }));
const good = (drawing: Drawing = false, scale = 0.75) =>
  at(-24 * scale, -24 * scale, scale, drawing);
const eye = (x: number, y: number) => flat(c.INK, oval(x, y, 1.3));
const SHADE = flat(c.INK, oval(0, 15, 14, 4), 0.18);
const THIEF = townsman("arcade thief", "guild");
const CONSTABLE = townsman("arcade watch", "guard");
const DARK = c.darker(c.OAK, 0.65);

export const HEART = cut(c.RED, "M0 15C-24-2-12-21 0-8 12-21 24-2 0 15z");

const boat = (hull: string, rigging: Drawing): Drawing => [
  rigging,
  cut(hull, "M-19 6h38q-3 11-10 11h-20q-6 0-8-11z"),
  line("M-15 10.5h30", c.lighter(hull, 0.4), 1.2),
];
const BLACK_SAIL: Drawing = [
  rod(c.OAK, "M-3 6v-24", 1),
  cut("#453a52", "M-13-15H8q7 9 0 18h-21q5-9 0-18z"),
  flat(c.PAPER, `${oval(0, -7, 3.6)}M-2-5h4v4h-4z`),
  flat(c.INK, oval(-1.4, -7, 1) + oval(1.4, -7, 1)),
];

const bird = (body: string, wing: string): Drawing => [
  cut(wing, "M-3-1q-3-12-12-15 14-2 19 13z"),
  cut(c.GOLD, "M14-4l6 3-6 2z"),
  cut(body, "M-18-2l9 2q8-4 14-3c3-7 11-5 10 2Q11 9-1 8-11 7-18-2z"),
  cut(wing, "M-6 2q-1 9-8 13Q1 16 4 3z"),
  eye(10.5, -3),
];

const shirt = (colour: string): Drawing => [
  cut(colour, "M-5-13q5 5 10 0l13 7-4 8-5-2 1 15q-10-3-19 0V0l-5 2-4-8z"),
  line("M0-9V9", c.darker(colour), 1.2),
];

const lever = (turn: number, knob: string): Drawing => [
  at(0, 10, 1, turn, [rod(c.SILVER, "M0 0v-19", 2), cut(knob, oval(0, -21, 5))]),
  cut(c.SLATE, "M-12 16q0-10 12-10t12 10z"),
];

const GOOSE_BODY = "M-17-1q7 4 17 0c10-2 14 4 11 10C6 17-15 17-17-1z";
const HATCH = cut(c.WOOD, "M-17-17h34v34h-34z");

export const PICTURES: Record<string, Drawing> = {
  keg: [
    SHADE,
    cut(c.COPPER, "M-10-16h20q9 16 0 32h-20q-9-16 0-32z"),
    line("M-4-15q-3 15 0 30M4-15q3 15 0 30", c.darker(c.COPPER), 1.2),
    rod(c.SLATE, "M-12.5-8h25M-12.5 8h25", 1.6),
    cut(c.CREAM, oval(0, 0, 2.6)),
  ],
  hatch: [HATCH, cut(DARK, "M-13-13h26v26h-26z"), line("M0-7V6M-6 1l6 6 6-6", c.GOLD, 2.6)],
  shut_hatch: [
    HATCH,
    line("M-6-16v32M6-16v32", c.OAK, 1.2),
    rod(c.lighter(c.MOSS), "M-7 0l5 6L8-6", 2.5),
  ],
  chalk: line("M-5-5L5 5M5-5L-5 5", c.PAPER, 2.4),
  bell: [
    cut(c.OAK, oval(0, 12, 3.5)),
    cut(c.GOLD, "M-14 11q5-5 5-14c0-13 18-13 18 0q0 9 5 14z"),
    line(`${oval(0, -15, 2.5)}M-10 6h20`),
  ],
  coin: good(COINS, 0.5),
  boot: good(GOODS.boot, 0.6),
  lantern: good(GOODS.lantern),
  pie: good(GOODS.cake, 0.7),
  bottle: at(0, 0, 1, 150, good(GOODS.wine, 0.65)),
  heart: HEART,
  pear: at(0, 1, 1.25, PEAR),
  basket: [
    [at(-7, 0, 1, -15, PEAR), at(7, 0, 1, 15, PEAR), at(0, -3, PEAR)],
    cut(c.WOOD, "M-17 3h34l-4 15h-26z"),
    line("M-14 10h28M-6 4v13M6 4v13", c.OAK, 1.2),
  ],
  post: [
    line(oval(0, 12, 15, 5), c.PAPER, 1.3),
    cut(c.OAK, "M-9-11v22q9 6 18 0v-22z"),
    cut(c.PINE, oval(0, -11, 9, 4)),
    line("M-9 0q9 5 18 0M-9 4q9 5 18 0", c.CREAM, 2),
  ],
  smuggler: boat(c.OAK, BLACK_SAIL),
  flagship: boat(c.PLUM, [BLACK_SAIL, cut(c.RED, "M-3-24l17 4-17 5z")]),
  ferry: boat(c.BLUE, [
    cut(c.PAPER, "M-13-7h26V6h-26z"),
    flat(c.BLUE, oval(-7, 0, 2.2) + oval(0, 0, 2.2) + oval(7, 0, 2.2)),
    cut(c.GOLD, "M-16-7l4-7h24l4 7z"),
  ]),
  rowing_boat: at(
    0,
    -7,
    boat(c.BRICK, [rod(c.PINE, "M-3 8L11-8", 1.6), cut(c.PINE, "M8-7l6-7 4 4-6 7z")]),
  ),
  splash: [cut(c.lighter(c.SKY, 0.7), star(0, 0, 19, 8, 0.55)), flat(c.WATER, oval(0, 0, 5))],
  puff: [cut(c.PAPER, star(0, 0, 16, 9, 0.68)), flat(c.GOLD, star(0, 0, 7))],
  shirt: shirt(c.lighter(c.SKY, 0.2)),
  washing_line: [
    paired(0, rod(c.OAK, "M-17 17v-32", 1.6)),
    line("M-17-13q17 5 34 0", c.INK, 1.2),
    cut(c.PAPER, "M-12-12l11 1.5V6l-11-2z"),
    cut(c.ROSE, "M2-10.5l10-1.5V1L2 3z"),
  ],
  shadow: [flat(c.INK, oval(0, 0, 19), 0.45), line(oval(0, 0, 19), c.RED, 3)],
  tile: [
    cut(c.CREAM, star(0, 0, 21, 8, 0.6)),
    cut(c.BRICK, "M-12-9l10-2 2 8-4 4 2 9-9 1zM3-11l10 3-2 18-9-1-1-7 4-5z"),
  ],
  gull: bird(c.PAPER, c.SILVER),
  jackdaw: bird(c.SLATE, c.darker(c.SLATE, 0.5)),
  goose: [
    rod(c.COPPER, "M-5 12v6h4M3 12v6h4", 1),
    rod(c.PAPER, "M7 3Q5-6 9-12", 4.5),
    cut(c.PAPER, GOOSE_BODY),
    cut(c.COPPER, "M13-16l8 0-6 3 5 3-8 0z"),
    cut(c.PAPER, oval(9, -13, 5)),
    [eye(10, -13), line("M7.5-16.5l4 1.5M-9 4q5 6 11 1", c.INK, 1.2)],
  ],
  sitting_goose: at(0, 3, [
    cut(c.PAPER, GOOSE_BODY),
    cut(c.COPPER, "M11-5l8 3-8 3z"),
    cut(c.PAPER, oval(7, -3, 5.5)),
    line("M6-3q2 2 4 0M-9 4q5 6 11 1", c.INK, 1.2),
  ]),
  thief: [SHADE, THIEF],
  watchman: [flat(c.GOLD, oval(0, 0, 21), 0.35), CONSTABLE, at(13, 9, good(GOODS.lantern, 0.42))],
  gaol: [
    cut(c.STONE, "M-20-20h40v40h-40z"),
    cut(DARK, arch(-13, -14, 26, 34)),
    line("M-7-11v30M0-13v32M7-11v30M-12 3h24", c.SILVER, 2),
    cut(c.GOLD, star(0, -14, 8)),
  ],
  drain: [
    cut(c.SLATE, oval(0, 0, 16)),
    cut(DARK, oval(0, 0, 11)),
    line("M-4-9V9M4-9V9M-4-4h8M-4 3h8", c.PINE, 1.6),
  ],
  rug: [cut(c.PLUM, "M-16-12h32v24h-32z"), line("M0-7l10 7L0 7l-10-7z", c.GOLD, 1.4)],
  door: [
    cut(c.WOOD, arch(-17, -19, 34, 38)),
    line("M-7-16v34M7-16v34", c.OAK, 1.2),
    cut(c.GOLD, oval(0, 2, 8)),
    flat(c.INK, `${oval(0, 0, 2.6)}M-1 0h2l1.5 7h-5z`),
  ],
  gate: rod(c.SILVER, "M-14-18v36M-5-18v36M5-18v36M14-18v36M-18-9h36M-18 9h36", 1.8),
  raised_gate: rod(c.SILVER, "M-14-18v6M-5-18v6M5-18v6M14-18v6M-18-17h36", 1.4),
  lever: lever(-30, c.RED),
  pulled_lever: lever(35, c.MOSS),
  cup: [
    paired(0, rod(c.SILVER, "M-9-10c-9-1-7 11 2 9", 1)),
    cut(c.SILVER, "M-10-14h20c0 12-3 16-8 18v6l7 5H-9l7-5V4c-5-2-8-6-8-18z"),
    line("M-5-10q0 7 2 9", c.PAPER, 2),
    flat(c.PAPER, star(13, -15, 6, 4, 0.3)),
  ],
  key: at(0, 0, 1, -35, [rod(c.GOLD, `${oval(-9, 0, 5.5)}M-3 0h18v6M9 0v5`, 2.6)]),
  hole: [
    cut(c.WOOD, oval(0, 3, 17, 13)),
    cut(DARK, oval(0, 4, 13, 9)),
    flat(c.GOLD, oval(-3, 4, 1.4) + oval(3, 4, 1.4)),
  ],
  sack: [
    SHADE,
    cut(c.GOLD, oval(0, -12, 8, 5)),
    cut(c.lighter(c.CREAM), "M-10-12q10 5 20 0L7-6c11 9 11 22 3 22h-20c-8 0-8-13 3-22z"),
    line("M-7-6H7", c.BRICK, 2),
    line("M0 13V0M-4 2l4 4 4-4M-4 7l4 4 4-4", c.COPPER, 1.5),
  ],
  empty_sack: [
    cut(c.STONE, "M-15 14q0-8 9-6t12-2 9 8z"),
    flat(c.GOLD, oval(-9, 2, 1.4) + oval(12, 1, 1.4)),
  ],
  rat: [
    line("M-10 7q-10 1-8-8", c.darker(c.ROSE), 2),
    cut(c.lighter(c.SLATE, 0.15), "M-12 10C-14-6 2-8 9 0l9 7q-2 3-8 3z"),
    cut(c.ROSE, oval(5, -3, 4)),
    [eye(11, 4), flat(c.RED, oval(18, 7, 1.8)), line("M-6 10v3h2M6 10v3h2")],
  ],
  cat: [
    rod(c.COPPER, "M-12 3q-8-4-4-15M-9 8l-3 7M5 8l4 7", 2.5),
    cut(c.COPPER, oval(-3, 4, 12, 7)),
    cut(c.COPPER, "M2-6l0-10 6 4h4l6-4v10c1 12-17 12-16 0z"),
    [eye(7, -6), eye(13.5, -6), line("M9-2h2.5M-8-2v5M-3-2v5", c.OAK, 1.4)],
  ],
  sleeping_cat: [
    cut(c.COPPER, oval(-2, 7, 15, 9)),
    cut(c.COPPER, "M1 7V-3l6 4h4l6-4V7c1 11-17 11-16 0z"),
    line("M4 7q2 2 3.5 0M11 7q2 2 3.5 0M-10 1v5M-5-1v6", c.INK, 1.2),
    line("M-6-11h5l-5 5h5M3-18h7l-7 7h7", c.BLUE, 1.6),
  ],
};

/** What an avatar's `img` can name. Any other is the player's own figure. */
export const ROLES: Record<string, (player: Drawing) => Drawing> = {
  burglar: () => THIEF,
  constable: () => CONSTABLE,
  escort: () => [at(-11, 1, 0.85, THIEF), at(5, 0, CONSTABLE), rod(c.CREAM, "M-17 7h12", 1)],
  cannon: (player) => [
    at(-11, 0, 0.9, player),
    cut(c.SLATE, "M-3-18h10l2 26c0 9-14 9-14 0z"),
    rod(c.GOLD, "M-4-18H8", 2),
    cut(c.WOOD, oval(8, 12, 6.5)),
  ],
};
