import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art";
import { SURVEY, type Rating, type Section, type View } from "./api";
import { Passage, TimeLeft } from "./bits";
import { chime, readyChime } from "./cue";
import { fromProlific } from "./link";
import { Page } from "./Page";
import { Questionnaire } from "./Questionnaire";
import { visit } from "./visit";

const Onward = ({ onClick, label }: { onClick: () => void; label: string }) => (
  <button class="primary" aria-busy={!!visit.busy.value} onClick={onClick}>
    {label}
  </button>
);

export const Consent = ({ view, onDecline }: { view: View; onDecline: () => void }) => (
  <Page title="Before you begin">
    <Passage text={view.text} />
    <div class="buttons">
      <Onward
        label="I agree to take part"
        onClick={() => visit.take("consent", { agreed: true })}
      />
      <button
        disabled={!!visit.busy.value}
        onClick={() => {
          visit.take("consent", { agreed: false });
          onDecline();
        }}
      >
        I do not agree
      </button>
    </div>
  </Page>
);

export function Instructions({ view }: { view: View }) {
  function ready(): void {
    visit.take("ready");
    readyChime();
  }
  return (
    <Page title="How it works">
      <Passage text={view.text} />
      <p class="quiet">The game may begin as soon as you say that you are ready.</p>
      <div class="buttons">
        <Onward label="I am ready" onClick={ready} />
      </div>
    </Page>
  );
}

export function Waiting({ present, needed }: { present: number; needed: number }) {
  useEffect(
    () => () => {
      if (visit.view.peek()?.stage === "play") chime();
    },
    [],
  );
  return (
    <Page title="Waiting for the others">
      <div class="gathering">
        <div class="seats" aria-hidden="true">
          {Array.from({ length: needed }, (_, at) => (
            <span key={at} class={at < present ? "taken" : ""}>
              {at < present && <Icon name="check" size={22} />}
            </span>
          ))}
        </div>
        <p role="status" class="prose">
          {present} of {needed} players {present === 1 ? "is" : "are"} here.
        </p>
        <p>
          You will wait at most <TimeLeft /> more.
        </p>
      </div>
      <p>
        Keep this page open. When the game begins, a chime will sound and this tab's title will
        change. If no game can begin in time, you will be told how to finish and be free to go.
      </p>
    </Page>
  );
}

export const RATING_TITLE = "How was that quest?";

export const RatingForm = ({
  rating,
  children,
}: {
  rating: Rating;
  children?: ComponentChildren;
}) => (
  <>
    <p class="rated">
      <Icon name="quest" size={22} />
      <strong class="grow">{rating.title}</strong>
      <span class="quiet">{rating.completed ? "Completed" : "Not completed"}</span>
    </p>
    <Questionnaire key={rating.quest} asked={rating} quest={rating.quest} onward="Send rating">
      {children}
    </Questionnaire>
  </>
);

const GameOver = () =>
  visit.view.value?.ending === "dropped" ? (
    <>
      You were away from the game for too long, so it went on without you. We would still like to
      hear what you made of it.
    </>
  ) : (
    <>The game is over. Thank you for playing!</>
  );

export const LateRating = ({ rating }: { rating: Rating }) => (
  <Page title={RATING_TITLE}>
    <p>
      <GameOver /> This quest has yet to be rated.
    </p>
    <RatingForm rating={rating} />
  </Page>
);

export function Survey({ section }: { section: Section }) {
  const { page, pages, name, description } = section;
  const onward = page + 1 < pages ? "Next page" : "Finish the survey";
  return (
    <Page title={name}>
      <label class="pages quiet">
        Page {page + 1} of {pages}
        <progress value={page + 1} max={pages} />
      </label>
      {page === 0 && (
        <p>
          <GameOver /> Your answers here are saved as you give them, and can be changed until you
          leave their page.
        </p>
      )}
      <Passage text={description} />
      <Questionnaire asked={section} quest={SURVEY} page={page} onward={onward} />
    </Page>
  );
}

/** With no text to read, it goes straight on. */
export function Debriefing({ view }: { view: View }) {
  const empty = !view.text?.trim();
  const idle = !visit.busy.value && !visit.problem.value;
  useEffect(() => {
    if (empty && idle) visit.take("finish");
  }, [empty, idle]);
  if (empty) return <Page title="Finishing">{visit.problem.value || "One moment…"}</Page>;
  return (
    <Page title="About this study">
      <Passage text={view.text} />
      <div class="buttons">
        <Onward
          label={fromProlific && view.ending ? "Finish" : "Show my code"}
          onClick={() => visit.take("finish")}
        />
      </div>
    </Page>
  );
}
