/** Hands the terms of a fact or a question to its message, and keeps track of where each lands. */
import { inAccount, inVersion, saidIn } from "../mirror/accounts";
import type { Mirror } from "../mirror/mirror";
import { edited, type Story } from "../mirror/story";
import type { FactCopy, Pattern, PredicateSpec } from "../protocol";
import { capital, firstOf, hasMessage, listed, Noun, number, pieces, t } from "./catalogue";
import { nameOf, nounOf, phraseOf } from "./names";
import { townTime } from "./time";

/** A piece of a sentence. A gap stands for a masked term, or for what a question asks. */
export interface Part {
  text: string;
  role?: "person" | "gap";
  /** The term that it stands for. `path` leads to it from the outermost fact, as `hide` takes it. */
  term?: { fact: string; name: string; path: string };
  /** It is spelled as its owner spells it. */
  isName?: boolean;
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

type Terms = FactCopy["terms"];
type Words = Noun<Part>;

/** The kinds of quest that say nothing: a player's by default, and one that was erased. */
const NO_KIND = ["errand", "[erased]"];
const DEEPEST = 4;

export const sentence = (mirror: Mirror, fact: FactCopy): Part[] =>
  finish(factParts(mirror, fact, OUTERMOST), t("full-stop"));

/** The fact as a listener would get it, when it is told so. */
export const retold = (mirror: Mirror, fact: FactCopy, story: Story): Part[] =>
  finish(
    factParts(mirror, inAccount(fact, story.account), { ...OUTERMOST, story }),
    t("full-stop"),
  );

/** What a fact cites, in the words that were used then. */
export function citation(mirror: Mirror, fact: FactCopy): FactCopy | undefined {
  const [cited, said] = [mirror.journal.cited(fact), saidIn(fact)];
  return cited && said ? inVersion(cited, said) : cited;
}

/** Such a part is neither a button nor marked as newly learned. */
export const withoutTerm = (part: Part): Part => ({ ...part, term: undefined });

/** Marks the words for these terms. */
export const marking = (parts: Part[], paths: string[]): Part[] =>
  parts.map((part) =>
    part.term && paths.includes(part.term.path) ? { ...part, marked: true } : part,
  );

/** A telling in its speaker's terms, whatever the journal holds. `said` ends with the fact told. */
export const asSaid = (mirror: Mirror, said: FactCopy[]): Part[] =>
  said
    .slice(-1)
    .flatMap((fact) => finish(factParts(mirror, fact, { ...OUTERMOST, said }), t("full-stop")));

/** With `said`, a fact that it asks about is quoted as the asker told it. */
export const question = (mirror: Mirror, pattern: Pattern, said?: FactCopy[]): Part[] =>
  finish(questionParts(mirror, pattern, { ...OUTERMOST, said }), "");

/** One kind of event that would fit a pattern, as a clause. It mentions no place that is not named. */
export const event = (mirror: Mirror, spec: PredicateSpec, pattern: Pattern): Part[] =>
  patternParts(mirror, spec, { ...pattern, wanted: [] }, OUTERMOST);

/** What a term is called when it is asked for or sold. */
export const termWords = (term: string): string =>
  t(firstOf(`term-${slug(term)}`, "term-other"), { term: term.replaceAll("_", " ") });

/** A term's value that is a plain word, such as the `outcome` "won". */
export function word(term: string, value: string): string {
  const id = `value-${slug(term)}-${slug(value)}`;
  return hasMessage(id) ? t(id) : value;
}

/** Such as "an arrest quest". */
export const questPhrase = (kind: string): string =>
  NO_KIND.includes(kind)
    ? t("gap-quest")
    : t(firstOf(`kind-${slug(kind)}`, "quest-of-kind"), { kind: kind.replaceAll("_", " ") });

export const plain = (parts: Part[]): string => parts.map(({ text }) => text).join("");

/** A key or a name as part of a message's id, which is in ASCII. */
export const slug = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^a-z0-9_-]/gu, (letter) => `_${(letter.codePointAt(0) ?? 0).toString(16)}`);

const variable = (term: string): string => slug(term).replace(/^(?![a-z])/, "v");

const message = (id: string, given: Record<string, Words | string>): Part[] =>
  pieces<Part>(id, given, (part, change) => ({ ...part, text: change(part.text) }))
    .map((piece) => (typeof piece === "string" ? { text: piece } : piece))
    .filter(({ text }) => text);

const partsOf = ({ words }: Words): Part[] =>
  [words].flat().map((piece) => (typeof piece === "string" ? { text: piece } : piece));

const asking = (id: string): Words => new Noun([{ text: t(id), role: "gap" }]);

const gap = (spec: PredicateSpec, term: string): string =>
  t(firstOf(`gap-${slug(spec.name)}-${slug(term)}`, `gap-${spec.terms[term] ?? ""}`, "gap-other"));

const absent = (spec: PredicateSpec, term: string): Words =>
  new Noun(gap(spec, term), { state: "none" });

function clause(spec: PredicateSpec, noun: (term: string) => Words, id?: string): Part[] {
  const terms = Object.keys(spec.terms).filter((term) => spec.terms[term] !== "said");
  const given = Object.fromEntries(terms.map((term) => [variable(term), noun(term)]));
  return message(id ?? `fact-${slug(spec.name)}`, given);
}

const quotable = (mirror: Mirror, id: unknown, { said }: Place): FactCopy | undefined => {
  if (typeof id !== "string") return undefined;
  return said ? said.find((fact) => fact.id === id) : mirror.journal.get(id);
};

