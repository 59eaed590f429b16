// What a station looks like in its room. Each prop fills a canvas 96 units wide and 72 high.

import { entry } from "../../util";
import { at, box, cut, type Drawing, flat, line, oval, paired, rod, star } from "../drawing";
import * as c from "../palette";

/** Twenty units high, about its middle. */
export const PEAR: Drawing = [
  cut("#cfd44f", "M0-7c3 0 3 4 5 7 4 5 2 10-5 10s-9-5-5-10c2-3 2-7 5-7z"),
  flat(c.BRICK, oval(2.2, 4.8, 2.8), 0.4),
  line("M0-6.5q0-3-1.5-4", c.OAK),
  cut(c.MOSS, "M0-8.5q3-4 6.5-1.5-3 3.5-6.5 1.5z"),
];

const crate = (x: number, y: number, colour: string): Drawing => [
  cut(colour, box(x, y, 22, 22)),
  line(`M${x + 4} ${y + 4}h14v14h-14zl14 14`, c.darker(colour, 0.4), 1.6),
];

const basket = (x: number, scale: number): Drawing =>
  at(x, 70, scale, [
    rod(c.WOOD, "M-19-22c0-34 38-34 38 0", 2),
    at(0, -33, PEAR),
    at(-11, -26, 1, -18, PEAR),
    at(11, -26, 1, 16, PEAR),
    cut(c.PINE, "M-22-21h44L16 0h-32z"),
    line("M-19-13h38M-17-6h34M-10-20l2 19M0-20v19M10-20l-2 19", c.WOOD, 1.4),
    rod(c.WOOD, "M-22-21h44", 3),
  ]);

const PROPS: Record<string, Drawing> = {
  tetris: [
    rod(c.OAK, "M86 68V5H48M72 5l14 14", 3),
    line("M59 6v10"),
    at(-3, 3, 1, -3, crate(48, 16, c.GOLD)),
    crate(4, 48, c.PINE),
    crate(26, 48, c.lighter(c.TEAL, 0.35)),
    crate(70, 48, c.WOOD),
    crate(4, 26, c.lighter(c.BRICK, 0.15)),
  ],
  bobble: [
    cut(c.OAK, "M12 36h72v34H12z"),
    cut(c.WOOD, "M12 36c0-17 6-22 16-22h40c10 0 16 5 16 22z"),
    paired(48, [
      cut(c.SLATE, "M22 70V36c0-14 2-20 6-22h7c-4 2-5 8-5 22v34z"),
      flat(c.SILVER, oval(26, 45, 1.5) + oval(26, 61, 1.5) + oval(27, 26, 1.5)),
    ]),
    cut(c.GOLD, "M37 30h22v17c0 7-6 10-11 12-5-2-11-5-11-12z"),
    flat(c.INK, `${oval(48, 41, 3.6)}M46.5 42h3l1.5 9h-6z`),
    rod(c.SILVER, "M50 45l19 11", 1.5),
    cut(c.PAPER, star(83, 12, 9, 4, 0.3)),
  ],
  vgdl: [
    cut(c.darker(c.BRICK), "M64 12l10 4v52l-8 3z"),
    rod(c.GOLD, "M73 42h8v-9h6", 1.5),
    cut(c.BRICK, "M28 12h38v59H28z"),
    cut(c.TEAL, box(33, 18, 28, 23)),
    at(41, 31, 0.6, PEAR),
    flat(c.GOLD, star(54, 25, 4) + oval(51, 35, 1.4) + oval(56, 35, 1.4)),
    cut(c.GOLD, "M24 14V8q23-12 46 0v6z"),
    flat(c.BRICK, star(47, 8, 4) + oval(36, 9, 1.6) + oval(58, 9, 1.6)),
    cut(c.PINE, "M28 44h38l5 9H23z"),
    [line("M37 49v-6"), cut(c.PAPER, oval(37, 42, 3))],
    flat(c.TEAL, oval(52, 48.5, 2.6, 2) + oval(60, 48.5, 2.6, 2)),
    [cut(c.GOLD, box(41, 58, 12, 9)), line("M47 61v3")],
  ],
  race: [
    rod(c.OAK, "M50 60V4", 2),
    cut(c.BRICK, "M51 3l24 7-24 8z"),
    basket(71, 0.9),
    basket(28, 1.05),
  ],
};

const TABLE: Drawing = [
  paired(48, rod(c.OAK, "M26 48l-5 21", 4)),
  cut(c.WOOD, "M10 42h76v8H10z"),
  cut(c.CREAM, "M22 26h52l12 16H10z"),
  flat(c.TEAL, "M35 26h13v8H32zM61 26h13l6 8H64zM16 34h16l-3 8H10zM48 34h16l3 8H48z"),
  [cut(c.BRICK, "M33 36l4-14h4l4 14z"), cut(c.BRICK, oval(39, 18, 5))],
  [cut(c.GOLD, "M55 32l4-14h4l4 14z"), cut(c.GOLD, oval(61, 14, 5))],
];

export const propOf = (game: string): Drawing => entry(PROPS, game) ?? TABLE;
