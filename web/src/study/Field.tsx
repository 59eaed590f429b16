import { toggled } from "../util";
import { t } from "../words/catalogue";
import type { Answer, Question } from "./api";
import { limits, written } from "./questionRules";

interface Props {
  question: Question;
  value: Answer | null;
  /** What is in the box while it is being edited, which the server's tidying must not disturb. */
  typed: string | undefined;
  fault: string;
  onPick: (value: Answer | null) => void;
  onType: (text: string) => void;
  onLeave: () => void;
}

const ROW_POINTS = 7;
const PHONE_ROW = { points: 5, letters: 8 };
const LETTERS_WARNED = 500;

export const Field = (props: Props) => (
  <div class={props.fault ? "question faulty" : "question"}>
    {props.question.choices.length ? <Picked {...props} /> : <Typed {...props} />}
    {props.fault && (
      <p id={`fault-${props.question.id}`} class="fault">
        {props.fault}
      </p>
    )}
  </div>
);

const Wording = ({ question }: { question: Question }) => (
  <>
    {question.text} {!question.required && <span class="quiet">{t("study-optional")}</span>}
    {question.several && <span class="quiet hint">{t("study-choose-several")}</span>}
    {question.type === "number" && (
      <span class="quiet hint">{t("study-number-hint", limits(question))}</span>
    )}
  </>
);

/** A scale lies in one row wherever its labels fit. */
function layout({ type, choices }: Question): string {
  if (type !== "likert" || choices.length > ROW_POINTS) return "picks";
  const words = choices.flatMap((label) => label.split(" "));
  const short = words.every((word) => word.length <= PHONE_ROW.letters);
  return short && choices.length <= PHONE_ROW.points ? "picks scale short" : "picks scale";
}

function Picked({ question, value, fault, onPick }: Props) {
  const { id, choices, values, several, required } = question;
  const ticked = Array.isArray(value) ? value : [];
  return (
    <fieldset
      role={several ? undefined : "radiogroup"}
      aria-required={several ? undefined : required}
      aria-describedby={fault ? `fault-${id}` : undefined}
    >
      <legend>
        <Wording question={question} />
      </legend>
      <div class={layout(question)}>
        {choices.map((label, at) => {
          const meaning = values[at] ?? label;
          return (
            <label key={at}>
              <input
                type={several ? "checkbox" : "radio"}
                name={`ask-${id}`}
                checked={several ? ticked.includes(String(meaning)) : value === meaning}
                onChange={() => onPick(several ? toggled(ticked, String(meaning)) : meaning)}
              />
              <span>{label}</span>
            </label>
          );
        })}
      </div>
      {!required && !several && value !== null && (
        <button
          type="button"
          class="link"
          onClick={({ currentTarget }) => {
            currentTarget.parentElement?.querySelector("input")?.focus();
            onPick(null);
          }}
        >
          {t("study-clear-answer")}
        </button>
      )}
    </fieldset>
  );
}

function Typed({ question, value, typed, fault, onType, onLeave }: Props) {
  const { id, type, least, most, required } = question;
  const text = typed ?? (typeof value === "number" ? written(value) : String(value ?? ""));
  const left = type === "text" && most !== null ? most - text.length : Infinity;
  const common = {
    id: `ask-${id}`,
    name: `ask-${id}`,
    value: text,
    autocomplete: "off",
    "aria-required": required,
    "aria-invalid": !!fault,
    "aria-describedby": fault ? `fault-${id}` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onType(event.currentTarget.value),
    onBlur: onLeave,
  };
  return (
    <>
      <label for={common.id}>
        <Wording question={question} />
      </label>
      {type === "text" ? (
        <textarea {...common} rows={4} maxLength={most ?? undefined} />
      ) : (
        // A phone's pad of digits has no minus sign.
        <input {...common} inputMode={least !== null && least < 0 ? "text" : "decimal"} />
      )}
      {left < LETTERS_WARNED && <p class="quiet">{t("study-characters-left", { count: left })}</p>}
    </>
  );
}
