import { kettle } from "../backdrops/furniture";
import { barrel } from "../backdrops/street";
import { arch, at, box, cut, type Drawing, flat, line, oval, rod, star } from "../drawing";
import { PICTURES } from "../items/goods";
import * as c from "../palette";

const building = (wall: string, roof: string, front: Drawing): Drawing => [
  cut(wall, box(9, 21, 30, 23)),
  cut(roof, "M4 23L14 7h20l10 16z"),
  front,
];

export const COTTAGE = building(c.CREAM, c.BRICK, [
  cut(c.OAK, arch(14, 30, 9, 14)),
  cut(c.GOLD, box(28, 29, 7, 7)),
]);

/** What stands for each backdrop on the map. */
export const LANDMARKS: Record<string, Drawing> = {
  market: [
    cut(c.CREAM, box(16, 15, 16, 29)),
    cut(c.TEAL, "M12 16L24 2l12 14z"),
    cut(c.PAPER, oval(24, 24, 5)),
    line("M24 21v3h2", c.INK, 1.3),
    cut(c.PINE, box(3, 37, 13, 7) + box(32, 37, 13, 7)),
    cut(c.BRICK, "M1 37l4-8h11v8zM47 37l-4-8H32v8z"),
  ],
  weavers: [
    rod(c.WOOD, "M4 44V7M44 44V7", 1.5),
    line("M4 10h40"),
    cut(c.BLUE, box(8, 10, 10, 26)),
    cut(c.GOLD, box(19, 10, 10, 20)),
    cut(c.RED, box(30, 10, 10, 29)),
  ],
  orchard: [
    cut(c.OAK, "M19 45l2-18h6l2 18z"),
    cut(c.MOSS, "M12 32C0 30 3 15 11 15 11 1 35 0 36 14c10 0 12 16 0 18-8 3-16 3-24 0z"),
    flat(c.GOLD, oval(15, 23, 3) + oval(25, 13, 3) + oval(32, 25, 3)),
  ],
  docks: [
    cut(c.BRICK, "M24 3c10 6 16 16 17 26H24z"),
    cut(c.PAPER, "M21 9L9 29h12z"),
    cut(c.TEAL, "M3 32h42l-7 10H10z"),
    line("M3 44q5-4 10 0t11 0 11 0 10 0", c.WATER, 3),
  ],
  gatehouse: [
    cut(c.STONE, "M5 44V8h6v5h5V8h5v8h6V8h5v5h5V8h6v36z"),
    cut(c.SLATE, arch(16, 23, 16, 21)),
    line("M21 25v12M27 25v12M17 32h14", c.CREAM, 1.2),
  ],
  alley: [
    cut(c.BRICK, "M3 44L7 7l16 3-5 34z"),
    cut(c.STONE, "M45 44L41 4 27 9l3 35z"),
    cut(c.GOLD, box(10, 16, 6, 8) + box(32, 22, 6, 8)),
  ],
  cafe: kettle(27, 43, 1.02, c.COPPER),
  inn: building(c.SKY, c.SLATE, cut(c.GOLD, "M25 26a8 8 0 1 0 7 11 7 7 0 0 1-7-11z")),
  tavern: [
    rod(c.PINE, "M33 20c13-2 13 18 0 17", 2),
    cut(c.GOLD, box(9, 14, 25, 30)),
    line("M16 24v14M26 24v14", c.WOOD),
    cut(c.PAPER, "M9 19C0 14 8 5 14 8c3-6 12-5 14 0 8-2 12 8 5 11-8-2-16 4-24 0z"),
  ],
  card_room: PICTURES.cards ?? COTTAGE,
  loft: [
    cut(c.WOOD, "M3 42L24 6l21 36z"),
    rod(c.OAK, "M3 42L24 6l21 36"),
    cut(c.GOLD, oval(24, 30, 7)),
    line("M17 30h14M24 23v14", c.INK, 1.3),
  ],
  watch_house: building(c.PARCHMENT, c.BLUE, cut(c.GOLD, star(24, 33, 8.5, 5, 0.52))),
  cellar: [
    cut(c.STONE, arch(4, 6, 40, 38)),
    cut(c.PLUM, arch(10, 12, 28, 32)),
    at(24, 44, 0.48, barrel(0, 0)),
  ],
  mansion: [
    cut(c.SAGE, "M15 16c0-16 18-16 18 0z"),
    cut(c.PAPER, box(6, 22, 36, 22)),
    line("M13 25v18M20 25v18M28 25v18M35 25v18", c.INK, 1.5),
    cut(c.ROSE, "M2 24l22-12 22 12z"),
  ],
};
