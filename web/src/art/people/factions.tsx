import { entry } from "../../util";
import { pick } from "../chance";
import { cut, type Drawing, flat, line, oval, picture, Stamp, star } from "../drawing";
import { BLUE, BRICK, GOLD, INK, MOSS, PAPER, PLUM, SLATE, TEAL, WOOD } from "../palette";
import { plainBadge } from "../plain";
import { isPlain, ownColour, ownPicture } from "../theme";

export interface Livery {
  colour: string;
  dress: "helmet" | "hood" | "sash";
  /** Its sign, on a 48-unit canvas. */
  sign: Drawing;
}

const STAR = [cut(GOLD, star(24, 23, 13, 5, 0.52)), flat(INK, oval(24, 23, 2.5))];
const KEY = [
  cut(GOLD, "M21.5 20h5v8h5v3.5h-5v2h5V37h-10z"),
  cut(GOLD, oval(24, 16, 7)),
  cut(PLUM, oval(24, 16, 2.5)),
];
const SIGNS = [
  cut(GOLD, "M24 11l10 12-10 13-10-13z"),
  cut(GOLD, "M29 12a12 12 0 1 0 5 18 10 10 0 0 1-5-18z"),
  cut(GOLD, "M15 34V13h5v4h2v-4h4v4h2v-4h5v21z"),
  line("M24 12v23M18 17h12M14 27c2 10 18 10 20 0", GOLD, 3.5),
];

const KNOWN: Record<string, Livery> = {
  guard: { colour: BLUE, dress: "helmet", sign: STAR },
  watch: { colour: BLUE, dress: "helmet", sign: STAR },
  guild: { colour: PLUM, dress: "hood", sign: KEY },
};

export function liveryOf(faction: string): Livery {
  const livery = (!isPlain() && entry(KNOWN, faction)) || {
    colour: pick([TEAL, BRICK, "#4d7038", "#8a5a1c", SLATE, "#9c3558", "#2a6f8a"], faction),
    dress: "sash",
    sign: pick(SIGNS, faction, "sign"),
  };
  return { ...livery, colour: ownColour(faction) ?? livery.colour };
}

export function shield(faction?: string | null): Drawing {
  const own = ownPicture(`badges/${faction ?? "none"}`);
  if (own) return picture(own);
  if (isPlain()) return faction ? plainBadge(liveryOf(faction).colour, SIGNS[0]) : plainBadge();
  const outline = "M24 3c6 3 12 4 18 4 1 18-3 31-18 38C9 38 5 25 6 7c6 0 12-1 18-4z";
  const shade = flat(INK, "M24 3c6 3 12 4 18 4 1 18-3 31-18 38z", 0.15);
  if (!faction) {
    return [
      cut(MOSS, outline),
      shade,
      cut(PAPER, "M16 33V22l8-9 8 9v11z"),
      cut(WOOD, "M22 33v-7h4v7z"),
    ];
  }
  const { colour, sign } = liveryOf(faction);
  return [cut(colour, outline), shade, sign];
}

/** A faction's shield, or the town's for those who have none. */
export const Emblem = ({ faction, size = 32 }: { faction?: string | null; size?: number }) => (
  <Stamp drawing={shield(faction)} size={size} />
);
