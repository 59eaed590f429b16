// An arcade game's state, as `overheard_minigames.vgdl.arcade` sends it.

export interface SpriteType {
  name: string;
  class: string;
  img?: string;
  color?: string;
  hidden?: boolean;
  invisible?: boolean;
  shrinkfactor?: string;
}

export interface LevelLayout {
  /** A cell's side, in the game's pixels. */
  block: number;
  columns: number;
  rows: number;
  types: SpriteType[];
  resources: string[];
  scenery: [type: number, cell: number][];
}

export interface Snapshot {
  tick: number;
  score: number;
  avatar: [type: number, x: number, y: number];
  sprites: number[][];
  /** Which of the sprites the player steers. A game can clone its avatar, or remove it. */
  steered: number | null;
  /** Indexes into the scenery. */
  gone: number[];
}

export interface ArcadeState {
  rules: string;
  cap: number;
  /** Both are null until the server has its engine. */
  stage: LevelLayout | null;
  now: Snapshot | null;
}

/** A cell's side in the drawing. */
export const U = 40;
const FIRST_RESOURCE = 15;

export const middle = (stage: LevelLayout, pixel: number) => (pixel / stage.block + 0.5) * U;

export function spriteOf(stage: LevelLayout, row: number[]) {
  const [type = 0, x = 0, y = 0, dx = 0, dy = 0, disabled, health = 0, lastX = x, lastY = y] = row;
  return {
    type,
    x: middle(stage, x),
    y: middle(stage, y),
    fromX: middle(stage, lastX),
    fromY: middle(stage, lastY),
    dx,
    dy,
    disabled: !!disabled,
    health,
    held: row.slice(FIRST_RESOURCE),
  };
}
export type Sprite = ReturnType<typeof spriteOf>;

export const isAvatar = (type: SpriteType) => type.class.endsWith("Avatar");

export function avatarOf(stage: LevelLayout, { steered, sprites }: Snapshot): Sprite | undefined {
  const row = sprites[steered ?? -1];
  return row && spriteOf(stage, row);
}

/** The comment that opens a game's file. */
export const aimOf = (rules: string) => /^\s*#+(.*)/.exec(rules)?.[1]?.trim() ?? "";

/** How many ticks the game can last, and whether lasting that long wins it. */
export function lengthOf({ rules, cap }: ArcadeState) {
  const timeouts = Array.from(
    rules.matchAll(/^[ \t]*Timeout\b([^#\r\n]*)/gim),
    ([, rest = ""]) => ({
      ticks: Number(/\blimit\s*=\s*(\d+)/i.exec(rest)?.[1] ?? 0) + 1,
      wins: /\bwin\s*=\s*true/i.test(rest),
    }),
  );
  return [...timeouts, { ticks: cap + 1, wins: false }].reduce((first, other) =>
    other.ticks < first.ticks ? other : first,
  );
}
