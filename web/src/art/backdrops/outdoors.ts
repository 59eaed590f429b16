import { times } from "../../util";
import { chance, pick } from "../chance";
import {
  arch,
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
  pane,
  rod,
} from "../drawing";
import * as c from "../palette";
import { bricks, casement, clockTower, distance, door, house } from "./buildings";
import {
  barge,
  barrel,
  bunting,
  canal,
  cat,
  crate,
  lampPost,
  lantern,
  poster,
  stall,
  strung,
  tree,
} from "./street";

export const market = (_room: string, hour: number): Drawing => [
  distance(),
  house(-10, 100, 150, c.SAGE),
  house(88, 96, 176, c.BRICK),
  house(182, 104, 138, c.PARCHMENT),
  house(290, 100, 104, c.ROSE),
  house(512, 100, 108, c.SKY),
  house(612, 102, 146, c.BRICK),
  house(712, 98, 180, c.CREAM),
  house(808, 104, 140, c.COPPER),
  cut(c.STONE, box(386, 196, 130, 46)),
  clockTower(450, hour, 0.98),
  bunting(180, 96, 236),
  bunting(486, 96, 230),
  stall(196, c.BRICK, c.COPPER),
  stall(580, c.TEAL, c.GOLD),
  lampPost(366),
  lampPost(536),
  barrel(176, 248, 0.8),
  crate(716, 248, 32),
];

const cloth =
  (seed: number) =>
  (i: number): Drawing => {
    const colour =
      [c.BLUE, c.GOLD, c.RED, c.TEAL, c.ROSE, c.PLUM, c.PAPER][(i + seed) % 7] ?? c.BLUE;
    const drop = 42 + chance(i, seed) * 30;
    return [
      cut(colour, `M-19 0h38q-3 ${drop / 2} 2 ${drop}q-10 6-20 0t-20 0q4 ${-drop / 2} 0 ${-drop}z`),
      line(`M-14 ${drop - 12}h30M-14 ${drop - 18}h30`, colour === c.PAPER ? c.RED : c.PAPER, 1.6),
    ];
  };

const vat = (x: number, dye: string): Drawing => [
  cut(c.WOOD, `M${x - 30} 214l5 36h50l5 -36z`),
  line(`M${x - 27} 228h54M${x - 25} 242h50`, c.SLATE, 3),
  cut(dye, oval(x, 214, 30, 7)),
  rod(c.PINE, `M${x + 6} 214l16 -34`),
];

export const weavers = (): Drawing => [
  distance(),
  house(300, 92, 100, c.SAGE),
  house(400, 96, 112, c.PARCHMENT),
  house(504, 92, 98, c.ROSE),
  house(-10, 130, 176, c.ROSE),
  house(116, 140, 186, c.PARCHMENT),
  house(640, 136, 190, c.CREAM),
  house(774, 136, 170, c.SKY),
  strung(252, 52, 392, 16, 7, cloth(0)),
  strung(0, 110, 130, 8, 2, cloth(2)),
  strung(770, 116, 130, 8, 2, cloth(5)),
  vat(250, c.BLUE),
  vat(322, c.RED),
  vat(596, c.GOLD),
  at(690, 214, [
    rod(c.WOOD, "M-22 36L0 0l22 36"),
    rod(c.PINE, oval(0, 0, 24)),
    line("M-24 0h48M0-24v48M-17-17l34 34M17-17l-34 34"),
  ]),
  lampPost(530),
];

const hive = (x: number): Drawing =>
  at(x, 248, [
    rod(c.WOOD, "M-14 0v-12M14 0v-12M-22-13h44"),
    cut(c.GOLD, "M-18-16c-2-44 38-44 36 0z"),
    line("M-17-26h34M-14-36h28", c.WOOD),
    flat(c.INK, arch(-4, -24, 8, 8)),
    flat(c.INK, oval(22, -54, 2) + oval(-16, -62, 2)),
  ]);

