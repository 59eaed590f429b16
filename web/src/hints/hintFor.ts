/** The next step of a quest. What is proof, and what is possible now, is for the server to say. */
import { type Mirror, talksTo } from "../mirror/mirror";
import { PlayerMemory } from "../mirror/playerMemory";
import type { Option, QuestView } from "../protocol";
import { t } from "../words/catalogue";
import { goalText } from "../words/goals";
import { named } from "../words/named";
import { factionOf } from "../words/names";
import { rewardText } from "../words/quests";
import { goAndMeet, turnIn } from "./asking";
import { doDeed } from "./deeds";
import { fetchItem } from "./fetching";
import { both, type Hint } from "./hint";
import { gatherNews } from "./news";
import { stageHint } from "./stages";
import { explore } from "./walking";

/**
 * `proofs` is the server's options for the quest, and `nearby` its options for the hint's
 * `subject`. That is known only from the hint, so a caller works it out first with none.
 * `picked` is the branch of an open choice that the player asked to be guided along.
 */
export function hintFor(
  mirror: Mirror,
  quest: QuestView | undefined,
  proofs: Option[],
  nearby: Option[],
  picked?: number,
): Hint {
  const until = mirror.scene.value.cooldowns.held ?? 0;
  if (until > mirror.now()) return { text: t("hint-held"), steps: [], until };
  const memory = new PlayerMemory(mirror);
  const hint = quest ? nextStep(memory, quest, proofs, nearby, picked) : findWork(memory);
  return withoutRefused(mirror, hint, nearby);
}

function findWork(memory: PlayerMemory): Hint {
  const { mirror } = memory;
  const leader = factionOf(mirror, mirror.me)?.leader;
  if (!leader || leader === mirror.me) {
    const steps = explore(memory);
    return { text: t("hint-no-leader"), steps };
  }
  const whom = named(mirror, leader);
  if (talksTo(mirror.scene.value, leader)) {
    return { text: t("hint-leader-thinks", whom), steps: [] };
  }
  const text = t("hint-leader", whom);
  return goAndMeet(memory, leader, text, { label: t("hint-step-talk", whom), talk: leader });
}

function nextStep(
  memory: PlayerMemory,
  quest: QuestView,
  proofs: Option[],
  nearby: Option[],
  picked: number | undefined,
): Hint {
  const { mirror } = memory;
  const { giver, goal } = quest;
  if (quest.status === "offered") {
    const accept = {
      label: t("hint-step-accept"),
      act: [{ type: "accept_quest", quest: quest.id }],
    };
    // Anybody but a leader can give a quest a title that says something else.
    const trusted = mirror.named(giver)?.leader;
    const text = t(trusted ? "hint-offered" : "hint-offered-terms", {
      ...named(mirror, giver),
      goal: quest.stages ? t("hint-read-story") : goalText(mirror, quest),
      reward: rewardText(mirror, quest.reward),
    });
    return goAndMeet(memory, giver, text, accept);
  }
  const ready = proofs
    .map(({ action }) => action)
    .filter(({ type, fact, item }) => type === "turn_in" && (fact ?? item));
  if (quest.stages) return stageHint(memory, quest, picked, ready, nearby);
  if (ready[0]) return turnIn(memory, quest, ready[0]);
  if (goal.item) return fetchItem(memory, goal.item);
  const pattern = goal.patterns?.[0] ?? {};
  if (goal.proof === "deed") return doDeed(memory, quest, pattern, nearby);
  return gatherNews(memory, quest, pattern);
}

/** Drops the steps that the server would refuse, and gives its reason if that leaves none. */
function withoutRefused(mirror: Mirror, hint: Hint, nearby: Option[]): Hint {
  const refusals = hint.steps.map((step) => {
    const { walk, talk, trade, act } = step;
    const approaching = talk && !talksTo(mirror.scene.value, talk);
    const first = approaching ? { type: "converse", target: talk } : act?.[0];
    if (walk || !first || (trade && !approaching)) return undefined;
    const fields: Record<string, unknown> = { ...first };
    const isIt = ({ action }: Option) =>
      Object.entries(action).every(([name, value]) => fields[name] === value);
    return nearby.find(isIt)?.refusal;
  });
  const steps = hint.steps.filter((_, at) => !refusals[at]);
  const why = refusals.find(Boolean)?.message;
  return { ...hint, steps, text: why && !steps.length ? both(hint.text, why) : hint.text };
}
