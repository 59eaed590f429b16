import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardPage } from "../widgets/CardPage";
import { t } from "../words/catalogue";
import type { View } from "./api";
import { participant } from "./participant";
import { Outage } from "./widgets";
import { canWithdraw, WithdrawButton } from "./Withdrawal";

const STAGES = [
  "study-step-consent",
  "study-step-instructions",
  "study-step-game",
  "study-step-questions",
  "study-step-finish",
];
const POSITION_OF: Record<View["stage"], number> = {
  consent: 0,
  instructions: 1,
  waiting: 2,
  play: 2,
  survey: 3,
  debriefing: 4,
  done: 4,
};

const StageList = ({ at }: { at: number }) => (
  <ol class="stage-list" aria-label={t("study-steps")}>
    {STAGES.map((id, index) => (
      <li key={id} class={index <= at ? "reached" : ""} aria-current={index === at && "step"}>
        {t(id)}
      </li>
    ))}
  </ol>
);

/** The frame of every stage but the game. A new one is read from its heading. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  const view = participant.view.value;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = view ? `${title} · ${view.name}` : title;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <div class="study">
      <CardPage>
        {view && (!view.ending || view.stage === "survey") && (
          <StageList at={POSITION_OF[view.stage]} />
        )}
        <div>
          {view && <p class="eyebrow">{view.name}</p>}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </div>
        {children}
        {view && canWithdraw(view) && (
          <p class="foot">
            <WithdrawButton label={t("study-withdraw")} />
          </p>
        )}
      </CardPage>
      <Outage />
    </div>
  );
}