export const orchard = (): Drawing => [
  distance(200),
  cut(c.SAGE, "M-20 190c140-50 260-30 400-6s340-60 540-10v70H-20z"),
  [130, 330, 570, 790].map((x) => tree(x, 206, 0.5, "#86a565", false)),
  cut(c.STONE, box(-20, 204, 940, 38)),
  bricks(0, 208, 900, 30, c.STONE, 18),
  cut(c.PAPER, times(5, (i) => `M${530 + i * 12} 242v-42l5 -7 5 7v42z`).join("")),
  tree(50, 250, 1.15),
  tree(240, 248, 1.1, c.darker(c.MOSS, 0.1)),
  tree(450, 246, 1.25),
  tree(690, 250, 1.12, c.darker(c.MOSS, 0.1)),
  tree(868, 248, 1.05),
  rod(
    c.PINE,
    `M292 250l-24 -104M312 250l-24 -104${times(5, (i) => `M${288 - i * 4.2} ${234 - i * 18}h20`).join("")}`,
    2.5,
  ),
  line("M392 150v18M746 164v12"),
  lantern(392, 176),
  lantern(746, 184),
  hive(616),
  hive(160),
];

const farBank = () => times(12, (i) => house(i * 122, 116, 100 + chance(i) * 50));

export const docks = (): Drawing => [
  distance(170),
  at(0, 34, 0.56, farBank()),
  cut(c.STONE, box(-20, 166, 940, 12)),
  canal(178, 64),
  barge(470, 222, 1.1),
  house(-14, 170, 180, c.BRICK),
  rod(c.WOOD, "M716 246V56M736 74L604 52M716 130L644 60", 8),
  line("M612 56v54l-16 14M612 110l16 14"),
  crate(594, 160, 36),
  cut(c.OAK, box(-20, 234, 940, 9)),
  [260, 380, 560, 660].map((x) => [
    cut(c.WOOD, arch(x, 214, 16, 34)),
    line(`M${x} 226h16M${x} 231h16`, c.CREAM, 2.5),
  ]),
  at(268, 214, [
    line("M-2 0v-6M3 0v-6"),
    cut(c.PAPER, "M-16-14c8 2 14 0 16-4 0-10 12-10 12 0 0 14-20 18-28 4z"),
    cut(c.GOLD, "M12-21l7 2-7 2z"),
    flat(c.INK, oval(7, -20, 1.2)),
  ]),
  crate(748, 250, 48),
  crate(798, 250, 42),
  crate(770, 203, 38),
  barrel(868, 250),
  barrel(172, 250),
  lampPost(218),
];

const battlements = (x: number, y: number, count: number) =>
  `M${x} 242V${y}${"h20v14h14v-14".repeat(count)}h20V242z`;

export const gatehouse = (): Drawing => [
  cut(c.SAGE, "M340 196q110-40 220 0v46H340z"),
  cut(c.CREAM, "M410 242c10-30 50-40 40-64 20 20 20 40 44 64z"),
  paired(450, [
    cut(c.darker(c.STONE, 0.12), battlements(-10, 124, 8)),
    bricks(0, 146, 250, 90, c.darker(c.STONE, 0.12), 22),
  ]),
  cut(c.STONE, `${battlements(338, 56, 6).slice(0, -1)}H520V172a70 70 0 0 0-140 0V242z`),
  line("M400 124v24M425 108v40M450 103v45M475 108v40M500 124v24M388 140h124M404 121h92", c.INK, 3),
  paired(450, [
    cut(c.STONE, box(252, 66, 104, 177)),
    bricks(256, 72, 96, 164, c.STONE, 18),
    cut(c.BRICK, "M240 70c30-14 50-36 64-62 14 26 34 48 64 62z"),
    pane(arch(295, 84, 18, 30)),
    cut(c.BLUE, "M284 126h40v62l-20-12-20 12z"),
    cut(c.GOLD, "M304 138l9 13-9 13-9-13z"),
  ]),
  rod(c.PAPER, "M372 214l156-12", 7),
  line(times(4, (i) => `M${392 + i * 36} ${212.5 - i * 2.77}l14-1.1`).join(""), c.RED, 7),
  cut(c.OAK, box(362, 200, 14, 48)),
  cut(c.WOOD, box(660, 160, 112, 58)),
  [poster(682, 170, -5), poster(716, 168, 3), poster(750, 171, -2)],
  at(206, 250, [
    glow(0, -52, 80),
    line("M-16 0l10-26M16 0L6-26", c.INK, 3),
    flame("M-16-42c-6-14 6-16 4-30 8 4 10 10 10 14 4-4 6-12 4-20 14 10 20 24 14 36z", "#f79a3e"),
    flame("M-6-42c-2-8 4-10 6-16 6 6 8 10 6 16z"),
    cut(c.SLATE, "M-24-44h48c-2 26-46 26-48 0z"),
  ]),
  barrel(820, 250),
];

