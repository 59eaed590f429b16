import type { Mirror } from "../mirror/mirror";
import type { QuestView, RewardView } from "../protocol";
import { listed, nameOf, phraseOf } from "./names";

export function rewardText(mirror: Mirror, { gold, rank, items }: RewardView): string {
  const parts = items.map((item) => phraseOf(mirror, item));
  if (rank) parts.unshift(`${rank} ${rank === 1 ? "rank point" : "rank points"}`);
  if (gold) parts.unshift(`${gold} gold`);
  return listed(parts) || "nothing";
}

/** How a quest ended, as its receiver would put it. */
export function outcome(mirror: Mirror, quest: QuestView): string {
  if (!quest.end_reason) return "";
  return {
    proved: `Completed. You were paid ${rewardText(mirror, quest.reward)}.`,
    declined: "You declined it.",
    lapsed: "The offer ran out.",
    abandoned: "You gave it up.",
    withdrawn: `${nameOf(mirror, quest.giver)} called it off.`,
    expired: "Time ran out.",
  }[quest.end_reason];
}
