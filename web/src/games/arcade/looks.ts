// How each type of sprite is drawn: as its `img` says, or else as a token that the legend explains.

import { arch, cut, type Drawing, oval, star } from "../../art/drawing";
import * as c from "../../art/palette";
import { entry } from "../../util";
import { GROUNDS, square } from "./grounds";
import { PICTURES, ROLES, standing } from "./pictures";
import { isAvatar, type SpriteType } from "./state";

export interface Look {
  drawing: Drawing;
  /** Lower layers are drawn first. */
  layer: number;
  /** A token's letters. */
  label?: string;
  /** How much of a cell a token fills on the board, if not all. */
  size?: number;
  /** Whether the picture is a guess, and so needs its name beside the board. */
  explained?: boolean;
}

const [THING, WALL, PLAYER] = [0, 1, 2];
const SMALLEST = 0.5;

/** GVGAI's colours, pale enough to carry ink. */
const COLOURS: Record<string, string> = {
  BLACK: c.lighter(c.SLATE, 0.3),
  BLUE: c.lighter(c.BLUE, 0.45),
  BROWN: c.lighter(c.WOOD, 0.2),
  DARKBLUE: c.lighter(c.BLUE, 0.3),
  DARKGRAY: c.lighter(c.SLATE, 0.4),
  GOLD: c.GOLD,
  GRAY: c.STONE,
  GREEN: c.lighter(c.MOSS, 0.2),
  LIGHTBLUE: c.SKY,
  LIGHTGRAY: c.SILVER,
  LIGHTGREEN: c.SAGE,
  LIGHTORANGE: c.PINE,
  LIGHTRED: c.ROSE,
  ORANGE: c.COPPER,
  PINK: c.lighter(c.ROSE),
  RED: c.lighter(c.RED, 0.25),
  WHITE: c.PAPER,
  YELLOW: c.lighter(c.GOLD),
};
const SPARE = [c.GOLD, c.SKY, c.ROSE, c.SAGE, c.lighter(c.PLUM, 0.5), c.COPPER, c.SILVER];

const BLOCK = "M-17-17h34v34h-34z";
const CREATURE = "M-16 16V-17l8 5q8-4 16 0l8-5v33l-8-4-8 4-8-4z";
const SHAPES: Record<string, string> = {
  Door: arch(-15, -18, 30, 36),
  Portal: arch(-15, -18, 30, 36),
  Passive: oval(0, 0, 17),
  Resource: "M0-18L18 0 0 18-18 0z",
  Missile: star(0, 0, 20, 4, 0.65),
  Flicker: star(0, 0, 19, 8, 0.65),
  Spreader: star(0, 0, 19, 8, 0.65),
  SpawnPoint: star(0, 0, 19, 3, 1),
};

/** A RandomMissile is drawn as a Missile, and so on. */
function shapeOf(name: string): string {
  if (/Bomber|NPC|Chaser|Fleeing/.test(name)) return CREATURE;
  return Object.entries(SHAPES).find(([part]) => name.includes(part))?.[1] ?? BLOCK;
}

/** GVGAI's "oryx/key2" is a key. */
const subject = ({ img = "" }: SpriteType) => img.replace(/^.*\/|\d+$/g, "").toLowerCase();

const wordsOf = (name: string) => name.match(/\p{Lu}?\p{Ll}+|\p{L}|\d/gu) ?? [name];

/** Its `color`, or one that its name has, as "redGhost" does. */
const ownColour = ({ color = "", name }: SpriteType) =>
  [color, ...wordsOf(name)].map((word) => entry(COLOURS, word.toUpperCase())).find(Boolean);

/** As its `shrinkfactor` says, so that a maze's pellets are not taken for its walls. */
const sizeOf = ({ shrinkfactor }: SpriteType) =>
  Math.min(Math.max(Number(shrinkfactor) || 1, SMALLEST), 1);

/** "bigRock" is "BR", and "rock" is "Ro". */
function initials(name: string): string {
  const [first = "", second] = wordsOf(name);
  return first.charAt(0).toUpperCase() + (second?.charAt(0).toUpperCase() ?? first.charAt(1));
}

function ground(type: SpriteType, colour: string): Drawing {
  const words = `${type.name} ${subject(type)}`;
  if (/water|sea/i.test(words)) return GROUNDS.water;
  return /grass/i.test(words) ? GROUNDS.grass : square(c.mix(colour, c.PARCHMENT, 0.7));
}

export function looksOf(types: SpriteType[], figure: Drawing): Look[] {
  const player = standing(figure);
  let tokens = 0;
  return types.map((type, index): Look => {
    const colour = (turn: number) => ownColour(type) ?? SPARE[turn % SPARE.length] ?? c.GOLD;
    if (type.invisible) return { drawing: false, layer: THING };
    if (isAvatar(type))
      return { drawing: entry(ROLES, type.img)?.(player) ?? player, layer: PLAYER };
    const named = entry<Drawing>(GROUNDS, type.img) ?? entry(PICTURES, type.img);
    if (named) return { drawing: named, layer: THING };
    if (type.name === "wall") return { drawing: GROUNDS.bricks, layer: WALL };
    const backdrop = /^(back|floor|space|grass|water)/.test(subject(type)) || type.hidden;
    if (type.class === "Immovable" && backdrop)
      return { drawing: ground(type, colour(index)), layer: THING, explained: !type.hidden };
    const alone = types.every((other) => other === type || subject(other) !== subject(type));
    const guess = alone && entry(PICTURES, subject(type));
    if (guess) return { drawing: guess, layer: THING, explained: true };
    const drawing = cut(colour(tokens++), shapeOf(type.class));
    const label = initials(type.name);
    return { drawing, layer: THING, label, size: sizeOf(type), explained: true };
  });
}
