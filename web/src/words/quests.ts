import type { Mirror } from "../mirror/mirror";
import { isChoice, openStage } from "../mirror/stages";
import type { BranchView, QuestView, RewardView } from "../protocol";
import { goalText } from "./goals";
import { capital, listed } from "./catalogue";
import { nameOf, phraseOf } from "./names";

export function rewardText(mirror: Mirror, { gold, rank, items }: RewardView): string {
  const parts = items.map((item) => phraseOf(mirror, item));
  if (rank) parts.unshift(`${rank} ${rank === 1 ? "rank point" : "rank points"}`);
  if (gold) parts.unshift(`${gold} gold`);
  return listed(parts) || "nothing";
}

/** What a branch asks, as a sentence. */
export function taskText(mirror: Mirror, quest: QuestView, branch: BranchView): string {
  if (!branch.task) return goalText(mirror, quest, branch);
  return capital(/[.!?…]$/.test(branch.task) ? branch.task : `${branch.task}.`);
}

/** What a branch pays, and whether the quest goes on after it. */
export function stakesText(mirror: Mirror, quest: QuestView, branch: BranchView): string {
  if (branch.ending === "walk_away") return "You walk away from the quest, and from its reward.";
  const pay = rewardText(mirror, { ...quest.reward, gold: branch.gold, rank: branch.rank });
  return branch.ending ? `Ends the quest. Reward: ${pay}.` : `The story goes on. Reward: ${pay}.`;
}

/** What has happened in a story since it stood as `before`: each outcome, and what opens next. */
export function storyNews(before: QuestView | undefined, after: QuestView): string {
  const known = before?.stages ?? [];
  const lines = (after.stages ?? []).flatMap(({ text, status, outcome }, at) => [
    // The first stage was read with the offer.
    at >= Math.max(known.length, 1) && text,
    status !== known[at]?.status &&
      outcome &&
      (status === "turned" ? `A twist! ${outcome}` : outcome),
  ]);
  const hasOpened = (after.stages?.length ?? 0) > Math.max(known.length, 1);
  if (hasOpened && isChoice(openStage(after))) lines.push("You have a choice to make.");
  return lines.filter(Boolean).join(" ");
}

/** How a quest ended, as its receiver would put it. */
export function outcome(mirror: Mirror, quest: QuestView): string {
  if (!quest.end_reason) return "";
  const giver = nameOf(mirror, quest.giver);
  return {
    proved: `Completed. You were paid ${rewardText(mirror, quest.reward)}.`,
    walked_away: `You walked away, and ${phraseOf(mirror, quest.giver)} paid nothing.`,
    overtaken: "Events overtook it.",
    declined: "You declined it.",
    lapsed: "The offer ran out.",
    abandoned: "You gave it up.",
    withdrawn: quest.parting
      ? `${giver} called it off: “${quest.parting}”`
      : `${giver} called it off.`,
    expired: "Time ran out.",
  }[quest.end_reason];
}
