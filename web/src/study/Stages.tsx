import type { RenderableProps } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { type Rating, type Section, SURVEY, type View } from "./api";
import { chime, readyChime } from "./chime";
import { fromProlific } from "./credentials";
import { Page } from "./Page";
import { participant } from "./participant";
import { Questionnaire } from "./Questionnaire";
import { Passage, TimeLeft } from "./widgets";

const Onward = ({ onClick, label }: { onClick: () => void; label: string }) => (
  <button class="primary" aria-busy={!!participant.busy.value} onClick={onClick}>
    {label}
  </button>
);

export const Consent = ({ view, onDecline }: { view: View; onDecline: () => void }) => (
  <Page title="Before you begin">
    <Passage text={view.text} />
    <div class="buttons">
      <Onward
        label="I agree to take part"
        onClick={() => participant.submit("consent", { agreed: true })}
      />
      <button
        disabled={!!participant.busy.value}
        onClick={() => {
          participant.submit("consent", { agreed: false });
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
    participant.submit("ready");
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
      if (participant.view.peek()?.stage === "play") chime();
    },
    [],
  );
  return (
    <Page title="Waiting for the others">
      <div class="waiting-room">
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

export const RatingForm = ({ rating, children }: RenderableProps<{ rating: Rating }>) => (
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
  participant.view.value?.ending === "dropped" ? (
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
  const idle = !participant.busy.value && !participant.problem.value;
  useEffect(() => {
    if (empty && idle) participant.submit("finish");
  }, [empty, idle]);
  if (empty) return <Page title="Finishing">{participant.problem.value || "One moment…"}</Page>;
  return (
    <Page title="About this study">
      <Passage text={view.text} />
      <div class="buttons">
        <Onward
          label={fromProlific && view.ending ? "Finish" : "Show my code"}
          onClick={() => participant.submit("finish")}
        />
      </div>
    </Page>
  );
}
