import type { FactCopy, Version } from "../protocol";
import { accountsOf, isBlank, isFirstHand, saidIn } from "./accounts";
import { isCrime } from "./law";
import type { Mirror } from "./mirror";
import { isDisputed } from "./testimony";

/** What to look for in the journal. An empty string leaves that part open. */
export interface Query {
  words: string;
  agent: string;
  room: string;
  item: string;
  /** A predicate, or one of the broader kinds in `ofKind`, such as ":crime". */
  kind: string;
}

type Test = (fact: FactCopy) => boolean;

export const EVERYTHING: Query = { words: "", agent: "", room: "", item: "", kind: "" };

const ROUTINE = new Set(["Move", "Converse", "Tell", "Ask"]);
const DEEPEST = 4;

/** What somebody took the trouble to tell is never routine, unless it says nothing. */
export const isRoutine: Test = (fact) =>
  fact.accounts ? isBlank(fact) : isFirstHand(fact) && ROUTINE.has(fact.predicate);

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
  if (kind === ":gap")
    return ({ masked }) => masked?.some((term) => term !== "time" && term !== "said") ?? false;
  if (kind === ":told") return ({ source, accounts }) => !!(source ?? accounts);
  if (kind === ":crime") return (fact) => isCrime(mirror, fact);
  if (kind === ":disputed") return (fact) => isDisputed(mirror, fact);
  if (kind === ":invented") return ({ invented }) => !!invented;
  return ({ predicate }) => predicate === kind;
}

/** Passes a fact that names one of these in any account, was told by one, or cites such a fact. */
function naming(mirror: Mirror, ids: Set<unknown>): Test {
  function names(version?: Version): boolean {
    for (const term in version?.terms) if (ids.has(version.terms[term])) return true;
    return !!version?.cleared && ids.has(version.cleared);
  }
  function passes(fact: FactCopy, depth: number): boolean {
    if (ids.has(fact.source) || names(fact) || names(saidIn(fact))) return true;
    if (accountsOf(fact).some((account) => ids.has(account.source) || names(account))) return true;
    const cited = fact.terms.fact;
    const inner = typeof cited === "string" && depth < DEEPEST && mirror.journal.get(cited);
    return inner ? passes(inner, depth + 1) : false;
  }
  return (fact) => passes(fact, 0);
}
