import { useState } from "preact/hooks";
import { type Mirror, talksTo } from "../../mirror/mirror";
import type { QuestView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { listed, t } from "../../words/catalogue";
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
    <section class="guide" aria-label={t("page-card-guide")}>
      <div class="row">
        <h3 class="eyebrow">{t("page-card-guide-step", { step, steps })}</h3>
        <button class="small" onClick={press}>
          {hasNext
            ? t("page-card-guide-next")
            : step === steps
              ? t("page-card-guide-done")
              : t("page-card-guide-skip")}
        </button>
      </div>
      <p aria-live="polite">{text}</p>
    </section>
  );
}

function lessonOnGames(mirror: Mirror): [number, string] | null {
  const { stations = [] } = mirror.about;
  if (!stations.length) return null;
  const more = stations.length > GAMES_NAMED ? [t("page-card-guide-more-games")] : [];
  return [
    LAST_BASIC + 1,
    t("page-card-guide-games", { games: listed([...stations.slice(0, GAMES_NAMED), ...more]) }),
  ];
}

function lessonFor(mirror: Mirror, quest: QuestView | undefined): [number, string] | null {
  const scene = mirror.scene.value;
  if (scene.quests.some(({ status }) => status === "completed")) return null;
  const leader = factionOf(mirror, mirror.me)?.leader;
  if (quest?.status === "offered" || (!quest && leader && talksTo(scene, leader))) {
    return [2, t("page-card-guide-quest")];
  }
  if (quest || !leader) {
    return [LAST_BASIC, t("page-card-guide-page")];
  }
  return [
    1,
    t("page-card-guide-welcome", { world: mirror.about.name, leader: nameOf(mirror, leader) }),
  ];
}
