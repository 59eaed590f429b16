import { isFirstHand } from "../mirror/accounts";
import { type Mirror, type Scene, tradeProposers } from "../mirror/mirror";
import { draft } from "../page/drafts";
import type { Account, FactCopy, QuestView } from "../protocol";
import { t } from "../words/catalogue";
import { concerns, isForce, isHandover, reports } from "../words/doneToPlayer";
import { doubtRaised } from "../words/doubts";
import { nameOf, nounOf, titleAt } from "../words/names";
import { outcome, rewardText, storyNews } from "../words/quests";
import { plain, sentence } from "../words/facts";
import { deal } from "../words/trade";
import type { Actions } from "./actions";
import type { Games } from "./games";
import type { Notices } from "./notices";
import type { PlanRunner } from "./plans";
import type { UiState } from "./uiState";

/** A fact's time is rounded to the millisecond. */
const ROUNDING = 0.001;
/** Of all that befell a character who was away, this many facts are announced. */
const EARLIER_FACTS = 30;
/** So many announced facts are remembered through a reload. */
const TOLD_KEPT = 200;

/** Adds a notice for whatever is done to the player, once, whether it is seen live or afterwards. */
export class News {
  constructor(
    private readonly mirror: Mirror,
    private readonly notices: Notices,
    private readonly uiState: UiState,
    private readonly actions: Actions,
    private readonly plans: PlanRunner,
    private readonly games: Games,
  ) {}

  /** On opening the page: what has befallen the character since it last did anything. */
  sinceLastDeed(): void {
    const { mirror, notices } = this;
    const newest = mirror.journal.recent().filter(isFirstHand);
    // Whoever is questioned shows what they carry, and whoever is sent away ends their game.
    const forced = new Set(
      newest
        .filter((fact) => isForce(fact) || fact.predicate === "Interrogate")
        .filter(({ terms }) => terms.target === mirror.me)
        .map(({ terms }) => terms.time),
    );
    const lastDeed = newest.find(
      ({ terms }) => terms.agent === mirror.me && !forced.has(terms.time),
    );
    const since = Number(lastDeed?.terms.time ?? -Infinity);
    const facts = this.untold(newest).filter(({ terms }) => Number(terms.time) > since);
    for (const { tone, text, from } of reports(mirror, facts.slice(0, EARLIER_FACTS).reverse())) {
      notices.add(tone, t("page-notice-earlier", { notice: text }), { from });
    }
  }

  /** After a break, once the journal is whole again. `after` is the view that ended the break. */
  sinceBreak(before: Scene, after: Scene): void {
    const missed = this.mirror.journal.select(
      (fact) => isFirstHand(fact) && Number(fact.terms.time) >= before.now - ROUNDING,
    );
    // A step that was on its way at the break may have been taken, so a new room proves nothing.
    this.between(before, after, missed.map(({ fact }) => fact).reverse(), false);
  }

  /** `witnessed` are the facts seen at first hand between the two scenes, oldest first. */
  between(before: Scene, after: Scene, witnessed: FactCopy[], live = true): void {
    const { mirror, notices, actions, plans } = this;
    const facts = this.untold(witnessed);
    const swapped = this.trade(before, after, witnessed);
    const found = reports(
      mirror,
      facts.filter((fact) => !swapped.includes(fact)),
    );
    const force = found.findLast((report) => report.force);
    const moved = after.room.id !== before.room.id && (force ?? (live && !actions.underWay));
    const effects = [
      moved && t("page-notice-sent", { room: nounOf(mirror, after.room.id) }),
      after.rank < before.rank &&
        t("page-notice-demoted", { before: before.rank, after: after.rank }),
    ].filter((effect) => typeof effect === "string");
    if (force) force.text = [force.text, ...effects].join(" ");
    else if (effects.length) found.push({ tone: "bad", text: effects.join(" ") });
    if (moved) plans.stop();

    for (const { tone, text, from } of found) {
      if (from === mirror.me) notices.reply(tone, text);
      else notices.add(tone, text, { from });
    }
    this.proposals(before, after);
    for (const quest of after.quests) {
      const known = before.quests.find(({ id }) => id === quest.id);
      if (quest.receiver === after.agent && quest !== known) this.story(known, quest);
      if (known?.status === quest.status) continue;
      if (quest.receiver === after.agent) this.ownQuest(quest);
      else if (known) this.givenQuest(quest);
    }
    const title = titleAt(mirror, after.rank);
    if (title && title.rank > before.rank) {
      notices.add(
        "good",
        [t("page-notice-new-title", { title: title.title }), ...title.unlocks].join(" "),
      );
    }
  }

