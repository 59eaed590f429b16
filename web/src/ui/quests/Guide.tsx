import type { QuestView } from "../../protocol";
import { talksTo, type Mirror } from "../../state/mirror";
import { factionOf, nameOf } from "../../words/names";
import { usePlayer } from "../hooks";

const STEPS = 3;

/** The first minute. Its step follows from the game, so it cannot fall out of time with it. */
export function Guide({ quest }: { quest: QuestView | undefined }) {
  const { mirror, desk } = usePlayer();
  const lesson = lessonFor(mirror, quest);
  if (!lesson) return null;
  const [step, text] = lesson;
  return (
    <section class="guide" aria-label="Guide">
      <div class="row">
        <h3 class="eyebrow">
          First steps · {step} of {STEPS}
        </h3>
        <button class="small" onClick={() => (desk.guided.value = false)}>
          {step === STEPS ? "Got it" : "Skip guide"}
        </button>
      </div>
      <p aria-live="polite">{text}</p>
    </section>
  );
}

function lessonFor(mirror: Mirror, quest: QuestView | undefined): [number, string] | null {
  const scene = mirror.scene.value;
  if (scene.quests.some(({ status }) => status === "completed")) return null;
  const leader = factionOf(mirror, mirror.me)?.leader;
  if (quest?.status === "offered" || (!quest && leader && talksTo(scene, leader))) {
    return [
      2,
      "Quests grow out of what people here have seen and heard. Read yours, and accept it.",
    ];
  }
  if (quest || !leader) {
    return [
      3,
      "The bar at the top always shows your next step. Select people and things to act on them. " +
        "All that you see or hear goes in your journal, to tell, sell or keep.",
    ];
  }
  return [
    1,
    `Welcome to ${mirror.about.name}, where knowledge is the currency. ` +
      `Start by talking to ${nameOf(mirror, leader)}: press the gold button at the top.`,
  ];
}
