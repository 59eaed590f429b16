import type { FactCopy } from "../protocol";
import type { Mirror } from "./mirror";

/** What to look for in the journal. An empty string leaves that part open. */
export interface Query {
  words: string;
  agent: string;
  room: string;
  item: string;
  /** A predicate, or a key of `BROAD_KINDS`. */
  kind: string;
}

type Test = (fact: FactCopy) => boolean;

export const EVERYTHING: Query = { words: "", agent: "", room: "", item: "", kind: "" };
export const BROAD_KINDS = { ":crime": "Crimes", ":gap": "With gaps", ":told": "Told to you" };

const ROUTINE = new Set(["Move", "Converse", "Tell", "Ask"]);
const DEEPEST = 4;

/** What somebody took the trouble to tell is never routine. */
export const isRoutine: Test = (fact) => !fact.source && ROUTINE.has(fact.predicate);

/** A test for the query's filters. Its words are for `WordSearch`. */
export function factFilter(mirror: Mirror, { agent, room, item, kind }: Query): Test {
  const tests: Test[] = [];
  if (kind) tests.push(ofKind(mirror, kind));
  if (agent) tests.push(naming(mirror, new Set([agent])));
  if (room) tests.push(naming(mirror, new Set([room])));
  if (item) {
    const alike = mirror.known("item").filter((id) => mirror.alike(id, item));
    tests.push(naming(mirror, new Set(alike)));
  }
  return (fact) => tests.every((test) => test(fact));
}

function ofKind(mirror: Mirror, kind: string): Test {
  if (kind === ":gap") return ({ masked }) => masked?.some((term) => term !== "time") ?? false;
  if (kind === ":told") return ({ source }) => source !== undefined;
  if (kind !== ":crime") return ({ predicate }) => predicate === kind;
  const crimes = new Map(mirror.about.predicates.map(({ name, crime }) => [name, crime]));
  const police = mirror.about.factions.filter(({ powers }) => powers.includes("arrest"));
  const named = (id: unknown) => (typeof id === "string" ? mirror.named(id) : undefined);
  const isOfficer = (who: unknown) => police.some(({ id }) => id === named(who)?.faction);
  // The law of protocol/law.py: officers are exempt, and so is handing contraband in to one.
  return ({ predicate, terms: { agent, target, item } }) => {
    const crime = crimes.get(predicate);
    if (!crime || isOfficer(agent)) return false;
    return crime === "always" || (named(item)?.illegal === true && !isOfficer(target));
  };
}

/** Passes a fact that names one of these, was told by one, or cites such a fact. */
function naming(mirror: Mirror, ids: Set<unknown>): Test {
  function passes(fact: FactCopy, depth: number): boolean {
    if (ids.has(fact.source)) return true;
    for (const term in fact.terms) if (ids.has(fact.terms[term])) return true;
    const cited = fact.terms.fact;
    const inner = typeof cited === "string" && depth < DEEPEST && mirror.journal.get(cited);
    return inner ? passes(inner, depth + 1) : false;
  }
  return (fact) => passes(fact, 0);
}
