import type { RenderableProps } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { rich, t } from "../words/catalogue";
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
  <Page title={t("study-consent-title")}>
    <Passage text={view.text} />
    <div class="buttons">
      <Onward
        label={t("study-consent-agree")}
        onClick={() => participant.submit("consent", { agreed: true })}
      />
      <button
        disabled={!!participant.busy.value}
        onClick={() => {
          participant.submit("consent", { agreed: false });
          onDecline();
        }}
      >
        {t("study-consent-decline")}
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
    <Page title={t("study-instructions-title")}>
      <Passage text={view.text} />
      <p class="quiet">{t("study-instructions-note")}</p>
      <div class="buttons">
        <Onward label={t("study-ready")} onClick={ready} />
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
    <Page title={t("study-waiting-title")}>
      <div class="waiting-room">
        <div class="seats" aria-hidden="true">
          {Array.from({ length: needed }, (_, at) => (
            <span key={at} class={at < present ? "taken" : ""}>
              {at < present && <Icon name="check" size={22} />}
            </span>
          ))}
        </div>
        <p role="status" class="prose">
          {t("study-waiting-present", { present, needed })}
        </p>
        <p>{rich("study-waiting-time", { time: <TimeLeft /> })}</p>
      </div>
      <p>{t("study-waiting-note")}</p>
    </Page>
  );
}

export const RatingForm = ({ rating, children }: RenderableProps<{ rating: Rating }>) => (
  <>
    <p class="rated">
      <Icon name="quest" size={22} />
      <strong class="grow">{rating.title}</strong>
      <span class="quiet">
        {t(rating.completed ? "study-rating-completed" : "study-rating-not-completed")}
      </span>
    </p>
    <Questionnaire
      key={rating.quest}
      asked={rating}
      quest={rating.quest}
      onward={t("study-rating-send")}
    >
      {children}
    </Questionnaire>
  </>
);

const gameOver = () =>
  t(participant.view.value?.ending === "dropped" ? "study-dropped-out" : "study-game-over");

export const LateRating = ({ rating }: { rating: Rating }) => (
  <Page title={t("study-rating-title")}>
    <p>
      {gameOver()} {t("study-rating-late")}
    </p>
    <RatingForm rating={rating} />
  </Page>
);

export function Survey({ section }: { section: Section }) {
  const { page, pages, name, description } = section;
  const onward = t(page + 1 < pages ? "study-next-page" : "study-finish-survey");
  return (
    <Page title={name}>
      <label class="pages quiet">
        {t("study-page-number", { page: page + 1, pages })}
        <progress value={page + 1} max={pages} />
      </label>
      {page === 0 && (
        <p>
          {gameOver()} {t("study-survey-note")}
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
  if (empty)
    return (
      <Page title={t("study-finishing")}>{participant.problem.value || t("study-moment")}</Page>
    );
  return (
    <Page title={t("study-debriefing-title")}>
      <Passage text={view.text} />
      <div class="buttons">
        <Onward
          label={t(fromProlific && view.ending ? "study-finish" : "study-show-code")}
          onClick={() => participant.submit("finish")}
        />
      </div>
    </Page>
  );
}
