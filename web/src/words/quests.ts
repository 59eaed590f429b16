import type { Mirror } from "../mirror/mirror";
import { isChoice, openStage } from "../mirror/stages";
import type { BranchView, QuestView, RewardView } from "../protocol";
import { goalText } from "./goals";
import { capital, listed, money, t } from "./catalogue";
import { named } from "./named";
import { phraseOf } from "./names";

export function rewardText(mirror: Mirror, { gold, rank, items }: RewardView): string {
  const parts = items.map((item) => phraseOf(mirror, item));
  if (rank) parts.unshift(t("goal-rank-points", { count: rank }));
  if (gold) parts.unshift(money(gold));
  return listed(parts) || t("goal-no-reward");
}

/** What a branch asks, as a sentence. */
export function taskText(mirror: Mirror, quest: QuestView, branch: BranchView): string {
  if (!branch.task) return goalText(mirror, quest, branch);
  return capital(/[\p{STerm}…]$/u.test(branch.task) ? branch.task : branch.task + t("full-stop"));
}

/** What a branch pays, and whether the quest goes on after it. */
export function stakesText(mirror: Mirror, quest: QuestView, branch: BranchView): string {
  if (branch.ending === "walk_away") return t("goal-stakes-walk-away");
  const reward = rewardText(mirror, { ...quest.reward, gold: branch.gold, rank: branch.rank });
  return t(branch.ending ? "goal-stakes-end" : "goal-stakes-go-on", { reward });
}

/** What has happened in a story since it stood as `before`: each outcome, and what opens next. */
export function storyNews(before: QuestView | undefined, after: QuestView): string {
  const known = before?.stages ?? [];
  const lines = (after.stages ?? []).flatMap(({ text, status, outcome }, at) => [
    // The first stage was read with the offer.
    at >= Math.max(known.length, 1) && text,
    status !== known[at]?.status &&
      outcome &&
      (status === "turned" ? t("goal-twist", { outcome }) : outcome),
  ]);
  const hasOpened = (after.stages?.length ?? 0) > Math.max(known.length, 1);
  if (hasOpened && isChoice(openStage(after))) lines.push(t("goal-choice-opened"));
  return lines.filter(Boolean).join(" ");
}

/** How a quest ended, as its receiver would put it. */
export function outcome(mirror: Mirror, quest: QuestView): string {
  if (!quest.end_reason) return "";
  const id = {
    proved: "goal-ended-proved",
    walked_away: "goal-ended-walked-away",
    overtaken: "goal-ended-overtaken",
    declined: "goal-ended-declined",
    lapsed: "goal-ended-lapsed",
    abandoned: "goal-ended-abandoned",
    withdrawn: quest.parting ? "goal-ended-parting" : "goal-ended-withdrawn",
    expired: "goal-ended-expired",
  }[quest.end_reason];
  const reward = rewardText(mirror, quest.reward);
  return t(id, { ...named(mirror, quest.giver), reward, words: quest.parting ?? "" });
}
