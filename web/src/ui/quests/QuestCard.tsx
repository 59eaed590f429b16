import { useEffect, useRef } from "preact/hooks";
import { Portrait } from "../../art/people/Portrait";
import { branchInHand, isChoice, latestStage, progressOf } from "../../mirror/stages";
import type { QuestView } from "../../protocol";
import { useNow, usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { useHint } from "../../widgets/hooks";
import { goalText } from "../../words/goals";
import { capital, listed, t } from "../../words/catalogue";
import { nounOf, phraseOf } from "../../words/names";
import { rewardText } from "../../words/quests";
import { duration } from "../../words/time";
import { FactLine } from "../journal/FactLine";
import { Steps } from "./GoalBar";
import { Story } from "./Story";

const MARGIN_PX = 12;

export function QuestCard({ quest, followed }: { quest: QuestView; followed: boolean }) {
  const { mirror, uiState } = usePlayer();
  const offered = quest.status === "offered";
  const stage = latestStage(quest);
  const branch = branchInHand(quest, uiState.pickedBranch(quest));
  const isChoosing = isChoice(stage) && stage?.taken === null;
  const canReport = stage ? branch?.ending === "turn_in" && !branch.goal.item : !quest.goal.item;
  // A stage shows its own leads, which may include the reason.
  const isShown = stage?.status !== "met" && stage?.leads.includes(quest.reason ?? "");
  const reason = quest.reason && !isShown && mirror.journal.get(quest.reason);
  const leads = (stage ? [] : quest.leads).flatMap(
    (id) => (id !== quest.reason && mirror.journal.get(id)) || [],
  );
  const card = useLatestStageInSight(quest, followed);
  // A leader's text states the goal. A player's can say anything.
  const byLeader = mirror.named(quest.giver)?.leader === true;
  const supplies = quest.supplies.map((item) => phraseOf(mirror, item));
  return (
    <article class="quest stack" ref={card}>
      <div class="row">
        <Portrait id={quest.giver} named={mirror.named(quest.giver)} size={44} />
        <div class="grow">
          <p class="eyebrow">
            {t(offered ? "page-card-offered-by" : "page-card-for", {
              giver: nounOf(mirror, quest.giver),
            })}
          </p>
          <h3>{quest.title}</h3>
        </div>
      </div>
      {quest.text && <p class="prose">{quest.text}</p>}
      {stage && <Story quest={quest} />}
      <dl>
        {!byLeader && !stage && (
          <>
            <dt>{t("page-card-goal")}</dt>
            <dd>{goalText(mirror, quest)}</dd>
          </>
        )}
        <dt>{t("page-card-reward")}</dt>
        <dd class="reward">
          {isChoosing ? t("page-card-reward-depends") : capital(rewardText(mirror, quest.reward))}
        </dd>
        {supplies.length > 0 && (
          <>
            <dt>{t("page-card-supplies")}</dt>
            <dd>{capital(listed(supplies))}</dd>
          </>
        )}
        <dt>{t("page-card-time")}</dt>
        <dd>
          <TimeLeft quest={quest} />
        </dd>
        {reason && (
          <>
            <dt>{t("page-card-why")}</dt>
            <dd class="reason">
              <FactLine fact={reason} />
            </dd>
          </>
        )}
        {leads.length > 0 && <dt>{t("page-card-leads")}</dt>}
        {leads.map((lead) => (
          <dd key={lead.id}>
            <FactLine fact={lead} />
          </dd>
        ))}
      </dl>
      {followed || offered ? (
        (!stage || offered || stage.status === "met") && <Next quest={quest} />
      ) : (
        <button onClick={() => (uiState.followed.value = quest.id)}>{t("page-card-follow")}</button>
      )}
      {mirror.about.lies && !offered && canReport && (
        <button onClick={() => (uiState.dialog.value = { kind: "proof", quest: quest.id })}>
          {t("page-card-own-report")}
        </button>
      )}
      {byLeader && (
        <details>
          <summary>{t("page-card-proof")}</summary>
          {(isChoosing ? stage.branches : [branch]).map((it, at) => (
            <p key={at}>{goalText(mirror, quest, it)}</p>
          ))}
        </details>
      )}
      {!offered && (
        <details>
          <summary>{t("page-card-cannot")}</summary>
          <ActButton action={{ type: "abandon_quest", quest: quest.id }}>
            {t("page-card-give-up")}
          </ActButton>
        </details>
      )}
    </article>
  );
}

/** A story grows downwards. Where the tab scrolls by itself, it keeps up. */
function useLatestStageInSight(quest: QuestView, followed: boolean) {
  const card = useRef<HTMLElement>(null);
  const progress = followed && progressOf(quest);
  useEffect(() => {
    const panel = card.current?.closest("[role=tabpanel]");
    const latest = card.current?.querySelector(".story > li + li:last-child");
    if (!progress || !panel || !latest) return;
    const [box, frame] = [latest.getBoundingClientRect(), panel.getBoundingClientRect()];
    const hidden = Math.min(box.bottom - frame.bottom + MARGIN_PX, box.top - frame.top - MARGIN_PX);
    if (hidden > 0) panel.scrollBy(0, hidden);
  }, [progress]);
  return card;
}

function TimeLeft({ quest }: { quest: QuestView }) {
  const left = duration(quest.deadline - useNow());
  if (quest.status === "active") return t("page-card-time-left", { left });
  return t("page-card-time-to-accept", { left, allowed: duration(quest.seconds) });
}

function Next({ quest }: { quest: QuestView }) {
  const { text, steps } = useHint(quest);
  if (quest.status === "active") {
    return (
      <p class="prompt">
        <strong>{t("page-card-next")}</strong> {text}
      </p>
    );
  }
  return (
    <div class="buttons">
      <Steps steps={steps} />
      <ActButton action={{ type: "decline_quest", quest: quest.id }}>
        {t("page-card-decline")}
      </ActButton>
    </div>
  );
}