export const alley = (): Drawing => [
  distance(),
  house(366, 84, 104, c.STONE),
  house(450, 84, 142, c.SAGE),
  cut(c.STONE, "M320 70h260v66h-30c-40-44-160-44-200 0h-30z"),
  cut(c.SLATE, box(320, 58, 260, 14)),
  pane(box(440, 77, 20, 19)),
  cut("#b06a54", "M-20-90H340l26 150-26 184H-20z"),
  bricks(0, -60, 330, 296, "#b06a54", 22),
  cut("#e2cfa6", "M920-90H566l-36 160 34 174H920z"),
  line(
    "M572-80l-32 150 32 170M542 72l380 14M556 150l364 6M690-80l-8 320M810-80l6 320M686 80l-120 68M690 154l120-70",
    c.OAK,
    7,
  ),
  at(250, 50, 1, 6, [
    casement(0, 0, 36, 46),
    cut(c.TEAL, box(-18, 0, 16, 48) + box(38, 0, 16, 48)),
  ]),
  at(70, 70, 1, 3, casement(0, 0, 36, 46)),
  at(600, 14, 1, -7, casement(0, 0, 36, 42)),
  at(736, 20, 1, -3, casement(0, 0, 36, 42)),
  rod(c.SLATE, "M176-80l8 170-12 20 2 124 10 8", 6),
  door(214, 150, 54, 93, c.darker(c.PLUM)),
  line("M352 128h36v8", c.INK, 3),
  lantern(388, 146),
  lantern(150, 150),
  lantern(792, 164),
  strung(350, 22, 192, 9, 4, (i) =>
    cut(
      i % 2 ? c.ROSE : c.PAPER,
      i % 2 ? "M-4 0h9v20l-11 6-3-6 5-3z" : "M-10 0h20l7 9-7 3v16h-20V12l-7-3z",
    ),
  ),
  poster(306, 160, 7),
  barrel(610, 250, 1.1),
  cat(610, 201),
  crate(644, 250, 40),
  door(722, 166, 50, 78),
  crate(96, 250, 44),
];

/** A street of its own for a room that names no backdrop. */
export const street = (id: string): Drawing => [
  distance(),
  times(8, (i) =>
    i === 2 + Math.floor(chance(id) * 4)
      ? tree(i * 114 + 50, 244, 0.85, c.MOSS, false)
      : house(
          i * 114 - 8 + Math.floor(chance(id, i) * 8),
          106,
          100 + chance(i, id) * 80,
          pick([c.BRICK, c.CREAM, c.ROSE, c.SAGE, c.PARCHMENT, c.SKY], id, i, "wall"),
        ),
  ),
  chance(id, "flags") < 0.5 && bunting(220, 120, 460),
  lampPost(220),
  lampPost(680),
  barrel(300 + chance(id, "barrel") * 300, 250, 0.9),
];
