// Each picture fills a canvas of 48 units.

import { times } from "../../util";
import { at, box, cut, type Drawing, flat, line, oval, paired, rod, star } from "../drawing";
import * as c from "../palette";

const tilted = (turn: number, parts: Drawing) => at(24, 24, 1, turn, at(-24, -24, parts));

const book = (colour: string, cover: Drawing) =>
  tilted(-7, [
    cut(c.PAPER, "M12 36h26v7H13c-4 0-4-7-1-7z"),
    cut(colour, "M14 5h24v32H14c-3 0-4 1-4 3V9c0-3 1-4 4-4z"),
    line("M15 5v32"),
    cover,
  ]);

const dial = (rim: string, face: Drawing) => [
  rod(rim, oval(24, 7, 3.5), 1.5),
  cut(rim, oval(24, 28, 17)),
  cut(c.PAPER, oval(24, 28, 12.5)),
  face,
];

const sack = (colour: string, mark: Drawing) => [
  cut(colour, "M19 16C8 24 5 43 16 43h16c11 0 8-19-3-27l5-10-10 3-10-3z"),
  rod(c.GOLD, "M18 16h12", 1.5),
  mark,
];

const die = (x: number, y: number, turn: number) =>
  at(x, y, 1, turn, [
    cut(c.PAPER, box(-10, -10, 20, 20)),
    flat(
      c.INK,
      times(6, (i) => oval(i % 2 ? 4.5 : -4.5, Math.floor(i / 2) * 5.5 - 5.5, 1.9)).join(""),
    ),
  ]);

const key = (turn: number, colour: string) =>
  at(24, 16, 1, turn, [rod(colour, `${oval(0, 4, 3.5)}M0 8v20h5M0 23h4`, 2)]);
const heart = (x: number, y: number) => `M${x} ${y + 6}c-12-8-4-15 0-9 4-6 12 1 0 9z`;
const coin = (x: number, y: number) => [
  cut(c.darker(c.GOLD, 0.15), `M${x - 10} ${y}v4c0 6 20 6 20 0v-4z`),
  cut(c.GOLD, oval(x, y, 10, 4)),
];

export const COINS: Drawing = [
  [35, 30, 25, 20, 15].map((y, i) => coin(29 + (i % 2), y)),
  coin(15, 37),
  coin(14, 32),
  flat(c.PAPER, star(11, 17, 6, 4, 0.3)),
];

export const PARCEL: Drawing = [
  cut(c.PINE, box(7, 15, 34, 27)),
  line("M24 15v27M7 28h34", c.BRICK, 3),
  rod(c.BRICK, "M24 14C8 0 10 18 24 14 38 18 40 0 24 14", 1.2),
];

