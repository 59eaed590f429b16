import { render } from "preact";
import { Barred, Done } from "./Endings";
import { Page } from "./Page";
import { Play } from "./Play";
import { Consent, Debriefing, Instructions, LateRating, Survey, Waiting } from "./Stages";
import { visit } from "./visit";
import { Withdrawal } from "./Withdrawal";
import type { View } from "./api";
import "../styles/base.css";
import "../styles/front.css";
import "../styles/layout.css";
import "../styles/stage.css";
import "../styles/panels.css";
import "./study.css";
import "./questions.css";

function Stage({ view }: { view: View }) {
  if (view.stage === "consent") return <Consent view={view} />;
  if (view.stage === "instructions") return <Instructions view={view} />;
  if (view.waiting) return <Waiting {...view.waiting} />;
  if (view.play) return <Play view={view} seat={view.play} />;
  if (view.rating) return <LateRating key={view.rating.quest} rating={view.rating} />;
  if (view.survey) return <Survey key={view.survey.page} section={view.survey} />;
  return view.stage === "debriefing" ? <Debriefing view={view} /> : <Done view={view} />;
}

function Study() {
  const [view, barred] = [visit.view.value, visit.barred.value];
  if (barred) return <Barred refusal={barred} />;
  if (!view) return <Page title="Opening the study">One moment…</Page>;
  return (
    <>
      <Stage view={view} />
      <Withdrawal view={view} />
    </>
  );
}

void visit.start(new URLSearchParams(location.search));

const root = document.getElementById("app");
if (root) render(<Study />, root);
