// Not SurveyJS: its core (3.1, MIT) is 1.5 MB minified, several times the whole game, and it wants
// to own the answers and the paging, which here are the server's. Four kinds of question need little.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { submitting } from "../page/forms";
import { t } from "../words/catalogue";
import type { Answer, Asked, Question } from "./api";
import { Field } from "./Field";
import { participant } from "./participant";
import { answerTo, isBlank, numberFault, numberIn, shown } from "./questionRules";

/** A number is not faulted between two of its digits. */
const TYPING_MS = 1000;

interface Props {
  asked: Asked;
  quest: string;
  page?: number;
  /** The words on the button that sends it. */
  onward: string;
  children?: ComponentChildren;
}

/** A rating, or a page of the survey. */
export function Questionnaire({ asked, quest, page = 0, onward, children }: Props) {
  const [typed, setTyped] = useState(new Map<string, string | undefined>());
  /** Those found wanting, so that a question is not faulted the moment that it appears. */
  const [judged, setJudged] = useState<string[]>([]);
  const answers = { ...asked.answers, ...participant.unsent.of(quest) };
  const questions = shown(asked.questions, answers);

  const unread = questions.filter(misread).map(({ id }) => id);
  useEffect(() => {
    const timer = setTimeout(() => setJudged((before) => [...before, ...unread]), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const superseded = participant.superseded.value;
  useEffect(() => {
    if (superseded) setTyped((before) => new Map(before).set(superseded.question, undefined));
  }, [superseded]);

  function misread(question: Question): boolean {
    const text = typed.get(question.id)?.trim();
    return question.type === "number" && !!text && numberIn(text, question) === null;
  }

  function fault(question: Question): string {
    if (misread(question)) return numberFault(typed.get(question.id) ?? "", question);
    const missing = question.required && isBlank(answerTo(question.id, answers));
    return missing ? t("study-unanswered") : "";
  }

  function give(question: Question, value: Answer | null, typing = false): void {
    participant.answer({ quest, question: question.id, value }, typing);
  }

  function type(question: Question, text: string): void {
    setTyped((before) => new Map(before).set(question.id, text));
    give(question, question.type === "number" ? numberIn(text, question) : text, true);
  }

  function leave(question: Question): void {
    if (!misread(question)) setTyped((before) => new Map(before).set(question.id, undefined));
  }

  function send(form: HTMLFormElement): void {
    const wanting = questions.filter(fault).map(({ id }) => id);
    setJudged(wanting);
    if (!wanting[0]) {
      participant.submit("send", { quest, page });
      return;
    }
    const first = form.querySelector<HTMLElement>(`[name="ask-${CSS.escape(wanting[0])}"]`);
    first?.focus({ preventScroll: true });
    first?.closest(".question")?.scrollIntoView({ block: "center" });
  }

  const faults = questions.map((question) => (judged.includes(question.id) ? fault(question) : ""));
  const wanting = faults.filter(Boolean).length;
  const begun = questions.some(({ id }) => answerTo(id, answers) !== null);
  return (
    <form
      class="questionnaire"
      onSubmit={submitting(send)}
      onKeyDown={(event) => {
        // A page that is sent cannot be reopened, so Enter in a field does not send it.
        if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
          event.preventDefault();
        }
      }}
    >
      <fieldset disabled={participant.busy.value === "send"}>
        {questions.map((question, at) => (
          <Field
            key={question.id}
            question={question}
            value={answerTo(question.id, answers)}
            typed={typed.get(question.id)}
            fault={faults[at] ?? ""}
            onPick={(value) => give(question, value)}
            onType={(text) => type(question, text)}
            onLeave={() => leave(question)}
          />
        ))}
      </fieldset>
      <p role="alert" class="fault">
        {wanting ? t("study-faults", { count: wanting }) : participant.problem.value}
      </p>
      <div class="buttons">
        <button class="primary" aria-busy={!!participant.busy.value}>
          {onward}
        </button>
        {children}
        <span class="quiet saving">
          {unread.length ? t("study-number-unsaved") : saving(begun)}
        </span>
      </div>
    </form>
  );
}

function saving(begun: boolean): string {
  if (participant.unsent.all.value.length)
    return t(participant.online.value ? "study-saving" : "study-unsent");
  return begun ? t("study-saved") : "";
}
