import { inAccount, inVersion, saidIn } from "../mirror/accounts";
import { type Mirror, STRANGER } from "../mirror/mirror";
import { edited, type Story } from "../mirror/story";
import type { FactCopy, Pattern, PredicateSpec } from "../protocol";
import { capital, listed, nameOf, phraseOf } from "./names";
import { townTime } from "./time";

/** A piece of a sentence. A gap stands for a masked term, or for what a question asks. */
export interface Part {
  text: string;
  role?: "person" | "gap";
  /** The term that it stands for. `path` leads to it from the outermost fact, as `hide` takes it. */
  term?: { fact: string; name: string; path: string };
  /** Versions differ here. */
  marked?: boolean;
}

/** How far inside the outermost fact a part lies, and how the player tells it. */
interface Place {
  depth: number;
  path: string;
  story?: Story;
  /** The copies to quote from, in place of the journal's. */
  said?: FactCopy[];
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
  said: "something",
};
/** Words for which "something" would not make a sentence. */
const UNKNOWN_WORDS: Record<string, string> = {
  "Played.outcome": "had a go",
  "Played.station": "some game",
  "Played.level": "some level",
};
/** Phrases that read badly around a gap, each with its wording when that term is masked. */
const AROUND_GAPS: [term: string, phrase: string, reworded: string, gap: string][] = [
  ["fact", " because {fact}", " for {fact}", "some reason"],
  ["fact", " in {room}: {fact}", " {fact} in {room}", "something"],
  ["fact", " for saying: {fact}", " for saying {fact}", "something"],
  ["fact", ", on the charge that {fact}", ", on {fact}", "some charge"],
  ["question", " in {room}: {question}", " {question} in {room}", "a question"],
  ["quantity", "rank {quantity}", "{quantity}", "a higher rank"],
  ["score", "scoring {score}", "with {score}", "some score"],
  ["percent", "{percent}% of par", "{percent} of par", "some share"],
];
const ASKED: Partial<Record<Kind, string>> = {
  agent: "who",
  room: "which place",
  time: "when",
  number: "how much",
};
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
/** The kinds of quest that say nothing: a player's by default, and one that was erased. */
const NO_KIND = ["errand", "[erased]"];
const DEEPEST = 4;

export const sentence = (mirror: Mirror, fact: FactCopy): Part[] =>
  finish(factParts(mirror, fact, OUTERMOST), ".");

/** The fact as a listener would get it, when it is told so. */
export const retold = (mirror: Mirror, fact: FactCopy, story: Story): Part[] =>
  finish(factParts(mirror, inAccount(fact, story.account), { ...OUTERMOST, story }), ".");

/** What a fact cites, in the words that were used then. */
export function citation(mirror: Mirror, fact: FactCopy): FactCopy | undefined {
  const [cited, said] = [mirror.journal.cited(fact), saidIn(fact)];
  return cited && said ? inVersion(cited, said) : cited;
}

/** Such a part is neither a button nor marked as newly learned. */
export const withoutTerm = ({ text, role, marked }: Part): Part => ({ text, role, marked });

/** Marks the words for these terms. */
export const marking = (parts: Part[], paths: string[]): Part[] =>
  parts.map((part) =>
    part.term && paths.includes(part.term.path) ? { ...part, marked: true } : part,
  );

/** A telling in its speaker's terms, whatever the journal holds. `said` ends with the fact told. */
export const asSaid = (mirror: Mirror, said: FactCopy[]): Part[] =>
  said.slice(-1).flatMap((fact) => finish(factParts(mirror, fact, { ...OUTERMOST, said }), "."));

/** With `said`, a fact that it asks about is quoted as the asker told it. */
export const question = (mirror: Mirror, pattern: Pattern, said?: FactCopy[]): Part[] =>
  finish(questionParts(mirror, pattern, { ...OUTERMOST, said }), "");

