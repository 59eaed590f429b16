import { signal } from "@preact/signals";
import { actionId, type Link } from "../net/link";
import type { Deed, Player } from "./player";

/** Sends a character's actions. One that is on its way is not sent a second time. */
export class Actions {
  private readonly pending = signal(new Map<string, Promise<boolean>>());

  constructor(
    private readonly player: Player,
    private readonly link: Link,
  ) {}

  isPending(action: Deed): boolean {
    return this.pending.value.has(JSON.stringify(action));
  }

  /** Resolves to whether the server accepted the action. A refusal becomes a notice. */
  send(action: Deed): Promise<boolean> {
    const key = JSON.stringify(action);
    const sent = this.pending.peek().get(key);
    if (sent) return sent;
    const reply = this.request(action).finally(() => {
      this.pending.value = new Map([...this.pending.peek()].filter(([other]) => other !== key));
    });
    this.pending.value = new Map(this.pending.peek()).set(key, reply);
    return reply;
  }

  private async request(action: Deed): Promise<boolean> {
    const { mirror, notices } = this.player;
    notices.clearReplies();
    const request = { agent: mirror.me, id: actionId(), action: { ...action } };
    const reply = await this.link.request("act", request);
    if (!reply.ok) notices.reply("bad", reply.message);
    else if (reply.succeeded === false) notices.reply("bad", "You tried, and it failed.");
    else if (reply.succeeded) notices.reply("good", "It worked.");
    return reply.ok;
  }
}
