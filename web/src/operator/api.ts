import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answers } from "./answers";

const STORED = `overheard-operator:${location.pathname}`;
const RETRY_MS = 2000;

export const key = signal("");
export const keyRefused = signal(false);
/** Empty for the server's default. */
export const worldId = signal(new URLSearchParams(location.search).get("world") ?? "");
/** How much of the log has been read, while the server is still catching up with it. */
export const progress = signal<number | null>(null);
export const trouble = signal("");

/** Kept for this tab alone, so that a refresh does not ask again. */
export function keepKey(value: string): void {
  key.value = value;
  try {
    sessionStorage.setItem(STORED, value);
  } catch {
    // With storage blocked, the key lasts until the page is left.
  }
}

export function takeKeyFromAddress(): void {
  const given = new URLSearchParams(location.hash.slice(1)).get("key");
  if (given !== null) {
    history.replaceState(null, "", location.pathname + location.search);
    keepKey(given);
    return;
  }
  try {
    key.value ||= sessionStorage.getItem(STORED) ?? "";
  } catch {
    // The form asks for it.
  }
}

function refuseKey(used: string): Error {
  // A late refusal of an old key says nothing of the one given since.
  if (used && used === key.value) {
    keyRefused.value = true;
    keepKey("");
  }
  return new Error("");
}

/** An order that ends in this may have been carried out even so. */
export class Unanswered extends Error {}

/** Null for a 404, if the thing asked for `mayLack`. */
async function call(path: string, body?: object, mayLack = false): Promise<object | null> {
  const used = key.value;
  if (!/^[ -~]+$/.test(used)) throw refuseKey(used);
  let response: Response;
  let reply: { ok: boolean; message?: string };
  try {
    response = await fetch(`api/operator/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${used}` },
      body: body && JSON.stringify(body),
    });
    if (mayLack && response.status === 404) return null;
    reply = (await response.json()) as typeof reply;
  } catch {
    throw new Unanswered("The server is not answering.");
  }
  if (response.status === 401) throw refuseKey(used);
  if (response.status === 504) throw new Unanswered(reply.message);
  if (!reply.ok) throw new Error(reply.message);
  return reply;
}

export const order = (what: string, details: object = {}): Promise<unknown> =>
  call(what, { world: worldId.value || null, ...details });

type Parameters = Record<string, string | number | boolean | null | undefined>;

function address(name: string, parameters: Parameters): string {
  const given = Object.entries<Parameters[string]>({ world: worldId.value, ...parameters }).flatMap(
    ([field, value]) => (value || value === 0 ? [[field, String(value)]] : []),
  );
  return `${name}?${new URLSearchParams(given).toString()}`;
}

/**
 * The latest answer, asked for again whenever the parameters or `beat` change. One request is out
 * at a time, so dragging the timeline skips moments and does not queue them. It is null for the
 * `status` of a world that has ended, and for the `study` of a server that runs none.
 */
export function useAnswer<Name extends keyof Answers>(
  name: Name,
  parameters: Parameters | null,
  beat = 0,
): Answers[Name] | null | undefined {
  const [answer, setAnswer] = useState<Answers[Name] | null>();
  const line = useRef({ wanted: "", stale: false, busy: false }).current;
  const path = parameters ? address(name, parameters) : "";

  async function pump(): Promise<void> {
    line.busy = true;
    while (line.stale && line.wanted) {
      line.stale = false;
      try {
        const reply = await call(line.wanted, undefined, name === "status" || name === "study");
        trouble.value = "";
        if (reply && "reading" in reply) {
          progress.value = reply.reading as number;
          line.stale = true;
        } else {
          if (name !== "status") progress.value = null;
          setAnswer(reply as Answers[Name] | null);
        }
      } catch (error) {
        trouble.value = (error as Error).message;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        line.stale = true;
      }
    }
    line.busy = false;
  }

  useEffect(() => {
    line.wanted = path;
    line.stale = true;
    if (!line.busy) void pump();
    return () => {
      line.wanted = "";
    };
  }, [path, beat]);
  return answer;
}