/** One kind of event that would fit a pattern, as a clause. It mentions no place that is not named. */
export function event(mirror: Mirror, spec: PredicateSpec, pattern: Pattern): Part[] {
  const sentence = pattern.terms?.room ? spec.sentence : spec.sentence.replace(" in {room}", "");
  const stated = { ...pattern, wanted: [] };
  return patternParts(
    mirror,
    { ...spec, sentence: sentence.replace(/ lay$/, " lay somewhere") },
    stated,
    OUTERMOST,
  );
}

/** What a term is called when it is asked for or sold. */
export const termWords = (term: string): string =>
  TERM_WORDS[term] ?? `the ${term.replaceAll("_", " ")}`;

export const plain = (parts: Part[]): string => parts.map(({ text }) => text).join("");

const unknown = (spec: PredicateSpec, term: string, kind: Kind): string =>
  AROUND_GAPS.find(([name, phrase]) => name === term && spec.sentence.includes(phrase))?.[3] ??
  UNKNOWN_WORDS[`${spec.name}.${term}`] ??
  UNKNOWN[kind];

const quotable = (mirror: Mirror, id: string, { said }: Place): FactCopy | undefined =>
  said ? said.find((fact) => fact.id === id) : mirror.journal.get(id);

function finish([first, ...rest]: Part[], stop: string): Part[] {
  if (!first) return [];
  // People spell their own names.
  const keep = first.role === "person" && !["you", STRANGER.toLowerCase()].includes(first.text);
  const asks = rest.at(-1)?.text.endsWith("?");
  return [
    keep ? first : { ...first, text: capital(first.text) },
    ...rest,
    { text: asks ? "" : stop },
  ];
}

function factParts(mirror: Mirror, held: FactCopy, place: Place): Part[] {
  const fact = place.story ? edited(held, place.story, place.path) : held;
  const spec = mirror.spec(fact.predicate);
  if (!spec) return [{ text: fact.predicate }];
  const shown = ([name, value]: [string, unknown]) => {
    // A cited fact that the player lacks reads as a masked one.
    const cites = spec.terms[name] === "fact" && typeof value === "string";
    return !cites || !!quotable(mirror, value, place);
  };
  const terms = Object.fromEntries(Object.entries(fact.terms).filter(shown));
  const clause = fill(spec, terms, (name, kind) => {
    const term = { fact: fact.id, name, path: place.path + name };
    if (name === "agent" && fact.cleared && !(name in terms)) {
      const text = `someone other than ${spokenOf(mirror, fact.cleared, place)}`;
      return [{ text, role: "gap", term }];
    }
    if (!(name in terms)) return [{ text: unknown(spec, name, kind), role: "gap", term }];
    const parts = valueParts(mirror, terms, name, kind, place);
    if (kind === "fact") return parts;
    // A question's words are one term, whatever it quotes.
    if (kind === "question") return [{ text: plain(parts), term }];
    return parts.map((part) => ({ term, ...part }));
  });
  return fact.denied
    ? [{ text: "it is untrue", marked: true }, { text: " that " }, ...clause]
    : clause;
}

/** A listener hears the player's name, and not "you". */
const spokenOf = (mirror: Mirror, id: string, { story }: Place): string =>
  story && id === mirror.me ? nameOf(mirror, id) : phraseOf(mirror, id);

function questionParts(mirror: Mirror, pattern: Pattern, place: Place): Part[] {
  const about = pattern.fact === undefined ? undefined : quotable(mirror, pattern.fact, place);
  if (about)
    return [{ text: "what more is known of " }, ...quote(mirror, about, place), { text: "?" }];

  const terms = pattern.terms ?? {};
  const told = typeof terms.fact === "string" && quotable(mirror, terms.fact, place);
  if (told && pattern.predicates?.join() === "Tell" && pattern.wanted?.includes("agent")) {
    const whom = typeof terms.target === "string" ? phraseOf(mirror, terms.target) : "anybody";
    const words = quote(mirror, told, place);
    return [{ text: "who", role: "gap" }, { text: ` told ${whom} that ` }, ...words, { text: "?" }];
  }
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
  return [...patternParts(mirror, spec, pattern, place), { text: "?" }];
}

