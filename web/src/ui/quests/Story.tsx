import { Icon } from "../../art/Icon";
import { isChoice } from "../../mirror/stages";
import type { QuestView, StageView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";
import { taskText } from "../../words/quests";
import { FactLine } from "../journal/FactLine";
import { Branches, RealGoal } from "./Branches";
import "./story.css";

interface Props {
  quest: QuestView;
  stage: StageView;
}

/** The stages that the receiver has come to, in order. An offer has its first. */
export function Story({ quest }: { quest: QuestView }) {
  return (
    <ol class="story" aria-label={t("page-card-story")}>
      {quest.stages?.map((stage, at) => {
        const isOver = stage.status !== "open" && stage.status !== "planned";
        return (
          <li key={at} class={stage.status} aria-current={isOver ? undefined : "step"}>
            {isOver ? <Past {...{ quest, stage }} /> : <Present {...{ quest, stage }} />}
          </li>
        );
      })}
    </ol>
  );
}

function Past({ quest, stage }: Props) {
  const { mirror } = usePlayer();
  const { text, branches, taken, status, outcome } = stage;
  const branch = branches[taken ?? (isChoice(stage) ? -1 : 0)];
  const cause = status === "turned" && mirror.journal.get(stage.fact ?? "");
  const verdict =
    status !== "met"
      ? t("page-card-stage-not-done")
      : isChoice(stage)
        ? t("page-card-stage-chosen")
        : t("page-card-stage-done");
  return (
    <>
      <span class="bead">
        <Icon
          name={status === "met" ? "check" : status === "turned" ? "turn" : "close"}
          size={13}
        />
      </span>
      {text && <p class="prose">{text}</p>}
      <p class="deed">
        <strong>{verdict}</strong>{" "}
        {branch ? taskText(mirror, quest, branch) : t("page-card-stage-unchosen")}
      </p>
      {outcome && (
        <p class="prose outcome">
          {status === "turned" && <span class="tag">{t("page-card-twist")}</span>} {outcome}
        </p>
      )}
      {cause && (
        <div class="lead">
          <FactLine fact={cause} />
        </div>
      )}
    </>
  );
}

function Present({ quest, stage }: Props) {
  const { mirror } = usePlayer();
  const [only] = isChoice(stage) ? [] : stage.branches;
  const leads = stage.leads.flatMap((id) => mirror.journal.get(id) ?? []);
  const when = stage.status === "planned" ? "page-card-stage-first" : "page-card-stage-now";
  return (
    <>
      <span class="bead" />
      <h4 class="eyebrow">{t(when, { branches: stage.branches.length })}</h4>
      {stage.text && <p class="prose">{stage.text}</p>}
      {only ? (
        <>
          <p class="task">{taskText(mirror, quest, only)}</p>
          {only.means && <p>{only.means}</p>}
          <RealGoal quest={quest} branch={only} />
        </>
      ) : (
        <Branches quest={quest} stage={stage} />
      )}
      {leads.length > 0 && (
        <ul aria-label={t("page-card-leads")}>
          {leads.map((lead) => (
            <li key={lead.id} class="lead">
              <FactLine fact={lead} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
