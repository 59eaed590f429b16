import { render } from "preact";
import { useState } from "preact/hooks";
import "../page/translation";
import { guardPresses } from "../ui/actions/presses";
import { Barred, Declined, Done, Withdrawing } from "./Endings";
import { useWakeLock } from "./hooks";
import { Page } from "./Page";
import { Play } from "./Play";
import { Consent, Debriefing, Instructions, LateRating, Survey, Waiting } from "./Stages";
import { visit } from "./visit";
import { Withdrawal } from "./Withdrawal";
import type { View } from "./api";
import "../styles/base.css";
import "../page/touch.css";
import "../styles/front.css";
import "../styles/layout.css";
import "../styles/stage.css";
import "../styles/panels.css";
import "./study.css";
import "./questions.css";

function Stage({ view }: { view: View }) {
  const [rereading, setRereading] = useState(false);
  if (view.stage === "consent" || (view.ending === "declined" && rereading)) {
    return <Consent view={view} onDecline={() => setRereading(false)} />;
  }
  if (view.ending === "declined") return <Declined onReread={() => setRereading(true)} />;
  if (view.stage === "instructions") return <Instructions view={view} />;
  if (view.waiting) return <Waiting {...view.waiting} />;
  if (view.play) return <Play view={view} seat={view.play} />;
  if (view.rating) return <LateRating key={view.rating.quest} rating={view.rating} />;
  if (view.survey) return <Survey key={view.survey.page} section={view.survey} />;
  if (view.stage === "debriefing") return <Debriefing view={view} />;
  return <Done key={view.ending} view={view} ending={view.ending ?? "completed"} />;
}

function Study() {
  const [view, barred] = [visit.view.value, visit.barred.value];
  useWakeLock(!!(view?.waiting ?? view?.play));
  if (barred) return <Barred refusal={barred} />;
  if (visit.busy.value === "withdraw") return <Withdrawing />;
  if (!view) return <Page title="Opening the study">One moment…</Page>;
  return (
    <>
      <Stage view={view} />
      <Withdrawal view={view} />
    </>
  );
}

guardPresses();
void visit.start();

const root = document.getElementById("app");
root?.replaceChildren();
if (root) render(<Study />, root);
