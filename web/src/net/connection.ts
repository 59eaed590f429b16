import { io, type Socket } from "socket.io-client";
import type * as p from "../protocol";
import { abortAfter } from "../util";
import { t } from "../words/catalogue";
import { COMPACT, type Entry, Expander } from "./compact";
import { HOME, safeServerUrl, ServerRotation, servers } from "./servers";
import { StallWatch } from "./stallWatch";

interface Requests {
  join: [p.JoinRequest, p.Joined];
  act: [p.ActRequest, p.Acted];
  game_move: [p.GameMoveRequest, { ok: true }];
  facts: [p.FactsRequest, p.Page];
  options: [p.OptionsRequest, p.Options];
  report: [p.ReportRequest, { ok: true }];
  logout: [p.LogoutRequest, { ok: true }];
  servers: [p.ServersRequest, p.Servers];
}

interface Listener {
  up(): void;
  down(): void;
  updates(updates: p.Update[]): void;
}

const REPLY_MS = 15_000;
/** Socket.IO's type of packet for a reply. It counts even if its request has been given up on. */
const ACK = 3;
/** A frozen server accepts a connection and says nothing, and there are others to try. */
const CONNECT_MS = 5000;
const NEXT_TRY_MS = 500;
/** This many tries of an outage follow `moved` at once. Later ones wait, as after any failure. */
const HOPS = 4;
/** Servers join a cluster later too, and one of those may be the only one left. */
const SERVER_LIST_MS = 10_000;
/** How long a change of servers may take. An older click is not sent again. */
export const FAILOVER_MS = 45_000;

/** It is worded when it is read, since no catalogue is here yet. */
const lost = (id: string): p.Refusal => ({
  ok: false,
  code: "disconnected",
  get message() {
    return t(id);
  },
});
export const UNREACHABLE = lost("page-unreachable");
const UNANSWERED = lost("page-unanswered");

function socketTo(server: string): Socket {
  const { origin, pathname } = new URL("socket.io", server);
  return io(origin, {
    path: pathname,
    query: COMPACT,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    autoConnect: false,
    forceNew: true,
    ...(servers.clustered && { reconnection: false, timeout: CONNECT_MS }),
  });
}

/** The socket, with typed requests. From `open` until `close` it reconnects, or follows its world. */
export class Connection {
  readonly stalls = new StallWatch();
  private socket: Socket | null = null;
  private readonly route = new ServerRotation();
  private hops = 0;
  /** What the first server called the world. Each server has a default of its own. */
  private worldName: string | undefined;
  /** The next try, or else the next request for the list of servers. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private opened = false;
  /** Actions that went unanswered, in order. Each is told whether the player got back in. */
  private readonly held: ((back: boolean) => void)[] = [];

  constructor(private readonly listener: Listener) {}

  /** Describes the world. In a cluster this also finds the server to `open`. */
  async about(wanted: string | null): Promise<p.About | p.Refusal> {
    for (let hop = 0; ; hop++) {
      const { at } = this.route;
      const world = wanted ?? this.worldName ?? null;
      const reply = await (at === HOME ? fetchAbout(world) : askAbout(at, world));
      servers.learn(reply);
      this.worldName ??= reply.world;
      if (reply.ok || !servers.clustered) return reply;
      this.route.next(safeServerUrl(reply.url));
      if (reply.code !== "moved") return reply;
      if (hop === HOPS) return UNREACHABLE;
    }
  }

  open(): void {
    this.opened = true;
    if (this.socket) return;
    clearTimeout(this.timer);
    const socket = (this.socket = socketTo(this.route.at));
    const down = () => {
      if (servers.clustered) this.moveOn(null);
      this.listener.down();
      this.stalls.stop();
    };
    const expander = new Expander();
    // A view must be seen before the next packet, and a request's promise is settled later.
    socket.io.on("packet", ({ type, data }: { type: number; data?: Partial<p.Joined>[] }) => {
      if (type !== ACK) return;
      this.stalls.answered();
      if (data?.[0]?.token && data[0].view) expander.see(data[0].view);
    });
    socket.on("connect", () => this.listener.up());
    socket.on("changes", (entries: Entry[]) => this.listener.updates(expander.expand(entries)));
    socket.on("connect_error", down);
    socket.on("disconnect", (reason) => {
      // The library holds back what is sent on a connection that has silently died.
      socket.sendBuffer = [];
      // The library reconnects by itself after every other reason.
      if (reason === "io server disconnect" && !servers.clustered) socket.connect();
      down();
    });
    socket.connect();
  }

