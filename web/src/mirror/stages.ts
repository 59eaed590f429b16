/** Where a quest with stages stands, as its receiver sees it. */
import type { BranchView, QuestView, StageView } from "../protocol";

/** The open stage, or else the one that ended last. */
export const latestStage = (quest: QuestView): StageView | undefined => quest.stages?.at(-1);

export const openStage = (quest: QuestView): StageView | undefined =>
  quest.stages?.find(({ status }) => status === "open");

export const isChoice = (stage: StageView | undefined): boolean =>
  !!stage && stage.branches.length > 1;

/** The latest stage's branch: the one taken, the only one, or the one `picked` to be guided along. */
export function branchInHand(quest: QuestView, picked?: number): BranchView | undefined {
  const stage = latestStage(quest);
  const position = stage?.taken ?? (isChoice(stage) ? picked : 0);
  return position === undefined ? undefined : stage?.branches[position];
}

/** The quest as if this branch of its latest stage were all that it asked. */
export function narrowed(quest: QuestView, branch: BranchView | undefined): QuestView {
  const stage = latestStage(quest);
  if (!stage || !branch) return quest;
  const { leads, text, began } = stage;
  const offered = began ?? quest.offered;
  return { ...quest, goal: branch.goal, text: `${branch.task} ${text}`, leads, offered };
}

/** It changes whenever a stage opens or ends. */
export const progressOf = (quest: QuestView): string =>
  `${quest.id}:${quest.stages?.length ?? 0}:${latestStage(quest)?.status ?? ""}`;
