/** Which screen is shown. The address decides, so a reload and Back need nothing more. */
import { batch, signal } from "@preact/signals";
import { adoptArt } from "../../art/theme";
import type { CaseLobby } from "../../protocol";
import { language } from "../../words/catalogue";
import { adoptMessages, loadMessages } from "../../words/loading";
import { getLobby, post } from "./api";
import { game, play, refusal } from "./game";
import { forget, savedGame, savedGames } from "./saved";
import type { Difficulty, Reply } from "./types";

type Screen = { name: "opening" | "making" | "lobby" | "game" } | { name: "join"; game: string };

export const screen = signal<Screen>({ name: "opening" });
export const house = signal<CaseLobby | null>(null);

let shown = new AbortController();
let serversLanguage = "";

export function linkTo(query: { game: string } | { case: string } | null): string {
  const search = query ? `?${new URLSearchParams(query)}` : "";
  return location.origin + location.pathname + search;
}

export function followAddress(): void {
  serversLanguage = language();
  addEventListener("popstate", () => void open());
  void open();
}

export function go(link: string): void {
  history.pushState(null, "", link);
  void open();
}

export async function start(which: { today: true } | { difficulty: Difficulty }): Promise<void> {
  history.pushState(null, "", linkTo(null));
  await begin(which, leaveFor("making"));
}

export async function join(id: string, name: string): Promise<void> {
  const stop = shown.signal;
  const answer = await post("join", { game: id, name: name.trim() || null }, stop);
  if (answer?.ok) await show(answer, stop);
  else if (answer) refusal.value = answer.message;
}

/** Ends whatever the last screen was waiting for. */
function leaveFor(name: "opening" | "making"): AbortSignal {
  shown.abort();
  shown = new AbortController();
  batch(() => {
    screen.value = { name };
    game.value = refusal.value = null;
  });
  scrollTo(0, 0);
  return shown.signal;
}

async function open(): Promise<void> {
  const [stop, query] = [leaveFor("opening"), new URLSearchParams(location.search)];
  const [id, code] = [query.get("game"), query.get("case")];
  const saved = id ? savedGame(id) : savedGames().find((it) => it.case === code);
  if (saved) {
    const answer = await post("look", { token: saved.token }, stop);
    if (!answer) return;
    if (answer.ok) return show(answer, stop);
    if (answer.code !== "bad_token") return backToLobby(answer.message, stop);
    forget(saved.game);
    if (id) return backToLobby(answer.message, stop);
  }
  if (id) await showHouse({ name: "join", game: id }, stop);
  else if (code) await begin({ case: code }, stop);
  else await showHouse({ name: "lobby" }, stop);
}

async function begin(body: object, stop: AbortSignal): Promise<void> {
  const answer = await post("start", body, stop);
  if (answer?.ok) await show(answer, stop);
  else if (answer) await backToLobby(answer.message, stop);
}

async function backToLobby(why: string, stop: AbortSignal): Promise<void> {
  history.replaceState(null, "", linkTo(null));
  refusal.value = why;
  await showHouse({ name: "lobby" }, stop);
}

async function showHouse(next: Screen, stop: AbortSignal): Promise<void> {
  if (language() !== serversLanguage) await loadMessages();
  const answer = await getLobby(stop);
  if (!answer) return;
  if (!answer.ok) return void (refusal.value = answer.message);
  adoptArt(answer.art);
  house.value = answer;
  screen.value = next;
}

async function show(reply: Reply, stop: AbortSignal): Promise<void> {
  const { story, game: id } = reply.view;
  if (story.language !== language()) await adoptMessages({ ...story, messages: {} });
  if (stop.aborted) return;
  history.replaceState(null, "", linkTo({ game: id }));
  adoptArt(story.art);
  batch(() => {
    refusal.value = null;
    play(reply, stop);
    screen.value = { name: "game" };
  });
}
