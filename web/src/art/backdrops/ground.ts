import { times } from "../../util";
import { chance } from "../chance";
import { type Drawing, flat, line, oval } from "../drawing";
import { darker, GOLD, INK, lighter, PAPER } from "../palette";

export type Paving = "cobbles" | "boards" | "grass" | "tiles";

/** The ground from the foot of the scenery, at y = 240, down to `bottom`. */
export function ground(paving: Paving, colour: string, bottom: number): Drawing {
  const rows = (pitch: number, draw: (y: number, row: number) => string[]) =>
    times(Math.ceil((bottom - 240) / pitch), (row) => draw(240 + row * pitch, row).join("")).join(
      "",
    );
  const scatter = (key: string, count: number, draw: (x: number, y: number) => string) =>
    rows(22, (y) =>
      times(count, (i) =>
        draw(
          Math.round(((i + chance(key, y, i)) * 900) / count),
          y + 12 + Math.round(chance(i, y, key) * 10),
        ),
      ),
    );
  const patterns: Record<Paving, () => Drawing> = {
    cobbles: () => [
      flat(
        darker(colour, 0.09),
        scatter("dark", 7, (x, y) => oval(x, y, 12, 4.5) + oval(x + 21, y + 5, 8, 3.5)),
      ),
      flat(
        lighter(colour, 0.25),
        scatter("pale", 7, (x, y) => oval(x, y, 11, 4)),
      ),
    ],
    boards: () => [
      flat(
        lighter(colour, 0.1),
        rows(52, (y) => [`M0 ${y}h900v26H0z`]),
      ),
      line(
        rows(26, (y) => [
          `M0 ${y}H900`,
          ...times(4, (i) => `M${(i + chance(y, i) * 0.8) * 225} ${y}v26`),
        ]),
        darker(colour, 0.2),
        1.3,
      ),
    ],
    grass: () => [
      line(
        scatter("tuft", 6, (x, y) => `M${x} ${y}l-4-7m7 7v-9m3 9l4-7`),
        darker(colour, 0.18),
        1.6,
      ),
      flat(
        PAPER,
        scatter("daisy", 3, (x, y) => oval(x, y, 2.4)),
      ),
      flat(
        GOLD,
        scatter("cup", 2, (x, y) => oval(x, y, 2.4)),
      ),
    ],
    tiles: () =>
      flat(
        darker(colour, 0.13),
        rows(30, (y) => times(12, (i) => `M${i * 76} ${y + 15}l38-15 38 15-38 15z`)),
      ),
  };
  return [
    flat(colour, `M-20 240H920V${bottom + 9}H-20z`),
    patterns[paving](),
    flat(INK, "M-20 240H920v13H-20z", 0.12),
    line("M-20 240H920"),
  ];
}
