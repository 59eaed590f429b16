import { computed, signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { abortAfter, sleep } from "../util";
import { key, refuseKey } from "./key";
import type { Replies } from "./replies";

const RETRY_MS = 2000;
/** For a connection that died unnoticed. An arcade game's first replay may compile its engine. */
const QUERY_MS = 120_000;
/** Longer than a server waits for a world's owner. */
const ORDER_MS = 15_000;

/** Empty for the server's default. Another world is another load of the page. */
export const WORLD = new URLSearchParams(location.search).get("world") ?? "";
export const worldLink = (world: string): string => `?world=${encodeURIComponent(world)}`;
/** How much of the log has been read, while the server is still catching up with it. */
export const progress = signal<number | null>(null);

const queryErrors = signal(new Map<object, string>());
/** Why some of the page may be out of date. */
export const queryError = computed(() => [...queryErrors.value.values()][0] ?? "");

/** Each asker has its own, so that one's answer does not hide another's failure. "" clears it. */
export function setQueryError(asker: object, message: string): void {
  if ((queryErrors.peek().get(asker) ?? "") === message) return;
  const next = new Map(queryErrors.peek());
  if (message) next.set(asker, message);
  else next.delete(asker);
  queryErrors.value = next;
}

/** An order that ends in this may have been carried out even so. */
export class Unanswered extends Error {}
/** Asking again would not help. */
class NoSuchThing extends Error {}

export async function call(path: string, init: RequestInit = {}): Promise<object> {
  const used = key.value;
  if (!/^[ -~]+$/.test(used)) throw refuseKey(used);
  const headers = { Authorization: `Bearer ${used}` };
  const response = await fetch(`api/operator/${path}`, { ...init, headers }).catch(() => null);
  const reply = (await response?.json().catch(() => null)) as {
    ok: boolean;
    message?: string;
  } | null;
  const status = response?.status;
  if (status === 400 || status === 404) throw new NoSuchThing(reply?.message);
  if (!reply) throw new Unanswered("The server is not answering.");
  if (status === 401) throw refuseKey(used);
  if (status === 504) throw new Unanswered(reply.message);
  if (!reply.ok) throw new Error(reply.message);
  return reply;
}

export function order(what: string, details: object): Promise<unknown> {
  const body = JSON.stringify({ world: WORLD || null, ...details });
  return call(what, { method: "POST", body, signal: abortAfter(ORDER_MS) });
}

type Parameters = Record<string, string | number | boolean | null | undefined>;

function address(name: string, parameters: Parameters): string {
  const given = Object.entries<Parameters[string]>({ world: WORLD, ...parameters }).flatMap(
    ([field, value]) => (value || value === 0 ? [[field, String(value)]] : []),
  );
  return `${name}?${new URLSearchParams(given).toString()}`;
}

/**
 * The latest reply, asked for again whenever the parameters or `refreshes` change. One request is
 * out at a time, so dragging the timeline skips moments and does not queue them. Null for no such
 * thing: an id from another world, the `status` of one that has ended, or a town's `study`.
 */
export function useQuery<Name extends keyof Replies>(
  name: Name,
  parameters: Parameters | null,
  refreshes = 0,
): Replies[Name] | null | undefined {
  const [answer, setAnswer] = useState<Replies[Name] | null>();
  const request = useRef({ wanted: "", stale: false, busy: false }).current;
  const path = parameters ? address(name, parameters) : "";

  async function fetchLatest(): Promise<void> {
    request.busy = true;
    while (request.stale && request.wanted) {
      request.stale = false;
      try {
        const reply = await call(request.wanted, { signal: abortAfter(QUERY_MS) }).catch(
          (error: unknown) => {
            if (error instanceof NoSuchThing) return null;
            throw error;
          },
        );
        setQueryError(request, "");
        if (reply && "reading" in reply) {
          progress.value = reply.reading as number;
          request.stale = true;
        } else {
          setAnswer(reply as Replies[Name] | null);
        }
      } catch (error) {
        setQueryError(request, (error as Error).message);
        await sleep(RETRY_MS);
        request.stale = true;
      }
    }
    setQueryError(request, "");
    request.busy = false;
  }

  useEffect(() => {
    request.wanted = path;
    request.stale = true;
    if (!request.busy) void fetchLatest();
    return () => {
      request.wanted = "";
    };
  }, [path, refreshes]);
  return answer;
}
