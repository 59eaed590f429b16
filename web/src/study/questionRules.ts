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

/** Null unless it is a number in range. "1,5" is read, but "1,500" could be either of two. */
export function numberIn(text: string, { least, most }: Question): number | null {
  const plain = text.normalize("NFKC").trim();
  if (!/^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) || /,\d{3}$/.test(plain)) return null;
  const number = Number(plain.replace(",", "."));
  return number >= (least ?? -LARGEST) && number <= (most ?? LARGEST) ? number : null;
}

export function range({ least, most }: Question): string {
  if (least !== null && most !== null) return ` from ${least} to ${most}`;
  if (least !== null) return `, ${least} or more`;
  return most === null ? "" : `, ${most} or less`;
}
