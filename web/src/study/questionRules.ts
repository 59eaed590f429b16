import { language, t } from "../words/catalogue";
import type { Answer, Answers, Question } from "./api";

export const isBlank = (value: Answer | null | undefined): boolean =>
  Array.isArray(value) ? !value.length : !String(value ?? "").trim();

/**
 * The server's rule: a question that hangs on a hidden one is hidden too. One on an earlier page
 * has an answer only if it was shown.
 */
export function shown(questions: Question[], answers: Answers): Question[] {
  const hidden = new Set<string>();
  for (const { id, when } of questions) {
    if (!when) continue;
    const value = hidden.has(when.question) ? null : answerTo(when.question, answers);
    const met = (value === null ? [] : [value].flat()).some(
      (each) =>
        (!when.answers.length || when.answers.includes(each)) &&
        (when.at_least === null || (typeof each === "number" && each >= when.at_least)),
    );
    if (!met || isBlank(value)) hidden.add(id);
  }
  return questions.filter(({ id }) => !hidden.has(id));
}

export const answerTo = (id: string, answers: Answers): Answer | null =>
  Object.hasOwn(answers, id) ? (answers[id] ?? null) : null;

const LARGEST = 1e12;

const plain = (text: string): string => text.normalize("NFKC").trim().replace("\u2212", "-");

/**
 * "1,500" could be either of two numbers. So could "1.500", except in English: some who speak
 * Spanish write a decimal point, and others mark thousands with it.
 */
function isAmbiguous(text: string): boolean {
  const mark = /^[-+]?[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  return mark === "," || (mark === "." && !/^en\b/.test(language()));
}

/** Null unless it is a number in range. "1,5" and "1.5" are the same in every language. */
export function numberIn(typed: string, { least, most }: Question): number | null {
  const text = plain(typed);
  if (!/^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) || isAmbiguous(text)) return null;
  const number = Number(text.replace(",", "."));
  return number >= (least ?? -LARGEST) && number <= (most ?? LARGEST) ? number : null;
}

/** With the language's decimal mark, and in a form that `numberIn` reads back. */
export function written(number: number): string {
  const text = number.toLocaleString([language(), "en"], {
    useGrouping: false,
    maximumFractionDigits: 20,
    numberingSystem: "latn",
  });
  return isAmbiguous(text) ? `${text}0` : text;
}

/** The arguments of a message about a question's range. */
export function limits({ least, most }: Question) {
  const [above, below] = least === null ? ["most", "none"] : ["both", "least"];
  return {
    limits: most === null ? below : above,
    least: written(least ?? 0),
    most: written(most ?? 0),
  };
}

/** Why `numberIn` would not take it. */
export function numberFault(typed: string, question: Question): string {
  const text = plain(typed);
  if (!isAmbiguous(text)) return t("study-number-fault", limits(question));
  const decimal = written(Number(text.replace(",", ".")));
  return t("study-number-ambiguous", { whole: text.replace(/[.,]/, ""), decimal });
}
