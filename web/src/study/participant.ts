import { batch, signal } from "@preact/signals";
import { assumeArt } from "../art/theme";
import { servers, takeCarried } from "../net/servers";
import type { Refusal } from "../protocol";
import { sleep } from "../util";
import { post, type View } from "./api";
import { Countdown } from "./countdown";
import { credentials, keepTicket } from "./credentials";
import { type UnsentAnswer, UnsentAnswers } from "./unsentAnswers";

type Command = "consent" | "ready" | "send" | "finish" | "withdraw";

const RETRY_MS = 1000;
const TYPING_MS = 600;
/** A request that takes longer shows as a lost connection, though it may yet be answered. */
const LATE_MS = 4000;
/** How long the server holds a poll when it has no news. */
const POLL_MS = 5000;

/** One participant's view of the study, and their requests, which are sent in order. */
class Participant {
  readonly view = signal<View | null>(null);
  /** Why the link does not let them in. */
  readonly barred = signal<Refusal | null>(null);
  /** Why the last step or answer was refused. */
  readonly problem = signal("");
  readonly online = signal(true);
  /** The step that is on its way. */
  readonly busy = signal<Command | null>(null);
  readonly countdown = new Countdown();
  /** The last answer that gave way to a newer one from another device. */
  readonly superseded = signal<UnsentAnswer | null>(null);
  unsent = new UnsentAnswers("");

  private secret = "";
  private participantId = "";
  private listening = false;
  /** How far the server's clock is ahead of this one, and its time at the last answer, in seconds. */
  private clock = { ahead: 0, last: 0 };
  private queue = Promise.resolve();
  private typing: ReturnType<typeof setTimeout> | undefined;

  async start(): Promise<void> {
    const carried = takeCarried();
    const reply = await this.requestUntilAnswered("enter", credentials());
    if (!reply.ok) {
      this.barred.value = reply;
      return;
    }
    if (reply.ticket) keepTicket(reply.ticket);
    this.show(reply);
    if (Array.isArray(carried))
      for (const answer of carried as UnsentAnswer[]) this.unsent.put(answer);
    servers.toCarry = () => this.unsent.takeAll();
    this.save();
    await this.listen();
  }

  answer(given: Omit<UnsentAnswer, "at">, typed = false): void {
    this.clock.last = Math.max(this.clock.last, Date.now() / 1000 + this.clock.ahead);
    this.unsent.put({ ...given, at: this.clock.last });
    if (typed) this.typing ??= setTimeout(() => this.save(), TYPING_MS);
    else this.save();
  }

  /** It follows every answer given so far. A second click, while it is out, does nothing. */
  submit(command: Command, body: object = {}): void {
    if (this.busy.peek() && command !== "withdraw") return;
    this.busy.value = command;
    this.problem.value = "";
    this.save();
    this.queue = this.queue.then(async () => {
      const reply = await servers.during(() => this.requestUntilAnswered(command, body));
      batch(() => {
        if (reply.ok) this.show(reply);
        else if (command === "consent") this.barred.value = reply;
        else this.problem.value = reply.message;
        if (this.busy.peek() === command) this.busy.value = null;
      });
      // Somebody who declined may since have agreed.
      void this.listen();
    });
  }

  private save(): void {
    clearTimeout(this.typing);
    this.typing = undefined;
    this.queue = this.queue.then(async () => {
      for (const due of this.unsent.all.peek()) await this.deliver(due);
    });
  }

  /** Each try takes the question's latest answer, since an outage can outlast several. */
  private async deliver(due: UnsentAnswer): Promise<void> {
    const answer = this.unsent.latest(due);
    if (!answer) return;
    const reply = await this.attempt("answer", answer);
    if (!reply) return this.deliver(due);
    batch(() => {
      if (reply.ok) this.show(reply);
      else if (reply.code === "bad_token") return;
      // An unknown question is on a page that another tab has sent.
      else if (reply.code !== "unknown_question") this.problem.value = reply.message;
      if (reply.ok && reply.superseded) this.superseded.value = answer;
      this.unsent.drop(answer);
    });
  }

  /**
   * The long poll, which is also the heartbeat. It is chained from its own reply, because a hidden
   * tab's timers crawl.
   */
  private async listen(): Promise<void> {
    if (this.listening) return;
    this.listening = true;
    while (this.view.peek()?.stage !== "done" && !this.barred.peek()) {
      const queue = this.queue;
      await queue;
      // Without a stamp it is answered at once, so the end of an outage shows without delay.
      const stamp = this.online.peek() ? this.view.peek()?.stamp : null;
      const reply = await this.attempt("state", { stamp });
      // A poll that overlapped a request may be older than that request's reply.
      if (reply?.ok && queue === this.queue) this.show(reply);
      else if (reply && !reply.ok) this.barred.value = reply;
    }
    this.listening = false;
  }

  private async requestUntilAnswered(command: string, body: object): Promise<View | Refusal> {
    return (await this.attempt(command, body)) ?? this.requestUntilAnswered(command, body);
  }

  /** Null, after a pause, if it has to be tried again. */
  private async attempt(command: string, body: object): Promise<View | Refusal | null> {
    const late = setTimeout(() => this.goOffline(), LATE_MS + (command === "state" ? POLL_MS : 0));
    let reply = await post(command, this.secret, body);
    // After a withdrawal, only their link leads to the code by which they are paid.
    if (reply?.ok && reply.ending === "withdrawn" && reply.url === undefined) {
      reply = await post("enter", "", credentials());
    }
    clearTimeout(late);
    if (reply) {
      this.online.value = true;
    } else {
      this.goOffline();
      await sleep(RETRY_MS * (1 + Math.random()));
    }
    return reply;
  }

  private goOffline(): void {
    this.online.value = false;
    this.countdown.goOffline();
  }

  private show(view: View): void {
    this.secret = view.secret ?? this.secret;
    if (view.clock) this.clock.ahead = view.clock - Date.now() / 1000;
    if (!this.participantId && view.secret && !view.secret.startsWith("ticket.")) {
      // Only the id that begins the secret goes into storage.
      this.participantId = this.secret.split("-")[0] ?? "";
      this.unsent = new UnsentAnswers(this.participantId);
    }
    batch(() => {
      this.countdown.read(view.stage, view.seconds ?? 0, view.play?.paused ?? false);
      if (view.stamp !== this.view.peek()?.stamp) this.problem.value = "";
      if (view.stage === "done") this.unsent.takeAll();
      assumeArt(view.art);
      this.view.value = view;
    });
  }
}

export const participant = new Participant();
