/** Comparing versions of an event, as protocol/accounts.py does. Nothing here knows the truth. */
import type { Account, FactCopy, Version } from "../protocol";

export const isDenial = ({ denied, cleared }: Version): boolean => !!denied || !!cleared;

/** Seen by the player. Their own inventions have no source either. */
export const isFirstHand = ({ source, invented }: FactCopy): boolean => !source && !invented;

/** Whether the player takes it that this happened. */
export const isBelieved = ({ denied, invented }: FactCopy): boolean => !denied && !invented;

/** An accusation passes on which event it is about, and none of its terms. */
export const isBlank = (version: Version): boolean =>
  !Object.keys(version.terms).length && !isDenial(version);

/** The accounts that say anything, each with the position that actions name it by. */
export const accountsOf = ({ accounts = [] }: FactCopy): (Account & { at: number })[] =>
  accounts.map((account, at) => ({ ...account, at })).filter((account) => !isBlank(account));

/** What somebody last told the player of it, in their own words. */
export const latestAccount = (fact: FactCopy, teller: string): Account | undefined =>
  accountsOf(fact).findLast(({ source, quoted }) => source === teller && !quoted);

/** The terms for which both have a value, and not the same one. */
export function differingTerms(one: Version, other: Version): string[] {
  return Object.keys(one.terms).filter((term) => {
    const [mine, theirs] = [one.terms[term], other.terms[term]];
    if (theirs === undefined) return false;
    if (term !== "said" || !mine || !theirs) return JSON.stringify(mine) !== JSON.stringify(theirs);
    return wordsDiffer(mine as Version, theirs as Version);
  });
}

/** Two reports of the same words may each leave some of them out. */
function wordsDiffer(one: Version, other: Version): boolean {
  if (one.denied !== other.denied || differingTerms(one, other).length) return true;
  if (one.cleared && other.cleared) return one.cleared !== other.cleared;
  return !one.denied && contradicts(one, other);
}

/** The terms on which two versions cannot both be right. "event" is whether it happened. */
export function contradictions(one: Version, other: Version): string[] {
  const differing = differingTerms(one, other);
  if (one.denied ?? other.denied) {
    // A denial repeats the version that it denies, and says nothing of any other.
    const affirmed = [one, other].some((it) => !it.denied && Object.keys(it.terms).length);
    return affirmed && !differing.length ? ["event"] : [];
  }
  const clears = (a: Version, b: Version) => !!a.cleared && a.cleared === b.terms.agent;
  return clears(one, other) || clears(other, one) ? ["agent", ...differing] : differing;
}

export const contradicts = (one: Version, other: Version): boolean =>
  contradictions(one, other).length > 0;

/** The same event as somebody told it. */
export function inVersion(fact: FactCopy, { terms, seen, denied, cleared }: Version): FactCopy {
  const all = [...Object.keys(fact.terms), ...(fact.masked ?? [])];
  const masked = all.filter((term) => !(term in terms));
  const { id, predicate } = fact;
  return { id, predicate, terms: terms as FactCopy["terms"], masked, seen, denied, cleared };
}

/** One of the accounts that the player was told, or else the copy that they go by. */
export function inAccount(fact: FactCopy, account: number | null | undefined): FactCopy {
  const told = fact.accounts?.[account ?? -1];
  return told ? inVersion(fact, told) : fact;
}

/** The part of a copy that the player saw, or made up. */
export function ownVersion(fact: FactCopy): Version | undefined {
  const { terms, witnessed, source, invented } = fact;
  if (!witnessed) return !source || invented ? { terms, seen: fact.seen } : undefined;
  return { terms: Object.fromEntries(witnessed.map((term) => [term, terms[term]])) };
}

/** The version that was given of the fact which this one cites. */
export const saidIn = ({ terms }: Version): Version | undefined =>
  terms.fact && terms.said ? (terms.said as Version) : undefined;

/** Whose testimony a `Tell` or an `Accuse` reports. */
export function quotedSpeaker({ predicate, terms, denied }: FactCopy): string | undefined {
  const speaker = predicate === "Tell" ? terms.agent : predicate === "Accuse" && terms.target;
  return typeof speaker === "string" && !denied ? speaker : undefined;
}

/** The account that says that the player did it, when they did not see themselves do so. */
export function blaming(fact: FactCopy, me: string): (Account & { at: number }) | undefined {
  if (ownVersion(fact)?.terms.agent === me) return undefined;
  return accountsOf(fact).findLast((it) => it.terms.agent === me && !it.denied);
}