function patternParts(mirror: Mirror, spec: PredicateSpec, pattern: Pattern, place: Place): Part[] {
  const { terms = {}, at_least = {}, wanted = [] } = pattern;
  // The optional parts of a sentence are left out, unless the pattern names them.
  const optional = spec.sentence.match(/\[.*?\]/g)?.join() ?? "";
  const unnamed = Object.keys(spec.terms).filter((term) => optional.includes(`{${term}}`));
  const asked = wanted.filter((term) => term !== "fact" && term !== "question");
  const given = {
    ...Object.fromEntries(
      unnamed.filter((term) => !wanted.includes(term)).map((term) => [term, null]),
    ),
    ...Object.fromEntries(asked.map((term) => [term, "?"])),
    ...at_least,
    ...terms,
  };
  return fill(spec, given, (term, kind) => {
    if (term in terms) return valueParts(mirror, terms, term, kind, place);
    if (term in at_least) return [{ text: `at least ${at_least[term] ?? 0}` }];
    if (asked.includes(term)) return [{ text: ASKED[kind] ?? "what", role: "gap" }];
    return [{ text: unknown(spec, term, kind), role: wanted.includes(term) ? "gap" : undefined }];
  });
}

/** Fills a predicate's template, leaving out each bracketed part that has a null term. */
function fill(
  spec: PredicateSpec,
  terms: Terms,
  render: (term: string, kind: Kind) => Part[],
): Part[] {
  let template = spec.sentence.replace(/\[(.*?)\]/g, (_, part: string) =>
    Object.keys(terms).some((term) => terms[term] === null && part.includes(`{${term}}`))
      ? ""
      : part,
  );
  for (const [term, phrase, reworded] of AROUND_GAPS) {
    if (!(term in terms)) template = template.replace(phrase, reworded);
  }
  return template
    .split(/\{(\w+)\}/)
    .flatMap((piece, at) => (at % 2 ? render(piece, spec.terms[piece] ?? "word") : { text: piece }))
    .filter(({ text }) => text);
}

function valueParts(mirror: Mirror, terms: Terms, term: string, kind: Kind, place: Place): Part[] {
  const value = terms[term] ?? null;
  if (value === null) return [{ text: UNKNOWN[kind] }];
  if (typeof value === "object") {
    const within = { depth: place.depth + 1, path: "", said: place.said };
    return questionParts(mirror, value as Pattern, within);
  }
  if (typeof value === "number") {
    return [{ text: kind === "time" ? townTime(mirror.about, value) : String(value) }];
  }
  if (kind === "word") return [{ text: value }];
  if (kind === "fact") {
    const [copy, said] = [quotable(mirror, value, place), saidIn({ terms })];
    const inner = copy && said ? inVersion(copy, said) : copy;
    return inner
      ? quote(mirror, inner, { ...place, path: `${place.path}${term}.` })
      : [{ text: UNKNOWN.fact }];
  }
  const named = mirror.named(value);
  if (!named) return [{ text: UNKNOWN[kind] }];
  if (kind === "quest") {
    if (NO_KIND.includes(named.name)) return [{ text: UNKNOWN.quest }];
    if (named.name.includes("_"))
      return [{ text: `the quest "${named.name.replaceAll("_", " ")}"` }];
    return [{ text: `${/^[aeiou]/i.test(named.name) ? "an" : "a"} ${named.name} quest` }];
  }
  if (named.sort === "gold") {
    const { quantity } = terms;
    return [{ text: `${typeof quantity === "number" ? quantity : "some"} gold` }];
  }
  return [{ text: spokenOf(mirror, value, place), role: kind === "agent" ? "person" : undefined }];
}

function quote(mirror: Mirror, fact: FactCopy, place: Place): Part[] {
  if (place.depth >= DEEPEST) return [{ text: "…" }];
  return [
    { text: "“" },
    ...factParts(mirror, fact, { ...place, depth: place.depth + 1 }),
    { text: "”" },
  ];
}
