import { batch } from "@preact/signals";
import type { Mirror, Scene } from "../mirror/mirror";
import type { Connection } from "../net/connection";
import type { Confirmation } from "../page/confirm";
import type { Option, Update, View } from "../protocol";
import { sleep } from "../util";
import { t } from "../words/catalogue";
import { nameOf } from "../words/names";
import { Actions, type AnyAction } from "./actions";
import { Events } from "./events";
import { Games } from "./games";
import { News } from "./news";
import { Notices } from "./notices";
import { PlanRunner } from "./plans";
import { TalkLog } from "./talkLog";
import { UiState } from "./uiState";
import { Warnings } from "./warnings";

const PAGE_FACTS = 500;
/** Leaves most of the server's allowance of reads for menus. */
const PAGE_GAP_MS = 100;
const PAGES_AT_START = 2;

/** One character in play: its mirror, and the requests that it can make. */
export class Player {
  readonly uiState: UiState;
  readonly events: Events;
  readonly talkLog: TalkLog;
  readonly games: Games;
  readonly actions: Actions;
  readonly notices = new Notices(
    (agent) => nameOf(this.mirror, agent),
    () => !!this.games.own(),
  );
  readonly warnings: Warnings;
  readonly plans: PlanRunner;
  private readonly news: News;
  /** Where the journal has a hole, left by a lost connection, until paging fills it. */
  private missedAfter: number | null = null;
  /** Older pages still to read. A lost connection only puts them off. */
  private pagesWanted = 0;
  private reading = false;
  /** The scene as it was before a break whose news is still to be told. */
  private beforeBreak: Scene | null = null;

  constructor(
    private readonly connection: Connection,
    readonly mirror: Mirror,
  ) {
    const { notices } = this;
    this.uiState = new UiState(mirror.about.world, mirror.me);
    this.actions = new Actions(connection, mirror, notices);
    this.games = new Games(connection, mirror, notices, this.uiState);
    this.warnings = new Warnings(mirror, this.games);
    this.plans = new PlanRunner(mirror, notices, this.uiState, this.actions, this.warnings);
    this.news = new News(mirror, notices, this.uiState, this.actions, this.plans, this.games);
    this.events = new Events(mirror, this.uiState, this.news);
    this.talkLog = new TalkLog(mirror, this.uiState.muted);
    this.news.sinceLastDeed();
    this.games.resume();
    if (mirror.scene.peek().trade && this.uiState.tab.peek() === "quests")
      this.uiState.tab.value = "talk";
    this.plans.withdrawProposals();
    void this.readEarlier(PAGES_AT_START);
  }

  /**
   * Does it now, in place of any walk under way, after asking if there is something to lose.
   * Resolves to whether the server accepted it. Speaking interrupts nothing.
   */
  async act(action: AnyAction, warning?: Confirmation): Promise<boolean> {
    if (this.actions.isPending(action)) return false;
    const ask = () => this.warnings.forChoice(action, warning ?? this.warnings.forAction(action));
    if (ask() && !(await this.warnings.agrees(ask))) return false;
    if (action.type !== "say" && action.type !== "emote") this.plans.stop();
    return this.plans.cancelledWithDialog(() => this.actions.send(action));
  }

  /** The connection is lost, and nothing that was asked for before may happen after it. */
  dropPlans(): void {
    this.warnings.dismiss();
    this.plans.stop();
    this.actions.cancel();
  }

  /** What involves `subject`, possible or not. Null when the server did not say. */
  async options(subject: string | null): Promise<Option[] | null> {
    const request = { agent: this.mirror.me, subject, refused: true };
    const reply = await this.connection.request("options", request);
    return reply.ok ? reply.options : null;
  }

  async report(target: string, quote: string): Promise<boolean> {
    const reply = await this.connection.request("report", { agent: this.mirror.me, target, quote });
    if (reply.ok) this.notices.reply("good", t("page-notice-reported"));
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
      const page = await this.connection.request("facts", request);
      if (page.ok) {
        this.mirror.learnNames(page.names);
        batch(() => journal.prepend(page));
        this.pagesWanted--;
      } else if (page.retry_after === undefined) {
        break;
      }
      await sleep(page.ok ? PAGE_GAP_MS : (page.retry_after ?? 0) * 1000);
    }
    this.reading = false;
  }

  /** Applies an update. False if one before it was missed, and the mirror needs a fresh view. */
  receive(update: Update): boolean {
    const { seq } = this.mirror.scene.peek();
    if (update.seq === seq + 1) {
      batch(() => {
        this.events.apply(update);
        this.talkLog.apply(update);
        this.games.apply(update);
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
      const page = await this.connection.request("facts", request);
      if (page.ok) {
        this.mirror.learnNames(page.names);
        this.mirror.journal.append(page.facts, page.embedded);
        this.missedAfter = page.next;
      } else if (page.retry_after !== undefined) {
        await sleep(page.retry_after * 1000);
      } else {
        return;
      }
    }
    this.news.sinceBreak(before, view);
    this.beforeBreak = null;
    await this.readEarlier(0);
  }
}
