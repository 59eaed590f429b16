/** This browser's games. Each has a key of its own, so that two tabs never undo each other. */
import { withStorage } from "../../page/storage";
import type { Difficulty, Reply } from "./types";

export interface Saved {
  game: string;
  token: string;
  case: string;
  day: string | null;
  title: string;
  difficulty: Difficulty;
  questionsLeft: number;
  /** Null until the case is closed. */
  solved: boolean | null;
  briefed: boolean;
  playedAt: number;
}

const PREFIX = `overheard-case:${location.pathname}:`;
/** For a browser whose storage is blocked. */
const inMemory = new Map<string, Saved>();

function read(key: string): Saved[] {
  const parse = (storage: Storage) => JSON.parse(storage.getItem(key) ?? "") as Saved | null;
  const saved = withStorage("localStorage", parse);
  return saved?.token ? [saved] : [];
}

/** The latest first. */
export function savedGames(): Saved[] {
  const keys = withStorage("localStorage", (storage) => Object.keys(storage)) ?? [];
  const kept = keys.filter((key) => key.startsWith(PREFIX)).flatMap(read);
  const all = new Map([...inMemory, ...kept.map((it) => [it.game, it] as const)]);
  return [...all.values()].sort((a, b) => b.playedAt - a.playedAt);
}

export const savedGame = (game: string): Saved | undefined =>
  read(PREFIX + game)[0] ?? inMemory.get(game);

function write(saved: Saved): void {
  inMemory.set(saved.game, saved);
  withStorage("localStorage", (it) => it.setItem(PREFIX + saved.game, JSON.stringify(saved)));
}

export function save({ token, view }: Reply): void {
  write({
    game: view.game,
    token,
    case: view.case,
    day: view.day,
    title: view.story.title,
    difficulty: view.brief.difficulty,
    questionsLeft: view.questions_left,
    solved: view.ending?.solved ?? null,
    briefed: savedGame(view.game)?.briefed ?? false,
    playedAt: Date.now(),
  });
}

export function markBriefed(game: string): void {
  const saved = savedGame(game);
  if (saved) write({ ...saved, briefed: true });
}

export function forget(game: string): void {
  inMemory.delete(game);
  withStorage("localStorage", (storage) => storage.removeItem(PREFIX + game));
}
