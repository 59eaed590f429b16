import { useRef } from "preact/hooks";
import { Icon } from "../../art/Icon";
import type { Hint, HintStep } from "../../hints/hint";
import { talksTo } from "../../mirror/mirror";
import type { QuestView } from "../../protocol";
import { useNow, usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";
import { factionOf, nameOf } from "../../words/names";
import { duration } from "../../words/time";

/** The current goal and the button that advances it, always in sight. */
export function GoalBar({ quest, hint }: { quest: QuestView | undefined; hint: Hint }) {
  const { plans, uiState } = usePlayer();
  const progress = plans.current.value;
  const answer = useLeadersAnswer(!quest);
  const steps = [...hint.steps];
  if (quest && uiState.pickedBranch(quest) !== undefined) {
    steps.push({
      label: t("page-card-other-ways"),
      opens: { kind: "choice", quest: quest.id },
      aside: true,
    });
  }
  return (
    <section class="goal" aria-label={t("page-card-goal-bar")}>
      <Icon name="quest" size={28} />
      <div class="grow">
        <h2>
          {quest?.title ?? t("page-card-find-work")} {quest && <Countdown quest={quest} />}
        </h2>
        <p aria-live="polite">
          {hint.task && <strong>{hint.task} </strong>}
          <span>{progress?.text ?? answer ?? hint.text}</span>
        </p>
      </div>
      <Steps steps={steps} stoppable />
    </section>
  );
}

/** What the leader has said to the player while they wait for work, which may be that there is none. */
function useLeadersAnswer(idle: boolean): string | undefined {
  const { mirror, talkLog } = usePlayer();
  const leader = factionOf(mirror, mirror.me)?.leader;
  const before = useRef<number | null>(null);
  if (!idle || !leader || !talksTo(mirror.scene.value, leader)) {
    before.current = null;
    return undefined;
  }
  const since = (before.current ??= talkLog.lines.at(-1)?.id ?? 0);
  const me = nameOf(mirror, mirror.me);
  const said = talkLog.lines.flatMap((line) =>
    line.kind === "speech" && line.agent === leader && line.id > since && line.text?.includes(me)
      ? line.text
      : [],
  );
  const words = said.at(-1);
  return words && t("page-card-leader-says", { name: nameOf(mirror, leader), words });
}

/** One button serves as the first step and as t("page-card-stop"), so that the keyboard's focus stays on it. */
export function Steps({ steps, stoppable }: { steps: HintStep[]; stoppable?: boolean }) {
  const { plans, uiState } = usePlayer();
  async function take(step: HintStep) {
    if ((await plans.run(step)) && step.opens) uiState.dialog.value = step.opens;
  }
  const busy = plans.current.value !== null;
  const shown = busy && stoppable ? [null] : steps;
  return (
    <div class="buttons">
      {shown.map((step, at) => (
        <button
          key={at}
          class={step && at === 0 && !step.aside ? "primary" : undefined}
          onClick={() => {
            if (step) void take(step);
            else plans.cancel();
          }}
        >
          {step?.label ?? t("page-card-stop")}
        </button>
      ))}
    </div>
  );
}

function Countdown({ quest }: { quest: QuestView }) {
  const left = quest.deadline - useNow();
  return (
    <span class={left < 60 ? "countdown urgent" : "countdown"}>
      <Icon name="clock" size={14} /> {duration(left)}
    </span>
  );
}
