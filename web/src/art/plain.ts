// Drawings of no time or place, for a scenario that has no picture of something.

import { times } from "../util";
import { chance, pick } from "./chance";
import { at, cut, type Drawing, flat, line, oval, paired, picture, rod } from "./drawing";
import * as c from "./palette";
import { isPlain, ownPicture } from "./theme";

const TINTS = ["#9db4cc", "#a9c4b0", "#d3b9a0", "#b9aacb", "#cfa9a9", "#9cc3c4", "#c9c49a"];
const DARK = "#353a50";
const GREY = "#aeb4c4";

const tintOf = (room: string): string => pick(TINTS, room, "tint");

/** The floor begins at 240. */
export function plainRoom(room: string, bottom: number): Drawing {
  const tint = tintOf(room);
  const floor = c.lighter(tint, 0.55);
  const shapes = times(7, (i) => {
    const [x, height] = [i * 150 - 75, 50 + chance(room, i) * 120];
    return flat(c.darker(tint, 0.06 + (i % 3) * 0.05), `M${x} 240v${-height}h150v${height}z`);
  });
  return [
    flat(tint, "M-20-200H920V240H-20z"),
    shapes,
    cut(floor, `M-20 240H920V${bottom + 20}H-20z`),
    line(times(6, (i) => `M0 ${262 + i * i * 9 + i * 22}h900`).join(""), c.darker(floor, 0.06)),
  ];
}

export const plainLandmark = (room: string): Drawing => [
  cut(tintOf(room), oval(24, 27, 16)),
  cut(c.PAPER, oval(24, 27, 6)),
];

export const plainItem = (sort = ""): Drawing => {
  const colour = pick(TINTS, sort);
  return [
    cut(colour, "M7 15l17 8v21L7 35z"),
    cut(c.darker(colour), "M41 15l-17 8v21l17-9z"),
    cut(c.lighter(colour, 0.5), "M24 7l17 8-17 8-17-8z"),
  ];
};

export const PLAIN_MONEY: Drawing = [30, 22, 14].map((y, i) => [
  cut(c.darker(c.SILVER), `M${9 + i} ${y}v6a15 7 0 0 0 30 0v-6z`),
  cut(c.SILVER, oval(24 + i, y, 15, 7)),
]);

export const plainBadge = (colour = c.SLATE, sign: Drawing = false): Drawing => [
  cut(colour, oval(24, 24, 21)),
  sign || line(oval(24, 24, 8), c.PAPER, 3),
];

export const PLAIN_STATION: Drawing = [
  paired(48, rod(c.SLATE, "M28 50v19", 4)),
  cut(GREY, "M12 44h72v8H12z"),
  cut(c.SILVER, "M22 26h52l10 18H12z"),
  [c.BRICK, c.GOLD, c.WATER].map((colour, i) =>
    cut(colour, `M${28 + i * 15} ${38 - (i % 2) * 6}v-12h11v12z`),
  ),
];

/** A minigame's well, which is `w` wide, from its `top` down to its `floor`. */
export const plainWell = (w: number, top: number, floor: number): Drawing => [
  cut(GREY, `M-12 ${top}H${w + 12}V${floor + 12}H-12z`),
  cut(DARK, `M0 ${top}H${w}V${floor}H0z`),
];

/** One cell of a piece. Those that a level begins with have no colour. */
export const plainBlock = (side: number, colour = GREY): Drawing => [
  cut(colour, `M.8.8H${side - 0.8}V${side - 0.8}H.8z`),
  flat(c.lighter(colour, 0.3), `M5 5H${side - 5}V${side - 5}H5z`),
];

/** A race's board, in cells of this `side`. */
export const plainGrid = (width: number, height: number, side: number): Drawing => [
  cut("#d5d9e3", `M-3-3H${width * side + 3}V${height * side + 3}H-3z`),
  times(width * height, (i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    return (x + y) % 2 > 0 && flat("#c1c7d6", `M${x * side} ${y * side}h${side}v${side}h${-side}z`);
  }),
];

/** What racers collect, about its middle. `usual` is for a scenario that looks like Bentham. */
export function raceTarget(usual: Drawing): Drawing {
  const own = ownPicture("target");
  if (own) return at(-9, -10, picture(own, 18, 18));
  return isPlain() ? cut(c.GOLD, "M0-10l8 9.5L0 9-8-.5z") : usual;
}