function finish([first, ...rest]: Part[], stop: string): Part[] {
  if (!first) return [];
  const asks = rest.at(-1)?.text.endsWith("?");
  // A mark such as "¿" may be a part of its own.
  const [second, ...others] = rest;
  if (second && /^[¿¡]$/.test(first.text)) return [first, ...finish([second, ...others], stop)];
  const opening = first.isName ? first : { ...first, text: capital(first.text) };
  return [opening, ...rest, { text: asks ? "" : stop }];
}

function factParts(mirror: Mirror, held: FactCopy, place: Place): Part[] {
  const fact = place.story ? edited(held, place.story, place.path) : held;
  const spec = mirror.spec(fact.predicate);
  if (!spec) return [{ text: fact.predicate }];
  const parts = clause(spec, (name) => {
    const term = { fact: fact.id, name, path: place.path + name };
    if (fact.terms[name] === null) return absent(spec, name);
    const value = valueOf(mirror, spec, fact.terms, name, place);
    if (!value) {
      const cleared = name === "agent" && fact.cleared && spokenOf(mirror, fact.cleared, place);
      const text = cleared ? t("gap-cleared", { person: cleared }) : gap(spec, name);
      return new Noun([{ text, role: "gap", term }], { state: "unknown" });
    }
    if (spec.terms[name] === "fact") return value;
    // A question's words are one term, whatever it quotes.
    const own =
      spec.terms[name] === "question" ? [{ text: plain(partsOf(value)) }] : partsOf(value);
    return new Noun(
      own.map((part) => ({ term, ...part })),
      value.traits,
    );
  });
  if (!fact.denied) return parts;
  const untrue = new Noun([{ text: t("fact-untrue"), marked: true }]);
  return message("fact-denied", { untrue, clause: new Noun(parts) });
}

/** A listener hears the player's name, and not "you". */
const spokenOf = (mirror: Mirror, id: string, { story }: Place): Noun =>
  story && id === mirror.me ? new Noun(nameOf(mirror, id)) : nounOf(mirror, id);

function questionParts(mirror: Mirror, pattern: Pattern, place: Place): Part[] {
  const about = quotable(mirror, pattern.fact, place);
  if (about) return message("question-more", { clause: quote(mirror, about, place) });

  const { terms = {}, wanted = [] } = pattern;
  const specs = mirror.about.predicates.filter(({ name }) => pattern.predicates?.includes(name));
  const [spec] = specs;
  if (spec && specs.length === 1) {
    const told = spec.name === "Tell" && quotable(mirror, terms.fact, place);
    const id = told && wanted.includes("agent") ? "fact-who-told" : undefined;
    return message("question", {
      clause: new Noun(patternParts(mirror, spec, pattern, place, id)),
    });
  }
  const ids = [...Object.values(terms), ...(pattern.involving ?? [])];
  const topics = listed(
    ids.filter((id) => typeof id === "string").map((id) => phraseOf(mirror, id)),
  );
  if (!topics) return message("question-news", {});
  return wanted.includes("room")
    ? message("question-where", { where: asking("asked-where"), topics })
    : message("question-news-of", { topics });
}

function patternParts(
  mirror: Mirror,
  spec: PredicateSpec,
  { terms = {}, at_least = {}, wanted = [] }: Pattern,
  place: Place,
  id?: string,
): Part[] {
  const noun = (term: string): Words => {
    const [kind = "", least] = [spec.terms[term], at_least[term]];
    const value = valueOf(mirror, spec, terms, term, place);
    if (value) return value;
    if (least !== undefined)
      return new Noun(t("value-at-least", { number: least }), { number: least });
    if (!wanted.includes(term)) return absent(spec, term);
    if (kind !== "fact" && kind !== "question")
      return asking(firstOf(`asked-${kind}`, "asked-other"));
    return new Noun([{ text: gap(spec, term), role: "gap" }], { state: "unknown" });
  };
  return clause(spec, noun, id);
}

/** Nothing for a masked term, or for a cited fact that the player lacks. */
function valueOf(
  mirror: Mirror,
  spec: PredicateSpec,
  terms: Terms,
  term: string,
  place: Place,
): Words | undefined {
  const [kind, value] = [spec.terms[term], terms[term] ?? null];
  if (value === null) return undefined;
  if (typeof value === "object") {
    const within = { depth: place.depth + 1, path: "", said: place.said };
    return new Noun(questionParts(mirror, value as Pattern, within));
  }
  if (typeof value === "number") {
    return new Noun(kind === "time" ? townTime(mirror.about, value) : number(value), {
      number: value,
    });
  }
  if (kind === "word") return new Noun(word(term, value));
  if (kind === "fact") {
    const [copy, said] = [quotable(mirror, value, place), saidIn({ terms })];
    const within = { ...place, path: `${place.path}${term}.` };
    return copy && quote(mirror, said ? inVersion(copy, said) : copy, within);
  }
  const named = mirror.named(value);
  if (!named) return new Noun(gap(spec, term));
  if (kind === "quest") return new Noun(questPhrase(named.name));
  if (named.sort === "gold") {
    const amount = typeof terms.quantity === "number" ? terms.quantity : new Noun(t("gap-number"));
    return new Noun(t("money", { amount }));
  }
  const { words, traits } = spokenOf(mirror, value, place);
  const text = [words].flat().join("");
  if (kind !== "agent") return new Noun(text, traits);
  return new Noun([{ text, role: "person", isName: !named.phrase && !traits.state }], traits);
}

function quote(mirror: Mirror, fact: FactCopy, place: Place): Words {
  if (place.depth >= DEEPEST) return new Noun("…");
  const clause = new Noun(factParts(mirror, fact, { ...place, depth: place.depth + 1 }));
  return new Noun(message("fact-quoted", { clause }));
}
