import { io } from "socket.io-client";
import type * as p from "../protocol";

interface Events {
  join: [p.JoinRequest, p.Joined];
  look: [p.LookRequest, p.Looked];
  act: [p.ActRequest, p.Acted];
  game_move: [p.GameMoveRequest, { ok: true }];
  facts: [p.FactsRequest, p.Page];
  options: [p.OptionsRequest, p.Options];
  report: [{ agent: string; target: string; quote: string }, { ok: true }];
  logout: [p.LogoutRequest, { ok: true }];
}

interface Listener {
  up(): void;
  down(): void;
  updates(updates: p.Update[]): void;
}

const REPLY_MS = 15_000;

const lost = (message: string): p.Refusal => ({ ok: false, code: "disconnected", message });
export const UNREACHABLE = lost("The server cannot be reached. Try again in a moment.");
const UNANSWERED = lost("The server did not answer, so that may not have happened.");

/** The socket, with typed requests. It reconnects from `open` until `close`. */
export class Link {
  private readonly socket = io({
    path: new URL("socket.io", location.href).pathname,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    autoConnect: false,
  });

  constructor(listener: Listener) {
    this.socket.on("connect", () => listener.up());
    this.socket.on("update", (updates: p.Update[]) => listener.updates(updates));
    this.socket.on("connect_error", () => listener.down());
    this.socket.on("disconnect", (reason) => {
      // The library holds back what is sent on a connection that has silently died.
      this.socket.sendBuffer = [];
      if (reason === "io client disconnect") return;
      // The library reconnects by itself after every other reason.
      if (reason === "io server disconnect") this.socket.connect();
      listener.down();
    });
  }

  open(): void {
    this.socket.connect();
  }

  close(): void {
    this.socket.disconnect();
  }

  /** Never throws, and never queues: a click made while offline must not fire later. */
  async request<E extends keyof Events>(
    event: E,
    body: Events[E][0],
  ): Promise<Events[E][1] | p.Refusal> {
    if (!this.socket.connected) return UNREACHABLE;
    try {
      return (await this.socket.timeout(REPLY_MS).emitWithAck(event, body)) as Events[E][1];
    } catch {
      return UNANSWERED;
    }
  }
}

export async function fetchAbout(world: string | null): Promise<p.About | p.Refusal> {
  const query = world ? `?world=${encodeURIComponent(world)}` : "";
  try {
    return (await (await fetch(`api/about${query}`)).json()) as p.About | p.Refusal;
  } catch {
    return UNREACHABLE;
  }
}

/** `crypto.randomUUID` is missing on plain HTTP, which a server on a local network speaks. */
export const actionId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
