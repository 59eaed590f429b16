import { signal, type Signal } from "@preact/signals";
import { actionId, type Link } from "../net/link";
import type { Action, FactCopy, Option, Pattern, Update, View } from "../protocol";
import { talksTo, type Mirror } from "./mirror";

export interface Notice {
  text: string;
  tone: "good" | "bad";
}

const PAGE_FACTS = 200;

/** One character in play: its mirror, and the requests that it can make. */
export class Player {
  readonly notice = signal<Notice | null>(null);
  /** Where the journal has a hole, left by a lost connection, until paging fills it. */
  private missedAfter: number | null = null;

  constructor(
    private readonly link: Link,
    readonly mirror: Mirror,
  ) {}

  /** Resolves to whether the server accepted the action. A refusal becomes the notice. */
  async act(action: Action | Option["action"]): Promise<boolean> {
    this.notice.value = null;
    const request = { agent: this.mirror.me, id: actionId(), action: { ...action } };
    const reply = await this.link.request("act", request);
    if (!reply.ok) this.warn(reply.message);
    else if (reply.succeeded === false) this.warn("You tried, and it did not work.");
    else if (reply.succeeded) this.notice.value = { text: "It worked.", tone: "good" };
    return reply.ok;
  }

  /** Asks to talk to somebody unless already doing so. Resolves to whether they agreed. */
  async talkTo(target: string): Promise<boolean> {
    const { scene } = this.mirror;
    if (talksTo(scene.peek(), target)) return true;
    if (!(await this.act({ type: "converse", target }))) return false;
    while (scene.peek().invitations.sent === target) await nextChange(scene);
    return talksTo(scene.peek(), target);
  }

  /** What involves `subject`, possible or not. Null when the server did not say. */
  async options(subject: string): Promise<Option[] | null> {
    const request = { agent: this.mirror.me, subject, refused: true };
    const reply = await this.link.request("options", request);
    return reply.ok ? reply.options : null;
  }

  /** The newest known facts that match, oldest first. */
  async search(pattern: Pattern, limit: number): Promise<FactCopy[]> {
    const page = await this.link.request("facts", { agent: this.mirror.me, pattern, limit });
    if (!page.ok) return [];
    this.mirror.learnNames(page.names);
    this.mirror.journal.keep(page.embedded);
    return page.facts;
  }

  async readEarlier(): Promise<void> {
    const before = this.mirror.journal.earlier.peek();
    if (before === null) return;
    const request = { agent: this.mirror.me, before, limit: PAGE_FACTS };
    const page = await this.link.request("facts", request);
    if (!page.ok) {
      this.warn(page.message);
      return;
    }
    this.mirror.learnNames(page.names);
    this.mirror.journal.prepend(page);
  }

  /** Applies an update. False if one before it was missed, and the mirror needs a fresh view. */
  receive(update: Update): boolean {
    const { seq } = this.mirror.scene.peek();
    if (update.seq === seq + 1) this.mirror.apply(update);
    return update.seq <= seq + 1;
  }

  /** Takes the view that follows a break, and pages in the facts gained meanwhile. */
  async resume(view: View): Promise<void> {
    this.missedAfter ??= this.mirror.scene.peek().cursor;
    this.mirror.reset(view);
    while (this.missedAfter !== null) {
      const after: number = this.missedAfter;
      const request = { agent: this.mirror.me, after, limit: PAGE_FACTS };
      const page = await this.link.request("facts", request);
      if (page.ok) {
        this.mirror.learnNames(page.names);
        this.mirror.journal.append(page.facts, page.embedded);
        this.missedAfter = page.next;
      } else if (page.retry_after !== undefined) {
        const wait = page.retry_after * 1000;
        await new Promise((resolve) => setTimeout(resolve, wait));
      } else {
        return;
      }
    }
  }

  private warn(text: string): void {
    this.notice.value = { text, tone: "bad" };
  }
}

function nextChange<T>(source: Signal<T>): Promise<void> {
  const before = source.peek();
  return new Promise((resolve) => {
    const stop = source.subscribe((value) => {
      if (value === before) return;
      stop();
      resolve();
    });
  });
}
