import { useState } from "preact/hooks";
import { type Mirror, talksTo } from "../../mirror/mirror";
import type { QuestView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { listed } from "../../words/catalogue";
import { factionOf, nameOf } from "../../words/names";

/** The step that says how the page works. The one on games follows it, in a town that has any. */
const LAST_BASIC = 3;
const GAMES_NAMED = 4;

/** The first minute. Its step follows from the game, so it cannot fall out of time with it. */
export function Guide({ quest }: { quest: QuestView | undefined }) {
  const { mirror, uiState } = usePlayer();
  const [readOn, setReadOn] = useState(false);
  const games = lessonOnGames(mirror);
  const lesson = readOn ? games : (lessonFor(mirror, quest) ?? games);
  if (!lesson) return null;
  const [step, text] = lesson;
  const steps = games?.[0] ?? LAST_BASIC;
  const hasNext = step === LAST_BASIC && step < steps;
  const press = () => (hasNext ? setReadOn(true) : (uiState.guided.value = false));
  return (
    <section class="guide" aria-label="Guide">
      <div class="row">
        <h3 class="eyebrow">
          First steps · {step} of {steps}
        </h3>
        <button class="small" onClick={press}>
          {hasNext ? "Next" : step === steps ? "Got it" : "Skip guide"}
        </button>
      </div>
      <p aria-live="polite">{text}</p>
    </section>
  );
}

function lessonOnGames(mirror: Mirror): [number, string] | null {
  const { stations = [] } = mirror.about;
  if (!stations.length) return null;
  const more = stations.length > GAMES_NAMED ? ["more"] : [];
  return [
    LAST_BASIC + 1,
    `There are games to play for gold: ${listed([...stations.slice(0, GAMES_NAMED), ...more])}. ` +
      "Look for a “Play” flag as you explore. Your map marks each one that you find.",
  ];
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
      LAST_BASIC,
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
