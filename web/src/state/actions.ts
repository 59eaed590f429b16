import { signal } from "@preact/signals";
import type { Mirror } from "../mirror/mirror";
import { actionId, type Connection, UNREACHABLE } from "../net/connection";
import type { Action, Option } from "../protocol";
import { attemptOutcome } from "../words/attempts";
import type { Notices } from "./notices";
import { until } from "./until";

/** An action of the protocol, or a scenario's own. */
export type AnyAction = Action | Option["action"];

/**
 * Sends a character's actions. One that is on its way is not sent a second time. One that is asked
 * for while the connection is stalled waits here, where it can still be cancelled.
 */
export class Actions {
  private readonly pending = signal(new Map<string, Promise<boolean>>());
  private readonly cancellations = signal(0);
  private unanswered = 0;

  constructor(
    private readonly connection: Connection,
    private readonly mirror: Mirror,
    private readonly notices: Notices,
  ) {}

  get stalled(): boolean {
    return this.connection.stalls.stalled.value;
  }

  /** Whether an action has left the page, and so cannot be cancelled, and has no reply yet. */
  get underWay(): boolean {
    return this.unanswered > 0;
  }

  isPending(action: AnyAction): boolean {
    return this.pending.value.has(JSON.stringify(action));
  }

  /** Resolves to whether the server accepted it. A refusal becomes a notice, unless `quiet`. */
  send(action: AnyAction, quiet = false): Promise<boolean> {
    const key = JSON.stringify(action);
    const sent = this.pending.peek().get(key);
    if (sent) return sent;
    const reply = this.request(action, quiet).finally(() => {
      this.pending.value = new Map([...this.pending.peek()].filter(([other]) => other !== key));
    });
    this.pending.value = new Map(this.pending.peek()).set(key, reply);
    return reply;
  }

  /** Drops what has not left the page. */
  cancel(): void {
    this.cancellations.value++;
  }

  /** Waits out a stall. False if what was waiting is cancelled meanwhile. */
  private async ready(): Promise<boolean> {
    const before = this.cancellations.peek();
    await until(() => !this.stalled || this.cancellations.value !== before);
    return this.cancellations.peek() === before;
  }

  private async request(action: AnyAction, quiet: boolean): Promise<boolean> {
    const { mirror, notices } = this;
    if (!quiet) notices.clearReplies();
    if (this.stalled && !(await this.ready())) return false;
    this.unanswered++;
    const request = { agent: mirror.me, id: actionId(), action: { ...action } };
    const reply = await this.connection.request("act", request);
    this.unanswered--;
    // The page says already that it is offline.
    if (quiet || reply === UNREACHABLE) return reply.ok;
    if (!reply.ok) notices.reply("bad", reply.message);
    else if (typeof reply.succeeded === "boolean") {
      const outcome = attemptOutcome(mirror, request.action, reply.succeeded);
      notices.reply(reply.succeeded ? "good" : "bad", outcome);
    }
    return reply.ok;
  }
}