  close(): void {
    this.opened = false;
    this.hangUp();
    for (const tell of this.held.splice(0)) tell(false);
  }

  /** The player is in, or back in. */
  joined(): void {
    this.hops = 0;
    this.stalls.start(() => void this.ask("servers", {}));
    for (const tell of this.held.splice(0)) tell(true);
    if (servers.clustered) this.refreshServerList(NEXT_TRY_MS);
  }

  /** Never throws, and never queues: a click made while offline must not fire later. */
  async request<E extends keyof Requests>(
    event: E,
    body: Requests[E][0],
  ): Promise<Requests[E][1] | p.Refusal> {
    if (event !== "act" || !servers.clustered) return this.ask(event, body);
    // An action keeps its id, so one that the last server did store is not done twice.
    return servers.during(async () => {
      const until = performance.now() + FAILOVER_MS;
      let reply = await this.ask(event, body);
      if (reply === UNREACHABLE) return reply;
      while (!reply.ok && ["disconnected", "unavailable"].includes(reply.code) && this.opened) {
        const back = await new Promise<boolean>((tell) => {
          this.held.push(tell);
          setTimeout(() => tell(false), until - performance.now());
        });
        if (!back) return UNANSWERED;
        reply = await this.ask(event, body);
      }
      return reply;
    });
  }

  private async ask<E extends keyof Requests>(
    event: E,
    body: Requests[E][0],
  ): Promise<Requests[E][1] | p.Refusal> {
    const { socket } = this;
    if (!socket?.connected) return UNREACHABLE;
    // A token that named no world would open its own, which may not be the one described.
    const world = event === "join" && this.worldName;
    this.stalls.asked();
    // An action stays pending while it can still arrive, or a second press would do it twice.
    const noTimeout = event === "act" && !servers.clustered;
    const reply = (await (noTimeout ? socket : socket.timeout(REPLY_MS))
      .emitWithAck(event, world ? { ...body, world } : body)
      .catch(() => UNANSWERED)) as Requests[keyof Requests][1] | p.Refusal;
    servers.learn(reply);
    const wrongServer = !reply.ok && ["moved", "unavailable", "disconnected"].includes(reply.code);
    if (wrongServer && servers.clustered && socket === this.socket) {
      this.moveOn(safeServerUrl(reply.url));
      this.listener.down();
    }
    return reply;
  }

  private moveOn(redirect: string | null): void {
    this.hangUp();
    this.route.next(redirect);
    this.timer = setTimeout(() => this.open(), redirect && this.hops++ < HOPS ? 0 : NEXT_TRY_MS);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.socket?.off().disconnect();
    this.socket = null;
    this.stalls.stop();
  }

  private refreshServerList(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.refreshServerList(SERVER_LIST_MS);
      void this.ask("servers", {}).then(({ ok }) => {
        if (ok) void servers.settleAt(this.route.at);
      });
    }, ms);
  }
}

async function fetchAbout(world: string | null): Promise<p.About | p.Refusal> {
  const query = world ? `?world=${encodeURIComponent(world)}` : "";
  const signal = servers.clustered ? abortAfter(CONNECT_MS) : null;
  try {
    return (await (await fetch(`api/about${query}`, { signal })).json()) as p.About | p.Refusal;
  } catch {
    return UNREACHABLE;
  }
}

/** Another server's replies are open to the page only on a socket. */
function askAbout(server: string, world: string | null): Promise<p.About | p.Refusal> {
  const socket = socketTo(server).connect();
  return new Promise<p.About | p.Refusal>((resolve, reject) => {
    socket.on("connect_error", reject);
    socket.timeout(REPLY_MS).emitWithAck("about", { world }).then(resolve, reject);
  })
    .catch(() => UNREACHABLE)
    .finally(() => socket.disconnect());
}

/** `crypto.randomUUID` is missing on plain HTTP, which a server on a local network speaks. */
export const actionId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
