import { batch, effect } from "@preact/signals";
import type { Link } from "../net/link";
import type { Action, Option, Update, View } from "../protocol";
import { confirm, type Confirmation } from "../ui/actions/confirm";
import { nameOf } from "../words/names";
import { Actions } from "./actions";
import { Desk } from "./desk";
import { Errands } from "./errands";
import { Games } from "./games";
import { Happenings } from "./happenings";
import type { Mirror, Scene } from "./mirror";
import { News } from "./news";
import { Notices } from "./notices";
import { TalkLog } from "./talkLog";
import { warningFor } from "./warnings";

/** An action of the protocol, or a scenario's own. */
export type Deed = Action | Option["action"];

const PAGE_FACTS = 500;
/** Leaves most of the server's allowance of reads for menus. */
const PAGE_GAP_MS = 100;
const PAGES_AT_START = 2;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** One character in play: its mirror, and the requests that it can make. */
export class Player {
  readonly desk: Desk;
  readonly happenings: Happenings;
  readonly talkLog: TalkLog;
  readonly games: Games;
  readonly actions: Actions;
  readonly notices = new Notices(
    (agent) => nameOf(this.mirror, agent),
    () => !!this.games.own(),
  );
  readonly news = new News(this);
  readonly errands = new Errands(this);
  /** Where the journal has a hole, left by a lost connection, until paging fills it. */
  private missedAfter: number | null = null;
  /** Older pages still to read. A lost connection only puts them off. */
  private pagesWanted = 0;
  private reading = false;
  /** The scene as it was before a break whose news is still to be told. */
  private beforeBreak: Scene | null = null;
  private asking: AbortController | undefined;

  constructor(
    private readonly link: Link,
    readonly mirror: Mirror,
  ) {
    this.desk = new Desk(mirror.about.world, mirror.me);
    this.actions = new Actions(this, link);
    this.happenings = new Happenings(mirror, this.desk, this.news);
    this.news.sinceLastDeed();
    this.talkLog = new TalkLog(mirror, this.desk.muted);
    this.games = new Games(this, link);
    if (mirror.scene.peek().trade && this.desk.tab.peek() === "quests")
      this.desk.tab.value = "talk";
    this.errands.withdrawProposals();
    void this.readEarlier(PAGES_AT_START);
  }

  /**
   * Does it now, in place of any walk under way, after asking if there is something to lose.
   * Resolves to whether the server accepted it. Speaking interrupts nothing.
   */
  async act(action: Deed, warning?: Confirmation): Promise<boolean> {
    if (this.actions.isPending(action)) return false;
    const ask = () => warning ?? warningFor(this, action);
    if (ask() && !(await this.agrees(ask))) return false;
    if (action.type !== "say" && action.type !== "emote") this.errands.stop();
    return this.cancelledWithDialog(() => this.actions.send(action));
  }

  confirm(asked: Confirmation): Promise<boolean> {
    return this.agrees(() => asked);
  }

  /** Asks the question, if there is one. Should it cease to apply meanwhile, the answer is no. */
  async agrees(question: () => Confirmation | null): Promise<boolean> {
    const asked = question();
    if (!asked) return true;
    const overtaken = (this.asking = new AbortController());
    const stop = effect(() => {
      if (!question()) overtaken.abort();
    });
    return confirm(asked, overtaken.signal).finally(stop);
  }

  /** If the work is begun from a dialog, closing that dialog cancels what is left of it. */
  async cancelledWithDialog(work: () => Promise<boolean>): Promise<boolean> {
    const opened = JSON.stringify(this.desk.sheet.peek());
    if (!this.desk.sheet.peek()) return work();
    const stop = this.desk.sheet.subscribe((sheet) => {
      if (JSON.stringify(sheet) === opened) return;
      if (this.actions.underWay && !this.errands.current.peek()) {
        this.notices.reply("news", "That had already been sent, and cannot be called back.");
      }
      this.errands.cancel();
    });
    return work().finally(stop);
  }

  /** The connection is lost, and nothing that was asked for before may happen after it. */
  dropPlans(): void {
    this.asking?.abort();
    this.errands.stop();
    this.actions.cancel();
  }

  /** What involves `subject`, possible or not. Null when the server did not say. */
  async options(subject: string | null): Promise<Option[] | null> {
    const request = { agent: this.mirror.me, subject, refused: true };
    const reply = await this.link.request("options", request);
    return reply.ok ? reply.options : null;
  }

  async report(target: string, quote: string): Promise<boolean> {
    const reply = await this.link.request("report", { agent: this.mirror.me, target, quote });
    if (reply.ok) this.notices.reply("good", "Reported to whoever runs this town. Thank you.");
    else this.notices.reply("bad", reply.message);
    return reply.ok;
  }

  /** Reads older pages of the journal, by default to its beginning. */
  async readEarlier(pages = Infinity): Promise<void> {
    this.pagesWanted = Math.max(this.pagesWanted, pages);
    if (this.reading) return;
    this.reading = true;
    const { journal, me: agent } = this.mirror;
    while (this.pagesWanted > 0 && journal.earlier.peek() !== null) {
      const request = { agent, before: journal.earlier.peek(), limit: PAGE_FACTS };
      const page = await this.link.request("facts", request);
      if (page.ok) {
        this.mirror.learnNames(page.names);
        batch(() => journal.prepend(page));
        this.pagesWanted--;
      } else if (page.retry_after === undefined) {
        break;
      }
      await pause(page.ok ? PAGE_GAP_MS : (page.retry_after ?? 0) * 1000);
    }
    this.reading = false;
  }

  /** Applies an update. False if one before it was missed, and the mirror needs a fresh view. */
  receive(update: Update): boolean {
    const { seq } = this.mirror.scene.peek();
    if (update.seq === seq + 1) {
      batch(() => {
        this.happenings.take(update);
        this.talkLog.take(update);
        this.games.take(update);
      });
    }
    return update.seq <= seq + 1;
  }

  /** Takes the view that follows a break, and pages in the facts gained meanwhile. */
  async resume(view: View): Promise<void> {
    this.missedAfter ??= this.mirror.scene.peek().cursor;
    const before = (this.beforeBreak ??= this.mirror.scene.peek());
    this.mirror.reset(view);
    this.notices.clearReplies();
    this.talkLog.catchUp();
    this.games.resume();
    while (this.missedAfter !== null) {
      const after: number = this.missedAfter;
      const request = { agent: this.mirror.me, after, limit: PAGE_FACTS };
      const page = await this.link.request("facts", request);
      if (page.ok) {
        this.mirror.learnNames(page.names);
        this.mirror.journal.append(page.facts, page.embedded);
        this.missedAfter = page.next;
      } else if (page.retry_after !== undefined) {
        await pause(page.retry_after * 1000);
      } else {
        return;
      }
    }
    this.news.sinceBreak(before, view);
    this.beforeBreak = null;
    await this.readEarlier(0);
  }
}
