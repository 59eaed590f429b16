import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Front } from "../ui/Front";
import type { View } from "./api";
import { Outage } from "./bits";
import { visit } from "./visit";
import { canWithdraw, WithdrawButton } from "./Withdrawal";

const STEPS = ["Consent", "Instructions", "Game", "Questions", "Finish"];
const STEP_OF: Record<View["stage"], number> = {
  consent: 0,
  instructions: 1,
  waiting: 2,
  play: 2,
  survey: 3,
  debriefing: 4,
  done: 4,
};

const Journey = ({ at }: { at: number }) => (
  <ol class="journey" aria-label="Steps of the study">
    {STEPS.map((step, index) => (
      <li key={step} class={index <= at ? "reached" : ""} aria-current={index === at && "step"}>
        {step}
      </li>
    ))}
  </ol>
);

/** The frame of every stage but the game. A new one is read from its heading. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  const view = visit.view.value;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = view ? `${title} · ${view.name}` : title;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <div class="study">
      <Front>
        {view && (!view.ending || view.stage === "survey") && <Journey at={STEP_OF[view.stage]} />}
        <div>
          {view && <p class="eyebrow">{view.name}</p>}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </div>
        {children}
        {view && canWithdraw(view) && (
          <p class="foot">
            <WithdrawButton label="Withdraw from the study" />
          </p>
        )}
      </Front>
      <Outage />
    </div>
  );
}
