/** Notices when the page's server stops answering, and in a cluster moves the page to another. */
import { useEffect } from "preact/hooks";
import { checked, HOME } from "../net/servers";
import { abortAfter } from "../net/timeout";
import type { Answers } from "./answers";
import { call, setTrouble, WORLD, worldLink } from "./api";
import { key } from "./key";

const CHECK_MS = 1000;
const PATIENCE_MS = 4000;
/** One failure may be a proxy's, or the network's. */
const FAILURES = 2;

/** The world on show, which a move must name, as each server has a default of its own. */
export const shown = { world: WORLD };

/** Each address has a storage of its own, so the key goes along as it does in a link. */
function moveTo(server: string): void {
  const place = new URLSearchParams(location.hash.slice(1));
  place.set("key", key.value);
  const query = shown.world && worldLink(shown.world);
  location.replace(`${server}operator${query}#${place.toString()}`);
}

/** The page's content policy bars it from asking a server that joined after it was loaded. */
async function mayServe(server: string): Promise<boolean> {
  let barred = false;
  const note = ({ blockedURI }: SecurityPolicyViolationEvent) => {
    barred ||= new URL(server).origin === new URL(blockedURI, HOME).origin;
  };
  addEventListener("securitypolicyviolation", note);
  const health = await fetch(`${server}healthz`, { signal: abortAfter(PATIENCE_MS) }).catch(
    () => null,
  );
  // The browser tells of a violation a moment after the request fails.
  if (!health) await pause(100);
  removeEventListener("securitypolicyviolation", note);
  return health?.ok ?? barred;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function watch(stopped: AbortSignal): Promise<void> {
  let others: string[] = [];
  let failures = 0;
  while (!stopped.aborted) {
    try {
      const reply = await call("servers", { signal: abortAfter(PATIENCE_MS) });
      const urls = (reply as Answers["servers"]).servers.flatMap((url) => checked(url) ?? []);
      others = urls.filter((url) => url !== HOME);
      failures = 0;
      setTrouble(stopped, "");
    } catch (error) {
      setTrouble(stopped, (error as Error).message);
      for (const server of ++failures < FAILURES ? [] : others) {
        if (!(await mayServe(server))) continue;
        moveTo(server);
        return;
      }
    }
    await pause(CHECK_MS);
  }
  setTrouble(stopped, "");
}

export function useFailover(): void {
  useEffect(() => {
    const stop = new AbortController();
    void watch(stop.signal);
    return () => stop.abort();
  }, []);
}
