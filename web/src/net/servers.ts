/** The servers of a cluster that the page has heard of, and moving to one when its own is gone. */

import { abortAfter } from "../util";

/** Where the page came from. Every address here ends in a slash. */
export const HOME = new URL(".", location.href).href;

const CARRIED = "#carried=";
const PROBE_MS = 3000;
/** A move reloads the page, so it waits until nothing is being typed, read or raced. */
const IN_USE =
  "textarea:focus, input:focus:not([type=radio], [type=checkbox]), dialog[open], section.match";

/** Passwords and tokens go there, so a page that came by HTTPS stays with it. */
export function safeServerUrl(url: string | undefined): string | null {
  try {
    const { protocol, origin, pathname } = new URL(url ?? "");
    const allowed = protocol === "https:" || protocol === location.protocol;
    return allowed ? origin + pathname.replace(/\/?$/, "/") : null;
  } catch {
    return null;
  }
}

class Servers {
  /** Null until a reply has shown that there is a cluster. */
  private live: string[] | null = null;
  private underWay = 0;
  private moving = false;
  /** What the page takes along, as each address has a storage of its own. */
  toCarry: () => unknown = () => null;
  /** The world to ask for after a move, as each server has a default of its own. */
  world: () => string | undefined = () => undefined;

  constructor() {
    // The page may only reach the servers that there were when it was loaded.
    addEventListener("securitypolicyviolation", ({ blockedURI }) => {
      const blocked = safeServerUrl(blockedURI.replace(/^ws/, "http"));
      const server = this.urls.find((url) => blocked?.startsWith(url));
      if (server && server !== HOME) this.move(server);
    });
  }

  get clustered(): boolean {
    return this.live !== null;
  }

  /** The page's own address stays, as it may be a load balancer's. */
  get urls(): string[] {
    return [...new Set([...(this.live ?? []), HOME])];
  }

  learn(reply: { ok: boolean; servers?: string[]; code?: string; url?: string }): void {
    const redirect = reply.code === "moved" && safeServerUrl(reply.url);
    if (reply.servers) this.live = reply.servers.flatMap((url) => safeServerUrl(url) ?? []);
    else if (redirect) this.live = [...new Set([...(this.live ?? []), redirect])];
  }

  /** The page does not move while this is under way. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    this.underWay++;
    try {
      return await work();
    } finally {
      this.underWay--;
    }
  }

  /** `server` has just answered. If the page's own is gone, a reload would fail: so move there. */
  async settleAt(server: string): Promise<void> {
    if (server === HOME) return;
    const home = await fetch("healthz", { signal: abortAfter(PROBE_MS) }).catch(() => null);
    if (home?.ok || home?.status === 503) return;
    if (!this.underWay && !document.querySelector(IN_USE)) this.move(server);
  }

  private move(server: string): void {
    if (this.moving) return;
    this.moving = true;
    const carried = encodeURIComponent(JSON.stringify(this.toCarry()));
    const world = this.world();
    const search = world ? `?world=${encodeURIComponent(world)}` : location.search;
    location.replace(server + search + CARRIED + carried + location.hash.replace("#", "&"));
  }
}

export const servers = new Servers();

/** What the page packed before it moved here, if it did. */
export function takeCarried(): unknown {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(CARRIED)) return null;
  const [carried = "", ...place] = hash.slice(CARRIED.length).split("&");
  history.replaceState(null, "", pathname + search + (place.length ? `#${place.join("&")}` : ""));
  try {
    return JSON.parse(decodeURIComponent(carried));
  } catch {
    return null;
  }
}

/** The search for whoever will answer: where one was sent, or else each server in turn. */
export class ServerRotation {
  at = HOME;
  private left: string[] = [];

  next(redirect: string | null = null): void {
    const { urls } = servers;
    this.left = [...this.left.filter((url) => url !== this.at && urls.includes(url)), this.at];
    this.at = redirect ?? urls.find((url) => !this.left.includes(url)) ?? this.left[0] ?? HOME;
  }
}
