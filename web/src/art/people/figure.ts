// A figure stands on a canvas 60 wide and 84 high. Its looks come from its id and faction alone.

import type { Named } from "../../protocol";
import { chance, pick } from "../chance";
import { at, cut, type Drawing, flat, line, oval, paired, picture, star } from "../drawing";
import * as c from "../palette";
import { isPlain } from "../theme";
import { type Livery, liveryOf } from "./factions";

const SKINS = ["#fadcc0", "#f2c6a0", "#e2a878", "#c68a5c", "#a56c46", "#86563a"];
const HAIRS = ["#3a2e36", "#5b3a29", "#8a5530", "#c0622f", "#dfb562", "#d9d5d0"];
// Blue and plum are left to the factions.
const COATS = [c.BRICK, c.MOSS, c.TEAL, c.COPPER, c.WOOD, c.ROSE, c.SAGE, "#c9a13f"];

const FRINGES = [
  "M16 29C13 11 47 11 44 29c-3-2-5-5-6-8-5 4-14 5-19 4z",
  "M16 30C12 11 48 11 44 30c-6-1-11-4-14-9-3 5-8 8-14 9z",
  "M16 28c-4-4-1-9 3-9 0-5 6-7 9-4 4-4 10-1 10 2 6-1 9 6 6 11-3-1-4-3-4-5-4 2-7 1-9-1-3 3-7 3-10 1z",
  "M16 29C13 11 47 11 44 29l-3-6H19z",
];
const BACKS = [
  "",
  "",
  "M16 24c-3 8-4 14-2 19h32c2-5 1-11-2-19z",
  oval(30, 12, 6),
  oval(14, 34, 4.5) + oval(46, 34, 4.5),
  oval(30, 26, 18, 16),
];

const HATS: ((colour: string) => Drawing)[] = [
  () => false,
  () => false,
  (colour) => [
    cut(c.SLATE, "M20 19L18 3h24l-2 16z"),
    cut(colour, "M19.5 14h21l-.5 5H20z"),
    cut(c.SLATE, oval(30, 20, 18, 2.8)),
  ],
  (colour) => [
    cut(colour, "M15 22c-2-14 28-16 30-2z"),
    cut(c.darker(colour), "M23 21c8-4 20-4 27 2z"),
  ],
  (colour) => [
    cut(c.PINE, oval(30, 20, 22, 4)),
    cut(c.PINE, "M19 19c0-14 22-14 22 0z"),
    line("M21 17h18", colour, 3),
  ],
  (colour) => [
    cut(colour, "M42 23l9 1-4 7z"),
    cut(colour, "M15 26c-1-18 31-18 30 0-8-7-22-7-30 0z"),
    flat(c.PAPER, oval(24, 17, 1.2) + oval(31, 15.5, 1.2) + oval(37, 18, 1.2)),
  ],
  (colour) => [
    cut(c.PAPER, "M35 15c1-7 6-11 13-11-1 7-5 11-13 11z"),
    cut(colour, "M14 23C10 8 30 6 38 12c5 2 8 6 9 10-10-3-22-3-33 1z"),
  ],
];

function face(id: string, skin: string, hair: string, masked: boolean): Drawing {
  const eyes = oval(25, 30.5, 1.6, 2) + oval(36, 30.5, 1.6, 2);
  return [
    cut(skin, oval(30, 29, 14, 13.5)),
    flat(c.RED, oval(21, 35, 2.8, 2) + oval(39.5, 35, 2.8, 2), 0.25),
    masked && [
      flat(c.INK, "M16 27c9-2 19-2 28 0v6c-5 3-10 2-13.5-1-4 3-9 4-14.5 1z"),
      flat(c.PAPER, oval(24.6, 30.3, 2.9, 2.6) + oval(35.8, 30.3, 2.9, 2.6)),
    ],
    flat(c.INK, eyes),
    line(
      pick(
        ["M27.5 36.5q3 3 6 0", "M28 37.5q3 1 5.5-1.2", "M27 36q3.5 4 7 0", "M28.5 37.5h4"],
        id,
        "mouth",
      ),
      c.INK,
      1.3,
    ),
    !masked &&
      chance(id, "glasses") < 0.18 &&
      line(`${oval(24.5, 30.5, 4.2)}${oval(36.5, 30.5, 4.2)}M29 30h3`, c.INK, 1.1),
    chance(id, "freckles") < 0.2 &&
      flat(
        c.OAK,
        oval(20, 34, 0.6) + oval(22.5, 35.5, 0.6) + oval(38.5, 35.5, 0.6) + oval(41, 34, 0.6),
      ),
    cut(hair, pick(FRINGES, id, "fringe")),
  ];
}

