import type { FactCopy, Pattern, PredicateSpec } from "../protocol";
import { STRANGER, type Mirror } from "../state/mirror";
import { capital, listed, phraseOf } from "./names";
import { townTime } from "./time";

/** A piece of a sentence. A gap stands for a masked term, or for what a question asks. */
export interface Part {
  text: string;
  role?: "person" | "gap";
  /** The term that it stands for. `path` leads to it from the outermost fact, as `hide` takes it. */
  term?: { fact: string; name: string; path: string };
}

/** How far inside the outermost fact a part lies, and what its teller withholds. */
interface Place {
  depth: number;
  path: string;
  hide?: string[];
}
const OUTERMOST: Place = { depth: 0, path: "" };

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
/** Words for which "something" would not make a sentence. */
const UNKNOWN_WORDS: Record<string, string> = {
  "Played.outcome": "had a go",
  "Played.station": "some game",
  "Played.level": "some level",
};
const ASKED: Partial<Record<Kind, string>> = { agent: "who", room: "which place", time: "when" };
const TERM_WORDS: Record<string, string> = {
  agent: "who did it",
  target: "to whom",
  item: "which item",
  room: "where",
  origin: "from where",
  time: "when",
  quantity: "how much",
  fact: "what was said",
  station: "which game",
  outcome: "how it went",
  percent: "the share of par",
};
const DEEPEST = 4;

export const sentence = (mirror: Mirror, fact: FactCopy): Part[] =>
  finish(factParts(mirror, fact, OUTERMOST), ".");

/** The fact as a listener would get it, without the terms in `hide`. */
export const retold = (mirror: Mirror, fact: FactCopy, hide: string[]): Part[] =>
  finish(factParts(mirror, fact, { ...OUTERMOST, hide }), ".");

export const question = (mirror: Mirror, pattern: Pattern): Part[] =>
  finish(questionParts(mirror, pattern, OUTERMOST), "");

/** What a term is called when it is asked for or sold. */
export const termWords = (term: string): string =>
  TERM_WORDS[term] ?? `the ${term.replaceAll("_", " ")}`;

export const plain = (parts: Part[]): string => parts.map(({ text }) => text).join("");

const unknown = (spec: PredicateSpec, term: string, kind: Kind): string =>
  UNKNOWN_WORDS[`${spec.name}.${term}`] ?? UNKNOWN[kind];

function finish([first, ...rest]: Part[], stop: string): Part[] {
  if (!first) return [];
  // People spell their own names.
  const keep = first.role === "person" && !["you", STRANGER.toLowerCase()].includes(first.text);
  return [keep ? first : { ...first, text: capital(first.text) }, ...rest, { text: stop }];
}

function factParts(mirror: Mirror, fact: FactCopy, place: Place): Part[] {
  const spec = mirror.about.predicates.find(({ name }) => name === fact.predicate);
  if (!spec) return [{ text: fact.predicate }];
  const shown = ([name]: [string, unknown]) => !place.hide?.includes(place.path + name);
  const terms = Object.fromEntries(Object.entries(fact.terms).filter(shown));
  return fill(spec, terms, (name, kind) => {
    const term = { fact: fact.id, name, path: place.path + name };
    if (!(name in terms)) return [{ text: unknown(spec, name, kind), role: "gap", term }];
    const parts = valueParts(mirror, terms, name, kind, place);
    if (kind === "fact") return parts;
    // A question's words are one term, whatever it quotes.
    if (kind === "question") return [{ text: plain(parts), term }];
    return parts.map((part) => ({ term, ...part }));
  });
}

function questionParts(mirror: Mirror, pattern: Pattern, place: Place): Part[] {
  const about = pattern.fact === undefined ? undefined : mirror.journal.get(pattern.fact);
  if (about)
    return [{ text: "what more is known of " }, ...quote(mirror, about, place), { text: "?" }];

  const terms = pattern.terms ?? {};
  const specs = mirror.about.predicates.filter(({ name }) => pattern.predicates?.includes(name));
  const [spec] = specs;
  if (!spec || specs.length > 1) {
    const ids = [...Object.values(terms), ...(pattern.involving ?? [])];
    const topics = ids.filter((id) => typeof id === "string").map((id) => phraseOf(mirror, id));
    if (topics.length && pattern.wanted?.includes("room")) {
      return [{ text: "where", role: "gap" }, { text: ` can I find ${listed(topics)}?` }];
    }
    return [{ text: topics.length ? `any news of ${listed(topics)}?` : "any news?" }];
  }
  // A question about a game leaves out the details that it does not name.
  const unnamed = spec.name === "Played" && { level: null, target: null, percent: null };
  const least = Object.entries(pattern.at_least ?? {});
  const parts = fill(
    spec,
    { fact: null, ...unnamed, ...pattern.at_least, ...terms },
    (term, kind) => {
      const [, lowest] = least.find(([name]) => name === term) ?? [];
      if (lowest !== undefined) return [{ text: `at least ${lowest}` }];
      if (term in terms) return valueParts(mirror, terms, term, kind, place);
      const wanted = pattern.wanted?.includes(term);
      return [
        wanted ? { text: ASKED[kind] ?? "what", role: "gap" } : { text: unknown(spec, term, kind) },
      ];
    },
  );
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

function valueParts(mirror: Mirror, terms: Terms, term: string, kind: Kind, place: Place): Part[] {
  const value = terms[term] ?? null;
  if (value === null) return [{ text: UNKNOWN[kind] }];
  if (typeof value === "object")
    return questionParts(mirror, value, { depth: place.depth + 1, path: "" });
  if (typeof value === "number") {
    return [{ text: kind === "time" ? townTime(mirror.about, value) : String(value) }];
  }
  if (kind === "word") return [{ text: value }];
  if (kind === "fact") {
    const inner = mirror.journal.get(value);
    return inner
      ? quote(mirror, inner, { ...place, path: `${place.path}${term}.` })
      : [{ text: UNKNOWN.fact }];
  }
  const named = mirror.named(value);
  if (!named) return [{ text: UNKNOWN[kind] }];
  if (kind === "quest") {
    return [{ text: `${/^[aeiou]/i.test(named.name) ? "an" : "a"} ${named.name} quest` }];
  }
  if (named.sort === "gold") {
    const { quantity } = terms;
    return [{ text: `${typeof quantity === "number" ? quantity : "some"} gold` }];
  }
  const text = place.hide && value === mirror.me ? named.name : phraseOf(mirror, value);
  return [{ text, role: kind === "agent" ? "person" : undefined }];
}

function quote(mirror: Mirror, fact: FactCopy, place: Place): Part[] {
  if (place.depth >= DEEPEST) return [{ text: "…" }];
  return [
    { text: "“" },
    ...factParts(mirror, fact, { ...place, depth: place.depth + 1 }),
    { text: "”" },
  ];
}
