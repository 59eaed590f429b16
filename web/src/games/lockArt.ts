// The pins of a strongbox's lock, and the works that they hang in.

import { cut, type Drawing, flat, line, oval, paired, rod, star } from "../art/drawing";
import * as c from "../art/palette";
import { entry, times } from "../util";
import { t } from "../words/catalogue";

/** A pin's diameter, which is the game's unit. */
export const U = 32;
export const ROW = Math.sqrt(3) / 2;

export type Pair = [number, number];

export const centre = ([column, row]: Pair): Pair => [
  (column + 0.5 + 0.5 * (row % 2)) * U,
  (0.5 + row * ROW) * U,
];

/** Each has a mark of its own, so that colour is never the only difference. */
const PINS: Record<string, [message: string, colour: string, mark: string]> = {
  R: ["board-pin-red", "#d9534a", "M0 8C-14-2-5-12 0-4 5-12 14-2 0 8z"],
  G: ["board-pin-green", "#6fa653", "M0-9l8.5 15h-17z"],
  B: ["board-pin-blue", "#4f86cf", "M-6-6H6V6H-6z"],
  Y: ["board-pin-yellow", "#f2c94c", star(0, 0, 10)],
  P: ["board-pin-purple", "#a565a8", "M3-8.5A9 9 0 1 0 8 4 7.5 7.5 0 0 1 3-8.5z"],
  O: ["board-pin-orange", "#e88a3c", "M-2.5-8h5v5.5H8v5H2.5V8h-5V2.5H-8v-5h5.5z"],
};

export function pinName(mark: string): string {
  const id = entry(PINS, mark)?.[0];
  return id ? t(id) : mark;
}

export function pin(mark: string): Drawing {
  const [, colour, sign] = entry(PINS, mark) ?? ["", c.SILVER, ""];
  return [
    cut(colour, oval(0, 0, 15)),
    flat(c.INK, "M14-3A14 14 0 0 1-9 11 19 19 0 0 0 14-3z", 0.2),
    flat(mark === "Y" ? c.OAK : c.PAPER, sign),
  ];
}

/** It points up from the origin. */
export const PICK: Drawing = [rod(c.SILVER, "M0 0v-30", 5), cut(c.GOLD, oval(0, 0, 21))];

/** The works are `w` wide and `h` high, in a brass plate on the box's planks. */
export function works(w: number, h: number): Drawing {
  const cog = (x: number, y: number, r: number) => [
    flat("#413a52", star(x, y, r, 12, 0.8)),
    flat("#352e43", oval(x, y, r * 0.45)),
  ];
  return [
    line(times(30, (i) => `M-900 ${(i - 8) * 58}h2200`).join(""), c.darker(c.OAK, 0.3)),
    paired(w / 2, [
      cut(c.SLATE, "M-96-600h40v2000h-40z"),
      times(24, (i) => cut(c.SILVER, oval(-76, (i - 6) * 58 + 29, 4))),
    ]),
    cut(c.GOLD, `M-4-16H${w + 4}q12 0 12 12V${h + 2}q0 12-12 12H-4q-12 0-12-12V-4q0-12 12-12z`),
    cut("#352e43", `M0 0H${w}V${h}H0z`),
    [
      cog(w * 0.28, h * 0.55, w * 0.22),
      cog(w * 0.64, h * 0.66, w * 0.17),
      cog(w * 0.7, h * 0.3, w * 0.2),
    ],
    paired(w / 2, flat(c.OAK, [-8, h / 2, h + 7].map((y) => oval(-8, y, 3)).join(""))),
  ];
}
