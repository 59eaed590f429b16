/** The game on the screen: the detective's moves, and those of friends. */
import { signal } from "@preact/signals";
import { sleep } from "../../util";
import { post } from "./api";
import { save } from "./saved";
import type { Pair, Reply } from "./types";

interface Moves {
  ask: { suspect: string; time: number };
  search_room: { room: string };
  search_suspect: { suspect: string };
  pin: { clues: Pair; pinned: boolean };
  clear: { suspect: string; cleared: boolean };
  accuse: { suspect: string; evidence: string[] };
}

const REFUSED_PAUSE_MS = 3000;

export const game = signal<Reply | null>(null);
/** The server's words for the last thing that it would not do. */
export const refusal = signal<string | null>(null);

let playing = AbortSignal.abort();

/** Shows this game, and keeps it up to date until `stop`. */
export function play(first: Reply, stop: AbortSignal): void {
  playing = stop;
  game.value = first;
  save(first);
  void watch(stop);
}

export async function act<K extends keyof Moves>(name: K, move: Moves[K]): Promise<void> {
  refusal.value = null;
  const answer = await post(name, { ...move, token: game.peek()?.token }, playing);
  if (answer?.ok) adopt(answer);
  else if (answer) refusal.value = answer.message;
}

function adopt(reply: Reply): void {
  // Replies can overtake each other.
  if (reply.view.version <= (game.peek()?.view.version ?? 0)) return;
  game.value = reply;
  save(reply);
}

async function watch(stop: AbortSignal): Promise<void> {
  for (let now = game.peek(); now && !now.view.ending; now = game.peek()) {
    await inSight();
    const answer = await post("look", { token: now.token, after: now.view.version }, stop);
    if (!answer) return;
    if (answer.ok) adopt(answer);
    else if (answer.code === "bad_token") return void (refusal.value = answer.message);
    else await sleep(REFUSED_PAUSE_MS);
  }
}

/** A browser allows a host six connections, which tabs in the background must not use up. */
async function inSight(): Promise<void> {
  if (!document.hidden) return;
  await new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));
}
