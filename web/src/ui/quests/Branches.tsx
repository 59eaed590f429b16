import { Icon } from "../../art/Icon";
import { isChoice, openStage } from "../../mirror/stages";
import type { BranchView, QuestView, StageView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";
import { goalText } from "../../words/goals";
import { stakesText, taskText } from "../../words/quests";

/** What each branch of a choice would mean. Picking one only turns the goal bar towards it. */
export function Branches({ quest, stage }: { quest: QuestView; stage: StageView }) {
  const { mirror, uiState } = usePlayer();
  const picked = uiState.pickedBranch(quest);
  function pick(at: number) {
    uiState.pickBranch(quest, at === picked ? undefined : at);
    if (at !== picked) uiState.dialog.value = null;
  }
  return (
    <>
      <ul class="branches" aria-label={t("page-card-branches")}>
        {stage.branches.map((branch, at) => (
          <li key={at} class={at === picked ? "picked" : undefined}>
            <p class="task">{taskText(mirror, quest, branch)}</p>
            {branch.means && <p>{branch.means}</p>}
            <RealGoal quest={quest} branch={branch} />
            <div class="row">
              <p class="quiet grow">{stakesText(mirror, quest, branch)}</p>
              {stage.status === "open" && (
                <button
                  class="small"
                  aria-label={t("page-card-guide-me-to", { task: taskText(mirror, quest, branch) })}
                  aria-pressed={at === picked}
                  onClick={() => pick(at)}
                >
                  {at === picked && <Icon name="check" size={14} />} {t("page-card-guide-me")}
                </button>
              )}
            </div>
          </li>
        ))}
      </ul>
      <p class="quiet">{t("page-card-how-to-choose")}</p>
    </>
  );
}

/** A leader's words state the goal. Anybody else's can say anything. */
export function RealGoal({ quest, branch }: { quest: QuestView; branch: BranchView }) {
  const { mirror } = usePlayer();
  if (!branch.task || mirror.named(quest.giver)?.leader) return null;
  return (
    <p class="quiet">{t("page-card-what-counts", { goal: goalText(mirror, quest, branch) })}</p>
  );
}

export function ChoiceDialog({ quest: id }: { quest: string }) {
  const { mirror } = usePlayer();
  const quest = mirror.scene.value.quests.find((it) => it.id === id);
  const stage = quest && openStage(quest);
  if (!quest || !stage || !isChoice(stage)) return <p>{t("page-card-choice-over")}</p>;
  return (
    <>
      {stage.text && <p class="prose">{stage.text}</p>}
      <Branches quest={quest} stage={stage} />
    </>
  );
}
