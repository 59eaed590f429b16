/** The next step of a quest with stages. At a choice there is none until the player picks a branch. */
import { proves } from "../mirror/matcher";
import type { Mirror } from "../mirror/mirror";
import type { PlayerMemory } from "../mirror/playerMemory";
import { branchInHand, isChoice, narrowed, openStage } from "../mirror/stages";
import type { Goal, Option, QuestView } from "../protocol";
import { asString } from "../util";
import { t } from "../words/catalogue";
import { withoutStop } from "../words/goals";
import { named } from "../words/named";
import { taskText } from "../words/quests";
import { goAndMeet, turnIn } from "./asking";
import { doDeed } from "./deeds";
import { fetchItem } from "./fetching";
import type { Hint } from "./hint";
import { sleuth } from "./sleuthing";

type Proof = Option["action"];

export function stageHint(
  memory: PlayerMemory,
  whole: QuestView,
  picked: number | undefined,
  proofs: Proof[],
  nearby: Option[],
): Hint {
  const { mirror } = memory;
  const [stage, branch] = [openStage(whole), branchInHand(whole, picked)];
  if (!branch) {
    const tasks = stage?.branches.map((it) => taskText(mirror, whole, it)) ?? [];
    return {
      task: t("hint-choice"),
      text: tasks.map(withoutStop).join(" · "),
      steps: [{ label: t("hint-step-weigh"), opens: { kind: "choice", quest: whole.id } }],
    };
  }
  const quest = narrowed(whole, branch);
  const { goal } = quest;
  const proof = stage ? proofOf(mirror, quest, proofs) : proofOfDeed(quest, proofs);
  if (!stage && proof) return turnIn(memory, quest, proof);

  const pattern = goal.patterns?.[0] ?? {};
  const isLast = branch.ending === "turn_in";
  let hint: Hint;
  if (proof && isLast) hint = turnIn(memory, quest, proof);
  else if (goal.item) hint = fetchItem(memory, goal.item);
  // Nobody else pays whoever walks away, so what they part with is sold.
  else if (goal.proof === "deed")
    hint = doDeed(memory, quest, pattern, nearby, branch.ending === "walk_away");
  else if (isLast && needsLie(mirror, goal)) hint = misreport(memory, quest);
  else hint = sleuth(memory, quest, pattern);
  return { ...hint, task: taskText(mirror, whole, branch) };
}

/** The server suggests one fact for a whole quest, and that may prove another branch. */
function proofOf(mirror: Mirror, quest: QuestView, proofs: Proof[]): Proof | undefined {
  const { id, goal } = quest;
  const { item } = goal;
  if (item) return proofs.find((proof) => mirror.alike(asString(proof.item) ?? "", item));
  if (goal.proof === "deed") return undefined;
  if (!proofs.length || !isChoice(openStage(quest))) return proofs[0];
  const suggested = proofs.flatMap(({ fact }) => mirror.journal.get(asString(fact) ?? "") ?? []);
  const cited = goal.patterns?.flatMap(({ fact }) => mirror.journal.get(fact ?? "") ?? []) ?? [];
  const facts = [...suggested, ...cited, ...mirror.journal.recent()];
  const fact = facts.find((it) => proves(mirror, goal, it))?.id;
  return fact ? { type: "turn_in", quest: id, fact } : undefined;
}

/** The deed that met the last stage. One just like it may have met an earlier stage. */
function proofOfDeed({ stages = [] }: QuestView, [proof]: Proof[]): Proof | undefined {
  const isUsed = stages.some(({ fact }) => fact === proof?.fact);
  return proof && isUsed ? { ...proof, fact: stages.at(-1)?.fact } : proof;
}

/** The player's copy has no gap where the goal looks, and says something else. */
function needsLie(mirror: Mirror, goal: Goal): boolean {
  const { fact, terms, one_of, none_of } = goal.patterns?.[0] ?? {};
  const copy = mirror.journal.get(fact ?? "");
  const stated = Object.keys({ ...terms, ...one_of, ...none_of });
  return !!copy && mirror.about.lies && stated.length > 0 && stated.every((it) => it in copy.terms);
}

function misreport(memory: PlayerMemory, { id, giver, goal }: QuestView): Hint {
  const text = t("hint-misreport", named(memory.mirror, giver));
  const step = {
    label: t("hint-step-misreport"),
    opens: { kind: "proof", quest: id, fact: goal.patterns?.[0]?.fact },
  } as const;
  return goAndMeet(memory, giver, text, step);
}