function headwear(id: string, livery: Livery | undefined, leader: boolean): Drawing {
  if (!livery) return pick(HATS, id, "hat")(pick(COATS, id, "band"));
  const { colour, dress } = livery;
  if (leader && dress === "hood") {
    return [
      cut(c.PAPER, "M35 15C35 4 46-1 56 2c-3 8-10 13-21 13z"),
      cut(c.darker(colour), "M18 19c0-17 24-17 24 0z"),
      line("M20 15h20", c.GOLD, 3),
      cut(c.darker(colour), "M4 22c10-7 40-8 52-3-12 6-40 7-52 3z"),
    ];
  }
  if (leader) {
    return [
      cut(c.RED, "M29 10C25 2 33-2 41 2c-4 1-6 4-6 8z"),
      cut(c.darker(colour), "M6 23C14 18 17 7 30 7s16 11 24 16c-14-3-34-3-48 0z"),
      line("M13 19.5c10-2 24-2 34 0", c.GOLD, 1.8),
      flat(c.GOLD, star(30, 13.5, 4)),
    ];
  }
  if (dress === "helmet") {
    return [
      cut(c.SILVER, oval(30, 5.5, 2.5)),
      cut(colour, "M17 21C16 2 44 2 43 21z"),
      cut(c.darker(colour), "M13 23c2-5 32-5 34 0-10-1-24-1-34 0z"),
      flat(c.GOLD, star(30, 13.5, 4.6, 5, 0.52)),
    ];
  }
  if (dress === "hood")
    return cut(
      colour,
      "M13 31C10 14 22 8 38 6c-1 2 0 3 2 5 6 4 8 11 7 20-3-8-9-12-17-12s-14 4-17 12z",
    );
  return [
    cut(colour, "M14 21c-4-12 32-16 32-3 0 3-4 3-8 2-8-2-16-1-24 1z"),
    flat(c.GOLD, oval(38, 15, 2.2)),
  ];
}

function outfit(id: string, coat: string, livery?: Livery): Drawing {
  const belt = [cut(c.OAK, "M18.5 58h23l.5 4H18z"), flat(c.GOLD, "M28 58h4v4h-4z")];
  if (livery?.dress === "helmet")
    return [belt, flat(c.GOLD, oval(30, 48, 1.3) + oval(30, 53, 1.3) + star(36.5, 50, 3))];
  if (livery?.dress === "hood") {
    return [
      belt,
      cut(c.darker(coat), "M20 41h20l5 10-9 2-6-5-6 5-9-2z"),
      flat(c.GOLD, oval(30, 46, 2.2)),
    ];
  }
  if (livery) return [line("M22 45l17 19", c.GOLD, 4), belt];
  return pick<Drawing>(
    [
      cut(c.PAPER, "M24 48h12v7l3 13H21l3-13z"),
      [cut(c.CREAM, "M25 42h10l-5 13z"), belt],
      [cut(c.CREAM, "M32 45h6l1 14h-6z"), cut(c.CREAM, "M20 41h20v5c-6 3-14 3-20 0z")],
      [line("M22 44l15 17", c.OAK, 2), cut(c.PINE, "M33 58h10v8H33z")],
      [
        line("M30 44v25", c.INK, 1.2),
        flat(c.PAPER, oval(33, 50, 1.2) + oval(33, 56, 1.2) + oval(33, 62, 1.2)),
      ],
    ],
    id,
    "outfit",
  );
}

