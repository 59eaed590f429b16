import { render } from "preact";
import { useState } from "preact/hooks";
import { guardPresses } from "../page/presses";
import "../page/translation";
import { t } from "../words/catalogue";
import { loadMessages } from "../words/loading";
import type { View } from "./api";
import { Barred, Declined, Done, Withdrawing } from "./Endings";
import { Page } from "./Page";
import { participant } from "./participant";
import { Play } from "./Play";
import { Consent, Debriefing, Instructions, LateRating, Survey, Waiting } from "./Stages";
import { useWakeLock } from "./useWakeLock";
import { Withdrawal } from "./Withdrawal";
import "../styles/index.css";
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
  const [view, barred] = [participant.view.value, participant.barred.value];
  useWakeLock(!!(view?.waiting ?? view?.play));
  if (barred) return <Barred refusal={barred} />;
  if (participant.busy.value === "withdraw") return <Withdrawing />;
  if (!view) return <Page title={t("study-opening")}>{t("study-moment")}</Page>;
  return (
    <>
      <Stage view={view} />
      <Withdrawal view={view} />
    </>
  );
}

await loadMessages();
guardPresses();
void participant.start();

const root = document.getElementById("app");
root?.replaceChildren();
if (root) render(<Study />, root);
