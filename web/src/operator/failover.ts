/** Notices when the page's server stops answering, and in a cluster moves the page to another. */
import { useEffect } from "preact/hooks";
import { HOME, safeServerUrl } from "../net/servers";
import { abortAfter, sleep } from "../util";
import { call, setQueryError, WORLD, worldLink } from "./api";
import { key } from "./key";
import type { Replies } from "./replies";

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
  if (!health) await sleep(100);
  removeEventListener("securitypolicyviolation", note);
  return health?.ok ?? barred;
}

async function watch(stopped: AbortSignal): Promise<void> {
  let others: string[] = [];
  let failures = 0;
  while (!stopped.aborted) {
    try {
      const reply = await call("servers", { signal: abortAfter(PATIENCE_MS) });
      const urls = (reply as Replies["servers"]).servers.flatMap((url) => safeServerUrl(url) ?? []);
      others = urls.filter((url) => url !== HOME);
      failures = 0;
      setQueryError(stopped, "");
    } catch (error) {
      setQueryError(stopped, (error as Error).message);
      for (const server of ++failures < FAILURES ? [] : others) {
        if (!(await mayServe(server))) continue;
        moveTo(server);
        return;
      }
    }
    await sleep(CHECK_MS);
  }
  setQueryError(stopped, "");
}

export function useFailover(): void {
  useEffect(() => {
    const stop = new AbortController();
    void watch(stop.signal);
    return () => stop.abort();
  }, []);
}
