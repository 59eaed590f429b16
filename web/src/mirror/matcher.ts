/** Whether a fact meets a goal, as protocol/matcher.py has it. The server's verdict is what counts. */
import type { FactCopy, Goal, Pattern } from "../protocol";
import { factionOf } from "./law";
import type { Mirror } from "./mirror";

/** In a deed that is not done yet, a term that nobody can foresee. It may turn out to be anything. */
export const UNFORESEEN = "?";

export function proves(mirror: Mirror, { patterns = [] }: Goal, fact: FactCopy): boolean {
  return !fact.denied && patterns.some((pattern) => matches(mirror, pattern, fact));
}

function matches(mirror: Mirror, pattern: Pattern, fact: FactCopy): boolean {
  const { predicates = [], involving = [], wanted = [], contraband, since } = pattern;
  const { terms } = fact;
  const is = (shown: unknown) => (named: unknown) =>
    named === shown ||
    (typeof named === "string" && typeof shown === "string" && mirror.alike(named, shown));
  const each = <T>(
    stated: Record<string, T> | undefined,
    holds: (shown: unknown, it: T) => boolean,
  ) =>
    Object.entries(stated ?? {}).every(
      ([term, it]) => terms[term] === UNFORESEEN || (term in terms && holds(terms[term], it)),
    );
  const isIllegal = (item: unknown) => !!mirror.named(String(item))?.illegal;
  return (
    (!predicates.length || predicates.includes(fact.predicate)) &&
    (pattern.fact ?? fact.id) === fact.id &&
    each(pattern.terms, (shown, value) => is(shown)(value)) &&
    each(pattern.one_of, (shown, values) => values.some(is(shown))) &&
    each(pattern.none_of, (shown, values) => !values.some(is(shown))) &&
    each(pattern.at_least, (shown, least) => typeof shown === "number" && shown >= least) &&
    each(contraband === undefined ? {} : { item: contraband }, (it, so) => isIllegal(it) === so) &&
    each(pattern.faction, (shown, keys) => keys.includes(factionOf(mirror, shown) ?? "")) &&
    involving.every((id) => Object.values(terms).some((shown) => is(shown)(id))) &&
    wanted.every((term) => (terms[term] ?? null) !== null) &&
    (since === undefined || Number(fact.seen ?? terms.time) >= since)
  );
}