export const PICTURES: Record<string, Drawing> = {
  almanac: book(c.MOSS, [cut(c.GOLD, star(26, 20, 9, 8, 0.6))]),
  balance: [
    rod(c.GOLD, "M24 40V7M9 9l30 7", 2),
    line("M3 25l6-16 6 16M33 32l6-16 6 16", c.INK, 1.3),
    cut(c.COPPER, "M2 25h14c-1 8-13 8-14 0zM32 32h14c-1 8-13 8-14 0z"),
    cut(c.OAK, box(14, 39, 20, 5)),
  ],
  boot: [
    cut(c.WOOD, "M22 8h17l1 31H6c-2-10 10-9 16-15z"),
    cut(c.OAK, "M5 38h36v6H30v-3l-6 2H5z"),
    cut(c.PINE, box(20, 5, 21, 7)),
    line("M22 17h6M22 22h6M19 27l5 2", c.CREAM),
  ],
  cake: [
    cut(c.SILVER, oval(24, 38, 21, 6)),
    cut(c.WOOD, "M8 20v14c4 7 28 7 32 0V20z"),
    cut(c.PAPER, "M8 20c0-10 32-10 32 0v5c-3 5-5-1-8 3s-6-1-9 1-5-3-8-1-7-3-7-3z"),
    cut(c.PLUM, oval(17, 16, 3.5) + oval(31, 16, 3.5) + oval(24, 12, 4)),
    flat(c.PLUM, oval(15, 33, 1.5) + oval(25, 35, 1.5) + oval(34, 33, 1.5)),
  ],
  candle: [
    rod(c.COPPER, oval(38, 35, 4), 1.5),
    cut(c.CREAM, box(18, 18, 11, 21)),
    line("M22 19v7", c.GOLD),
    cut(c.GOLD, "M24 2c8 9 5 14 0 14s-8-5 0-14z"),
    cut(c.COPPER, "M8 37h31c-2 9-29 9-31 0z"),
  ],
  cards: [-26, -4, 20].map((turn) =>
    at(24, 42, 1, turn, [
      cut(c.PAPER, box(-10, -35, 20, 31)),
      flat(turn === -4 ? c.INK : c.RED, heart(0, -20)),
    ]),
  ),
  chain: [
    rod(c.RED, "M12 6C2 30 20 32 24 32S46 30 36 6", 3),
    [
      [11, 8],
      [9, 17],
      [14, 26],
    ].map(([x = 0, y = 0]) => paired(24, cut(c.GOLD, oval(x, y, 4)))),
    cut(c.GOLD, star(24, 35, 11, 10, 0.8)),
    cut(c.BLUE, oval(24, 35, 4.5)),
  ],
  compass: dial(c.GOLD, [cut(c.RED, "M31 20l-4 11-6-6z"), cut(c.SLATE, "M17 36l10-5-6-6z")]),
  dice: [die(32, 17, 16), die(16, 31, -12)],
  fiddle: tilted(30, [
    cut(c.BRICK, "M24 17c10 0 11 7 6 11 0 2 6 3 5 10-1 10-21 10-22 0-1-7 5-8 5-10-5-4-4-11 6-11z"),
    cut(c.OAK, `M22.5 5h3v25h-3z${oval(24, 3, 3)}`),
    line("M19 32v6M29 32v6M22 39h4", c.INK, 1.5),
    line("M24 8v30", c.CREAM, 1),
    rod(c.PINE, "M40 6v32", 1),
  ]),
  honey: [
    cut(c.GOLD, "M14 15C5 22 7 43 15 43h18c8 0 10-21 1-28z"),
    cut(c.RED, "M14 6h20l5 12-8-2-7 3-7-3-8 2z"),
    line("M13 12h22", c.CREAM),
    cut(c.PAPER, oval(24, 30, 8, 7)),
    flat(c.MOSS, oval(24, 32, 3.5) + oval(24, 28, 2)),
  ],
  keys: [rod(c.SLATE, oval(24, 12, 8), 1.5), key(42, c.SILVER), key(-38, c.COPPER), key(2, c.GOLD)],
  ladder: tilted(14, [
    rod(c.PINE, "M16 11h16M16 20h16M16 29h16M16 38h16", 2),
    rod(c.WOOD, "M15 4v40M33 4v40"),
  ]),
  lantern: [
    line("M16 14C14 0 34 0 32 14"),
    cut(c.GOLD, "M16 16h16c5 8 4 16 0 22H16c-4-6-5-14 0-22z"),
    flat(c.PAPER, "M24 21c6 8 4 13 0 13s-6-5 0-13z"),
    cut(c.TEAL, "M14 17l5-7h10l5 7zM13 38h22v6H13z"),
  ],
  ledger: book(c.SLATE, [
    cut(c.PARCHMENT, box(19, 11, 15, 19)),
    line("M22 16h9M22 20h9", c.INK, 1.2),
    line("M22 25h9", c.RED),
  ]),
  letters: [
    tilted(12, cut(c.CREAM, box(7, 11, 35, 24))),
    tilted(-8, [
      cut(c.PAPER, box(6, 15, 36, 24)),
      line("M7 16l17 13 17-13", c.INK, 1.3),
      line("M13 15v24", c.ROSE, 4),
      cut(c.RED, heart(25, 29)),
    ]),
  ],
  locket: [
    line("M24 20C2 6 14 2 24 4c10-2 22 2 0 16", c.SLATE),
    cut(c.SILVER, oval(24, 32, 11, 13)),
    cut(c.ROSE, heart(24, 32)),
  ],
  music_box: [
    cut(c.OAK, "M8 26L5 11l27-3 4 18z"),
    rod(c.GOLD, "M38 34h6v-6", 1.5),
    cut(c.WOOD, box(7, 26, 31, 17)),
    cut(c.GOLD, oval(22, 34, 4, 3)),
    line("M17 20v-6l8-1v6", c.GOLD),
    flat(c.GOLD, oval(15.5, 20.5, 2.5) + oval(23.5, 19.5, 2.5)),
  ],
  orrery: [
    line(oval(24, 20, 20, 9), c.OAK, 1.5),
    rod(c.GOLD, "M24 40V20M8 16v15h32V14", 1.5),
    cut(c.GOLD, `M13 44c2-9 20-9 22 0z${star(24, 16, 10, 10, 0.75)}`),
    cut(c.SKY, oval(7, 16, 4.5)),
    cut(c.BRICK, oval(40, 12, 4)),
    cut(c.SAGE, oval(32, 28, 3)),
  ],
  painting: tilted(5, [
    cut(c.TEAL, "M8 4l12 1 8-2 12 2-1 20 2 19-17-1-16 2 1-22z"),
    cut(c.PLUM, "M12 42c0-15 24-15 24 0z"),
    cut(c.SILVER, oval(24, 16, 10, 9)),
    cut("#f2c6a0", oval(24, 23, 7, 8)),
    line("M20 20l2.5 2M28 20l-2.5 2M22 28q2-2 4 0", c.INK, 1.3),
  ]),
  paper: tilted(-6, [
    cut(c.PARCHMENT, box(10, 4, 28, 39)),
    line("M16 12h16M16 18h16M16 24h10", c.OAK, 1.5),
    cut(c.RED, star(30, 34, 6, 9, 0.8)),
  ]),
  pepper: sack(c.BRICK, [rod(c.OAK, "M18 36q-2-6 3-11M25 38q4-6 4-12", 2)]),
  pocket_watch: dial(c.BLUE, [line("M24 20v8l6 3"), line("M28 6c12-4 18 6 16 16", c.GOLD)]),
  press: [
    rod(c.SILVER, "M24 6v20M11 7h26"),
    cut(c.SLATE, "M8 40V20c0-8 32-8 32 0v20h-6V22H14v18z"),
    cut(c.SILVER, box(18, 25, 12, 5)),
    cut(c.OAK, box(4, 39, 40, 6)),
    cut(c.GOLD, oval(24, 36, 7, 3)),
  ],
  quill: [
    cut(c.PAPER, "M18 28C18 12 30 4 44 3c-1 6-3 9-7 11l2 2c-4 7-11 11-21 12z"),
    line("M15 34C20 22 28 14 36 9", c.INK, 1.3),
    cut(c.BLUE, "M11 32h9v3c6 2 6 6 5 9H6c-1-3-1-7 5-9z"),
  ],
  ribbon: [
    cut(c.PINE, oval(20, 38, 14, 5)),
    cut(c.RED, "M10 11v25c3 5 17 5 20 0V11z"),
    line("M10 21q10 6 20 0M10 29q10 6 20 0", c.darker(c.RED), 1.3),
    cut(c.PINE, oval(20, 11, 14, 5)),
    flat(c.INK, oval(20, 11, 3, 1.5)),
    rod(c.RED, "M30 24c14-2 4 14 14 17", 3.5),
  ],
  riddles: book(c.TEAL, line("M22 16c0-7 10-7 10 0 0 4-5 4-5 8M27 29v.5", c.GOLD, 3)),
  saffron: [
    cut(c.RED, "M8 18v18c4 8 28 8 32 0V18z"),
    cut(c.GOLD, "M7 15v6c4 8 30 8 34 0v-6z"),
    cut(c.GOLD, oval(24, 15, 17, 6)),
    line("M19 16l3-3M24 17v-4M29 16l-3-3", c.RED, 1.5),
    flat(c.CREAM, star(24, 34, 5.5, 8)),
  ],
  scarf: [
    cut(c.BRICK, "M26 16h11l3 24H29z"),
    cut(c.BRICK, "M12 16h11l-3 26H8z"),
    line("M11 28h10M10 35h10M29 26h8M30 33h8", c.CREAM, 3),
    line("M10 43v3M14 43v3M18 43v3M31 41v3M35 41v3M39 41v3", c.INK, 1.5),
    cut(c.BRICK, "M9 8c6-5 24-5 30 0v9c-6 6-24 6-30 0z"),
    cut(c.darker(c.BRICK, 0.4), oval(24, 9, 11, 2.5)),
  ],
  seal: [
    cut(c.RED, star(32, 36, 11, 11, 0.85)),
    line(oval(32, 36, 5), c.darker(c.RED), 1.5),
    cut(c.WOOD, "M15 28l1-11C7 10 13 3 19 3s12 7 3 14l1 11z"),
    cut(c.GOLD, "M10 28h18l2 8H8z"),
  ],
  silk: [
    cut(c.SKY, "M10 28l30-8c-2 10 6 12 4 20-10-2-16 6-28 3z"),
    cut(c.BLUE, "M8 17L36 6c7 2 9 10 4 15L13 33z"),
    line("M16 18l18-7", c.lighter(c.BLUE, 0.5)),
    cut(c.SKY, oval(10, 25, 6, 8)),
    line("M10 22q3 3 0 6", c.INK, 1.3),
  ],
  snare: [
    rod(c.PINE, "M11 16c10-4 14 2 18 2 18 2 16 22 2 22S17 22 29 18", 1.5),
    cut(c.WOOD, "M6 7h9l-1 28-3 9-4-9z"),
    line("M6 14h9M6 18h9", c.CREAM),
  ],
  spyglass: tilted(-32, [
    cut(c.GOLD, box(2, 20, 14, 8)),
    cut(c.COPPER, box(13, 18, 14, 12)),
    cut(c.OAK, box(25, 16, 15, 16)),
    cut(c.GOLD, box(38, 14, 6, 20)),
    cut(c.SKY, oval(44, 24, 2.5, 8)),
  ]),
  tea: [
    cut(c.PINE, "M6 16l8-8h28l-6 8z"),
    cut(c.OAK, "M36 16l6-8v26l-6 9z"),
    cut(c.WOOD, box(6, 16, 30, 27)),
    cut(c.SAGE, "M13 37c-2-12 6-16 16-15 1 10-4 17-16 15z"),
    line("M12 38l11-10", c.INK, 1.3),
  ],
  teapot: [
    rod(c.SILVER, "M36 21c12-2 10 15-1 14", 2),
    cut(c.SILVER, "M13 35C5 33 7 23 2 18l5-1 8 10z"),
    cut(c.SILVER, "M17 42C3 28 14 15 24 15s21 13 7 27z"),
    cut(c.SILVER, `M17 16c2-7 12-7 14 0z${oval(24, 8, 2.5)}`),
    line("M18 23q-4 5-1 11", c.PAPER),
  ],
  thimble: [
    cut(c.SILVER, "M12 37l3-22c2-12 16-12 18 0l3 22z"),
    flat(
      c.SLATE,
      times(9, (i) => oval(19 + (i % 3) * 5, 15 + Math.floor(i / 3) * 6, 1.3)).join(""),
    ),
    cut(c.GOLD, "M10 35c8 3 20 3 28 0v6c-8 3-20 3-28 0z"),
  ],
  umbrella: tilted(20, [
    rod(c.WOOD, "M24 3v36c0 7-8 7-8 1", 1.5),
    cut(c.TEAL, "M3 24C4 1 44 1 45 24q-7-5-14 0-7-5-14 0-7-5-14 0z"),
    cut(c.CREAM, "M17 24c0-8 2-14 7-17 5 3 7 9 7 17q-7-5-14 0z"),
  ]),
  verse: book(c.ROSE, [cut(c.RED, heart(26, 17)), line("M21 28h11M23 32h7", c.INK, 1.2)]),
  wine: tilted(10, [
    cut(c.PINE, box(21, 2, 6, 6)),
    cut(c.MOSS, "M20 7h8v9c4 2 6 5 6 9v20H14V25c0-4 2-7 6-9z"),
    cut(c.PAPER, "M14 27h20v12H14z"),
    flat(c.GOLD, star(24, 33, 5, 8)),
  ]),
};
