/** Requests to the server, which are sent again until it answers. */
import { signal } from "@preact/signals";
import type { CaseLobby, Refusal } from "../../protocol";
import { sleep } from "../../util";
import type { Reply } from "./types";

const RETRY_MS = 1000;
/** Longer than the server holds a `look`. */
const PATIENCE_MS = 35_000;
/** A new case may wait its turn to be made. */
const START_PATIENCE_MS = 180_000;

export const online = signal(true);

/** Null if no answer of the server's came, though a proxy's may have. */
async function once(name: string, body: object | null, stop: AbortSignal): Promise<object | null> {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, name === "start" ? START_PATIENCE_MS : PATIENCE_MS);
  stop.addEventListener("abort", abort);
  try {
    const headers = { "Content-Type": "application/json" };
    const sent = body && { method: "POST", headers, body: JSON.stringify(body) };
    const response = await fetch(`api/case/${name}`, { ...sent, signal: attempt.signal });
    const answer = (await response.json()) as object;
    return "ok" in answer ? answer : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}

/** Null once it is stopped. */
async function request(name: string, body: object | null, stop: AbortSignal) {
  const isStopped = () => stop.aborted;
  while (!isStopped()) {
    const answer = await once(name, body, stop);
    if (isStopped()) break;
    online.value = !!answer;
    if (answer) return answer;
    // A look that waits for news would not show that the server is back.
    body &&= { ...body, after: undefined };
    await sleep(RETRY_MS);
  }
  return null;
}

export const post = (name: string, body: object, stop: AbortSignal) =>
  request(name, body, stop) as Promise<Reply | Refusal | null>;

export const getLobby = (stop: AbortSignal) =>
  request("lobby", null, stop) as Promise<CaseLobby | Refusal | null>;
