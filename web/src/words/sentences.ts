import type { FactCopy, Pattern, PredicateSpec } from "../protocol";
import type { Mirror } from "../state/mirror";
import { capital, listed, phraseOf } from "./names";
import { townTime } from "./time";

/** A piece of a sentence. A gap stands for a masked term, or for what a question asks. */
export interface Part {
  text: string;
  role?: "person" | "gap";
}

type Kind = PredicateSpec["terms"][string];
type Terms = FactCopy["terms"];

const UNKNOWN: Record<Kind, string> = {
  time: "some time",
  agent: "someone",
  item: "something",
  room: "some place",
  number: "some",
  word: "something",
  fact: "something",
  quest: "a quest",
  question: "a question",
};
const ASKED: Partial<Record<Kind, string>> = { agent: "who", room: "which place", time: "when" };
const DEEPEST = 4;

export const sentence = (mirror: Mirror, fact: FactCopy): Part[] =>
  finish(factParts(mirror, fact, 0), ".");

export const question = (mirror: Mirror, pattern: Pattern): Part[] =>
  finish(questionParts(mirror, pattern, 0), "");

export const plain = (parts: Part[]): string => parts.map(({ text }) => text).join("");

function finish([first, ...rest]: Part[], stop: string): Part[] {
  if (!first) return [];
  // People spell their own names.
  const keep = first.role === "person" && first.text !== "you";
  return [keep ? first : { ...first, text: capital(first.text) }, ...rest, { text: stop }];
}

function factParts(mirror: Mirror, fact: FactCopy, depth: number): Part[] {
  const spec = mirror.about.predicates.find(({ name }) => name === fact.predicate);
  if (!spec) return [{ text: fact.predicate }];
  return fill(spec, fact.terms, (term, kind) =>
    term in fact.terms
      ? valueParts(mirror, fact.terms, term, kind, depth)
      : [{ text: UNKNOWN[kind], role: "gap" }],
  );
}

function questionParts(mirror: Mirror, pattern: Pattern, depth: number): Part[] {
  const about = pattern.fact === undefined ? undefined : mirror.journal.get(pattern.fact);
  if (about)
    return [{ text: "what more is known of " }, ...quote(mirror, about, depth), { text: "?" }];

  const terms = pattern.terms ?? {};
  const specs = mirror.about.predicates.filter(({ name }) => pattern.predicates?.includes(name));
  const [spec] = specs;
  if (!spec || specs.length > 1) {
    const ids = [...Object.values(terms), ...(pattern.involving ?? [])];
    const topics = ids.filter((id) => typeof id === "string").map((id) => phraseOf(mirror, id));
    return [{ text: topics.length ? `any news of ${listed(topics)}?` : "any news?" }];
  }
  const parts = fill(spec, { fact: null, ...terms }, (term, kind) => {
    if (term in terms) return valueParts(mirror, terms, term, kind, depth);
    const wanted = pattern.wanted?.includes(term);
    return [wanted ? { text: ASKED[kind] ?? "what", role: "gap" } : { text: UNKNOWN[kind] }];
  });
  return [...parts, { text: "?" }];
}

/** Fills a predicate's template, leaving out each bracketed part that has a null term. */
function fill(
  spec: PredicateSpec,
  terms: Terms,
  render: (term: string, kind: Kind) => Part[],
): Part[] {
  const template = spec.sentence.replace(/\[(.*?)\]/g, (_, part: string) =>
    Object.keys(terms).some((term) => terms[term] === null && part.includes(`{${term}}`))
      ? ""
      : part,
  );
  return template
    .split(/\{(\w+)\}/)
    .flatMap((piece, at) => (at % 2 ? render(piece, spec.terms[piece] ?? "word") : { text: piece }))
    .filter(({ text }) => text);
}

function valueParts(mirror: Mirror, terms: Terms, term: string, kind: Kind, depth: number): Part[] {
  const value = terms[term] ?? null;
  if (value === null) return [{ text: UNKNOWN[kind] }];
  if (typeof value === "object") return questionParts(mirror, value, depth + 1);
  if (typeof value === "number") {
    return [{ text: kind === "time" ? townTime(mirror.about, value) : String(value) }];
  }
  if (kind === "word") return [{ text: value }];
  if (kind === "fact") {
    const inner = mirror.journal.get(value);
    return inner ? quote(mirror, inner, depth) : [{ text: UNKNOWN.fact }];
  }
  const named = mirror.named(value);
  if (!named) return [{ text: UNKNOWN[kind] }];
  if (kind === "quest") {
    return [{ text: `${/^[aeiou]/i.test(named.name) ? "an" : "a"} ${named.name} quest` }];
  }
  if (named.sort === "gold") {
    const { quantity } = terms;
    const amount: Part =
      typeof quantity === "number" ? { text: String(quantity) } : { text: "some", role: "gap" };
    return [amount, { text: " gold" }];
  }
  return [{ text: phraseOf(mirror, value), role: kind === "agent" ? "person" : undefined }];
}

function quote(mirror: Mirror, fact: FactCopy, depth: number): Part[] {
  if (depth >= DEEPEST) return [{ text: "…" }];
  return [{ text: "“" }, ...factParts(mirror, fact, depth + 1), { text: "”" }];
}