  gapFilled(fact: FactCopy): void {
    const { mirror, notices } = this;
    const { source: from } = fact;
    const given = { fact: plain(sentence(mirror, fact)) };
    if (mirror.about.lies && from) {
      notices.add(
        "news",
        t("page-notice-gap-filled-if", { ...given, teller: nounOf(mirror, from) }),
        { from },
      );
    } else {
      notices.add("good", t("page-notice-gap-filled", given), { from });
    }
  }

  /** Says so if a new account blames the player, or clashes with what they hold. */
  doubt(fact: FactCopy, account: Account): boolean {
    const report = doubtRaised(this.mirror, fact, account);
    if (report) this.notices.add(report.tone, report.text, { from: account.source });
    return !!report;
  }

  private untold(facts: FactCopy[]): FactCopy[] {
    const { me } = this.mirror;
    const told = draft<string[]>("news-told");
    const before = told.peek() ?? [];
    const untold = facts.filter((fact) => concerns(me, fact) && !before.includes(fact.id));
    if (untold.length) told.value = [...before, ...untold.map(({ id }) => id)].slice(-TOLD_KEPT);
    return untold;
  }

  /** Says how a trade ended, and returns the facts that this covers. */
  private trade({ trade }: Scene, after: Scene, facts: FactCopy[]): FactCopy[] {
    const { mirror, notices } = this;
    if (!trade || after.trade?.id === trade.id) return [];
    const from = trade.theirs.agent;
    const party = (id: unknown) => id === from || id === mirror.me;
    const sold = trade.mine.answers.length + trade.theirs.answers.length > 0;
    const swapped = facts
      .filter(({ terms }) => party(terms.agent) && party(terms.target))
      .filter(({ predicate }) => isHandover(predicate) || (sold && predicate === "Tell"));
    // An officer tells the charge in the step that breaks the trade off.
    if (swapped.length && !facts.some(isForce)) {
      notices.add("good", deal(mirror, trade), { from });
      return swapped;
    }
    notices.add("bad", t("page-notice-trade-off", { partner: nounOf(mirror, from) }), { from });
    return [];
  }

  private proposals(before: Scene, after: Scene): void {
    const { mirror, notices, games } = this;
    // On a phone, a game that is being watched covers the place where callers are shown.
    for (const from of games.shown.peek() && !games.own() ? after.invitations.received : []) {
      if (before.invitations.received.includes(from)) continue;
      const holds = () => mirror.scene.peek().invitations.received.includes(from);
      notices.add("news", t("page-notice-wants-word", { name: nameOf(mirror, from) }), {
        from,
        holds,
      });
    }
    for (const from of tradeProposers(after)) {
      if (tradeProposers(before).includes(from)) continue;
      const holds = () => tradeProposers(mirror.scene.peek()).includes(from);
      notices.add("news", t("page-notice-wants-trade", { name: nameOf(mirror, from) }), {
        from,
        holds,
      });
    }
  }

  private story(before: QuestView | undefined, quest: QuestView): void {
    const { notices, uiState } = this;
    const text = before && storyNews(before, quest);
    if (!text || uiState.muted.peek().includes(quest.giver)) return;
    // Whoever has picked a branch has read about the choice.
    notices.add("story", text, { holds: () => uiState.pickedBranch(quest) === undefined });
  }

  private ownQuest(quest: QuestView): void {
    const { mirror, notices, uiState } = this;
    const { id, giver: from, title, status, end_reason } = quest;
    // A title is its giver's own words.
    if (status === "active" || (uiState.muted.peek().includes(from) && status !== "completed"))
      return;
    if (status === "offered") {
      const holds = () =>
        mirror.scene.peek().quests.some((q) => q.id === id && q.status === status);
      const reward = rewardText(mirror, quest.reward);
      const text = t("page-notice-offered", { name: nameOf(mirror, from), reward, title });
      notices.add("news", text, { from, holds });
      return;
    }
    const text = t("page-notice-quest-ended", { title, outcome: outcome(mirror, quest) });
    if (end_reason === "declined" || end_reason === "abandoned") notices.reply("bad", text);
    else if (status === "declined") notices.add("bad", text, { from });
    else if (end_reason === "walked_away") notices.add("news", text);
    else notices.add(status === "completed" ? "good" : "bad", text);
  }

  private givenQuest({ receiver, title, status, end_reason }: QuestView): void {
    const { mirror, notices } = this;
    const name = nameOf(mirror, receiver);
    const text = t("page-notice-given", { name, title, ending: end_reason ?? "accepted" });
    notices.add(status === "active" || end_reason === "proved" ? "good" : "bad", text);
  }
}
