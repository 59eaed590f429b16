// Houses and their parts, on the same canvas as the street's pieces.

import { times } from "../../util";
import { chance, pick } from "../chance";
import { arch, at, box, cut, type Drawing, flame, flat, line, oval, pane } from "../drawing";
import * as c from "../palette";

const WALLS = [c.BRICK, c.CREAM, c.ROSE, c.SAGE, c.PARCHMENT, c.COPPER, c.SKY];

/** A few bricks here and there, which is enough to suggest the rest. */
export const bricks = (
  x: number,
  y: number,
  w: number,
  h: number,
  colour: string,
  size = 12,
): Drawing =>
  flat(
    c.darker(colour, 0.16),
    times(Math.ceil((w * h) / (size * size * 9)), (i) =>
      box(
        x + chance(x, i) * (w - size),
        y + Math.floor((chance(i, y) * h) / (size * 0.6) - 0.5) * size * 0.6 + size * 0.3,
        size,
        size * 0.45,
      ),
    ).join(""),
  );

export const casement = (x: number, y: number, w = 18, h = 25): Drawing => [
  pane(box(x, y, w, h)),
  line(`M${x + w / 2} ${y}v${h}M${x} ${y + h / 2}h${w}`, c.INK, 1.2),
  cut(c.PAPER, box(x - 3, y + h, w + 6, 4)),
];

export const door = (x: number, y: number, w: number, h: number, colour = c.OAK): Drawing => [
  cut(colour, arch(x, y, w, h)),
  line(
    `M${x + w / 3} ${y + 4}V${y + h}M${x + (2 * w) / 3} ${y + 4}V${y + h}`,
    c.darker(colour, 0.4),
    1,
  ),
  flat(c.GOLD, oval(x + w * 0.8, y + h * 0.6, w / 14)),
];

function roof(w: number, wall: string, style: number, tiles: string): Drawing {
  const [half, step] = [w / 2, w / 7];
  const eye = pane(oval(half, -17, 7));
  if (style === 0) {
    return [cut(wall, `M0 0${`v-13h${step}`.repeat(4)}${`v13h${step}`.repeat(3)}v13z`), eye];
  }
  if (style === 1) {
    const curve = `M0 0c${w * 0.2} -4 ${w * 0.27} -14 ${w * 0.28} -34c4 -24 ${w * 0.44 - 4} -24 ${w * 0.44} 0c1 20 ${w * 0.08} 30 ${w * 0.28} 34z`;
    return [cut(wall, curve), eye];
  }
  const chimney = [
    cut(c.BRICK, box(w * 0.68, -54, 13, 44)),
    cut(c.STONE, box(w * 0.68 - 2, -58, 17, 6)),
  ];
  if (style === 2) {
    return [
      chimney,
      cut(tiles, `M-8 3L${half} -56L${w + 8} 3z`),
      cut(wall, `M9 3L${half} -40L${w - 9} 3z`),
      pane(oval(half, -12, 6)),
    ];
  }
  return [
    chimney,
    cut(tiles, `M-7 2L13 -40H${w - 11}L${w + 7} 2z`),
    line(`M10 -26H${w - 9}M4 -12H${w - 3}`, c.darker(tiles), 1.5),
    pane(arch(half - 8, -30, 16, 23)),
  ];
}

export function house(
  x: number,
  w: number,
  h: number,
  wall = pick(WALLS, x, w),
  base = 240,
): Drawing {
  const columns = Math.max(2, Math.floor(w / 38));
  const across = (i: number) => ((i + 0.5) * (w - 10)) / columns - 4;
  const entrance = Math.floor(chance(x, "door") * columns);
  const timbered = wall === c.PARCHMENT || wall === c.CREAM;
  const parts = [
    cut(wall, box(0, 0, w, h + 2)),
    timbered
      ? line(`M5 3V${h}M${w - 5} 3V${h}M3 ${h - 54}H${w - 3}M3 4H${w - 3}`, c.OAK, 4)
      : bricks(3, 4, w - 6, h - 8, wall),
    roof(
      w,
      wall,
      Math.floor(chance(x, h) * 4),
      pick([c.SLATE, c.TEAL, c.darker(c.BRICK)], x, "tiles"),
    ),
    times(Math.floor((h - 56) / 40), (row) =>
      times(columns, (i) => casement(across(i), 13 + row * 40)),
    ),
    times(columns, (i) =>
      i === entrance
        ? door(across(i) - 4, h - 45, 26, 45, pick([c.OAK, c.TEAL, c.SLATE], x))
        : casement(across(i), h - 42),
    ),
  ];
  return at(x, base - h, 1, (chance(x, "lean") - 0.5) * 2, parts);
}

/** Pale roofs far away. */
export const distance = (base = 240, colour = "#9fb4b8"): Drawing =>
  flat(
    colour,
    times(19, (i) => {
      const [h, peak] = [55 + chance(i, "far") * 60, i % 5 === 2 ? 64 : 22];
      return `M${i * 50 - 25} ${base}v${-h}l26 ${-peak}l26 ${peak}v${h}z`;
    }).join(""),
  );

export const clockTower = (x: number, hour: number, scale = 1): Drawing =>
  at(x, 240, scale, [
    cut(c.CREAM, box(-36, -168, 72, 170)),
    bricks(-32, -100, 64, 96, c.CREAM),
    cut(c.TEAL, "M-46-166c24-10 36-28 46-54 10 26 22 44 46 54z"),
    cut(c.GOLD, oval(0, -222, 4)),
    flame(oval(0, -134, 23), c.PAPER),
    line(
      times(12, (i) => oval(Math.sin(i * 0.5236) * 18, Math.cos(i * 0.5236) * 18 - 134, 0.3)).join(
        "",
      ),
    ),
    at(0, -134, 1, hour * 30, line("M0 2v-12", c.INK, 3.5)),
    at(0, -134, 1, (hour % 1) * 360, line("M0 2v-17")),
    cut(c.STONE, box(-41, -103, 82, 8)),
    pane(arch(-9, -88, 18, 26)),
    door(-19, -54, 38, 54, c.TEAL),
  ]);