/** Bareheaded, in a top of the faction's colour. A leader wears a star. */
function plainFigure(id: string, { faction, leader = false }: Partial<Named>): Drawing {
  const [skin, hair] = [pick(SKINS, id, "skin"), pick(HAIRS, id, "hair")];
  const top = faction ? liveryOf(faction).colour : c.lighter(pick(COATS, id, "coat"), 0.45);
  return [
    paired(30, [
      cut(c.SLATE, "M20 62h10l-1 16h-8z"),
      cut(c.INK, "M29 77v4H18c0-3 2-4 4-4z"),
      cut(skin, oval(13.5, 61, 3.2)),
      cut(c.darker(top, 0.12), "M22 42c-7 2-10 9-12 16l7 2 5-8z"),
    ]),
    cut(top, "M22 41h16c3 7 4 15 4 23H18c0-8 1-16 4-23z"),
    leader && cut(c.GOLD, star(30, 53, 6)),
    cut(hair, pick(BACKS, id, "back")),
    face(id, skin, hair, false),
  ];
}

export function figure(id: string, named?: Named): Drawing {
  if (named?.art) return picture(named.art, 60, 84, "xMidYMax meet");
  if (isPlain()) return plainFigure(id, named ?? {});
  const livery = named?.faction ? liveryOf(named.faction) : undefined;
  const leader = named?.leader ?? false;
  const [skin, hair] = [pick(SKINS, id, "skin"), pick(HAIRS, id, "hair")];
  const coat = livery
    ? c.lighter(livery.colour, chance(id, "coat") * 0.14)
    : pick(COATS, id, "coat");
  const hooded = livery?.dress === "hood" && !leader;
  const hem = pick(
    [
      "M22 41h16c4 8 5 18 6 29H16c1-11 2-21 6-29z",
      "M22 41h16c4 9 8 20 9 33-11 2-23 2-34 0 1-13 5-24 9-33z",
      "M22 41h16c7 8 8 19 5 28H17c-3-9-2-20 5-28z",
    ],
    id,
    "hem",
  );
  return [
    leader && [
      cut(
        livery?.dress === "hood" ? c.TEAL : c.RED,
        "M19 41h22c8 10 12 23 14 37-16 3-34 3-50 0 2-14 6-27 14-37z",
      ),
      line("M8 75.5c14 2.5 30 2.5 44 0", c.GOLD, 2),
    ],
    paired(30, [cut(c.SLATE, "M22 66h6v12h-6z"), cut(c.OAK, "M28 76v5H18c0-4 3-5 5-5z")]),
    paired(30, [
      cut(skin, oval(13.5, 61, 3.2)),
      cut(c.darker(coat, 0.12), "M22 42c-7 2-10 9-12 16l7 2 5-8z"),
    ]),
    cut(coat, hem),
    outfit(id, coat, livery),
    leader && [
      paired(30, cut(c.GOLD, "M13 47c0-5 5-6 10-5l-1 5z")),
      line("M23 46q7 12 14 0", c.GOLD, 1.8),
      cut(c.GOLD, oval(30, 54, 3)),
    ],
    hooded ? cut(c.darker(coat, 0.35), oval(30, 29, 17, 15.5)) : cut(hair, pick(BACKS, id, "back")),
    at(
      30,
      40,
      1,
      (chance(id, "tilt") - 0.5) * 9,
      at(-30, -40, [
        face(id, skin, hair, hooded && chance(id, "mask") < 0.6),
        headwear(id, livery, leader),
      ]),
    ),
  ];
}

/** Stands in for a doer whom the viewer did not see. It has nobody's outline. */
export const STRANGER: Drawing = [
  flat(
    c.INK,
    "M30 10c14 0 19 14 15 27 6 10 9 26 9 43l-8-4-8 5-8-5-8 5-8-5-8 4c0-17 3-33 9-43-4-13 1-27 15-27z",
    0.86,
  ),
  line("M23 28c0-10 15-10 15 0 0 6-8 6-8 13M30 49v.5", c.GOLD, 4.5),
];
