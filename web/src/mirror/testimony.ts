/** Who has said what of an event, and where that does not add up. All of it is from the journal. */
import type { FactCopy, Version } from "../protocol";
import { asString } from "../util";
import {
  accountsOf,
  blaming,
  contradictions,
  contradicts,
  differingTerms,
  isBlank,
  isFirstHand,
  latestAccount,
  ownVersion,
  quotedSpeaker,
  saidIn,
} from "./accounts";
import { type Alibi, alibiFor } from "./alibis";
import { isCrime, mayBeCrime } from "./law";
import type { Mirror } from "./mirror";

/** One person's version of an event. */
export interface Statement {
  speaker: string;
  version: Version;
  /** Its position among the player's accounts. */
  account?: number;
  /** The `Tell` or `Accuse` that records it. */
  telling?: FactCopy;
  /** The player only knows of it from somebody else. */
  reported?: boolean;
  /** Whom the speaker is said to have had it from. */
  from?: string;
  /** Whom the speaker gave as their source, though that one's words did not say as much. */
  pointsTo?: string;
}

/** The statements that agree on all that is in dispute. `own` is what the player saw or made up. */
export interface Side {
  version: Version;
  statements: Statement[];
  own?: boolean;
}

export interface Testimony {
  sides: Side[];
  /** Those who left out all that is in dispute or, if nothing is, who did it. */
  neutral: Statement[];
  /** The terms in dispute. */
  disputed: string[];
  /** Those who have given two versions that cannot both be right. */
  twoFaced: string[];
  /** Word that somebody who is named as the doer was elsewhere at the time. */
  alibis: Alibi[];
  /** The player is named as the culprit, and knows better. */
  framed: boolean;
}

/** Whether the first says all that the second does. "Somebody did it" is no source for a name. */
const covers = (whole: Version, part: Version): boolean =>
  whole.denied === part.denied &&
  whole.cleared === part.cleared &&
  Object.keys(part.terms).every((term) => term in whole.terms) &&
  !differingTerms(whole, part).length;

/** What others have said of it, to the player or to anybody whom the player has heard of. */
export function statementsOn(mirror: Mirror, fact: FactCopy): Statement[] {
  const tellings = tellingsOf(mirror, fact);
  const found: Statement[] = [];
  for (const account of accountsOf(fact)) {
    const { source, at, quoted } = account;
    const own = tellings.find((it) => it.speaker === source && covers(it.version, account));
    const quoting = tellings.find(({ telling }) => telling.id === quoted);
    // To repeat what somebody said is not to vouch for it.
    if (quoting) found.push({ ...quoting, version: account, account: at });
    else found.push({ speaker: source, version: account, account: at, telling: own?.telling });
  }
  for (const told of tellings) {
    const isKnown = found.some(
      (it) => it.speaker === told.speaker && covers(it.version, told.version),
    );
    if (!isKnown) found.push(told);
  }
  return found
    .filter(({ speaker }) => speaker !== mirror.me)
    .map((statement) => {
      const { speaker, version } = statement;
      const heard = tellings.filter(
        ({ telling }) => telling.predicate === "Tell" && telling.terms.target === speaker,
      );
      const from = heard.find((it) => covers(it.version, version))?.speaker;
      const given = heard.find(({ telling }) => latestAccount(telling, speaker));
      return { ...statement, from, pointsTo: from ? undefined : given?.speaker };
    });
}

/** Each telling of it whose speaker and words the player knows, oldest first. */
export function tellingsOf(mirror: Mirror, fact: FactCopy): (Statement & { telling: FactCopy })[] {
  return mirror.journal.citing(fact.id).flatMap((telling) => {
    const [speaker, version] = [quotedSpeaker(telling), saidIn(telling)];
    if (!speaker || !version || isBlank(version) || telling.invented) return [];
    const reported = !isFirstHand(telling) || telling.predicate !== "Tell";
    return { speaker, version, telling, reported };
  });
}

export function testimonyOn(mirror: Mirror, fact: FactCopy): Testimony {
  const statements = statementsOn(mirror, fact);
  const own = ownVersion(fact);
  const versions = [...(own ? [own] : []), ...statements.map(({ version }) => version)];
  const clashes = versions.flatMap((one) => versions.flatMap((it) => contradictions(one, it)));
  const disputed = [...new Set(clashes)];

  // To say that somebody did it backs up nobody who says who.
  const isNamed = versions.some(({ terms }) => terms.agent);
  const atIssue = disputed.length ? disputed : isNamed ? ["agent"] : [];
  const stance = ({ terms, denied, cleared }: Version) =>
    JSON.stringify([denied, cleared, ...atIssue.map((term) => terms[term])]);
  const silent = atIssue.length && !disputed.includes("event") ? stance({ terms: {} }) : null;
  const sides = new Map<string, Side>();
  if (own) sides.set(stance(own), { version: own, statements: [], own: true });
  const neutral: Statement[] = [];
  for (const statement of statements) {
    const { version } = statement;
    if (stance(version) === silent) {
      neutral.push(statement);
      continue;
    }
    const side = sides.get(stance(version)) ?? { version, statements: [] };
    sides.set(stance(version), side);
    side.statements.push(statement);
    if (!side.own && size(version) > size(side.version)) side.version = version;
  }

  const sided = new Set([...sides.values()].flatMap((side) => speakersOf(side.statements)));
  const changed = statements.filter(({ speaker, version }) =>
    statements.some((it) => it.speaker === speaker && contradicts(it.version, version)),
  );
  const told = [...sides.values()].filter((side) => !side.own && isCrimeIn(mirror, fact, side));
  return {
    sides: [...sides.values()],
    neutral: neutral.filter(({ speaker }) => !sided.has(speaker)),
    disputed,
    twoFaced: [...new Set(changed.map(({ speaker }) => speaker))],
    alibis: told.flatMap(({ version }) => alibiFor(mirror, fact, version) ?? []),
    framed: framesPlayer(mirror, fact),
  };
}

const size = ({ terms }: Version): number => Object.keys(terms).length;

const isCrimeIn = (mirror: Mirror, fact: FactCopy, { version }: Side): boolean =>
  !version.denied && isCrime(mirror, { ...fact, terms: version.terms as FactCopy["terms"] });

/** Whether anything that the player holds speaks against an account of it. */
export const isDoubtful = ({ disputed, alibis, framed }: Testimony): boolean =>
  framed || disputed.length + alibis.length > 0;

export const isDisputed = (mirror: Mirror, fact: FactCopy): boolean =>
  !!fact.accounts && isDoubtful(testimonyOn(mirror, fact));

/** Whether somebody says that the player committed it, and the player knows better. */
export const framesPlayer = (mirror: Mirror, fact: FactCopy): boolean =>
  !!fact.accounts && mayBeCrime(mirror, fact.predicate) && !!blaming(fact, mirror.me);

export const speakersOf = (statements: Statement[]): string[] => [
  ...new Set(statements.map(({ speaker }) => speaker)),
];

/** How many of them do not stem from another's word, as far as the player knows. */
export function independent(statements: Statement[]): number {
  const from = new Map(statements.map((it) => [it.speaker, it.from]));
  function origin(speaker: string, passed: string[]): string | undefined {
    const next = from.get(speaker);
    // Those who told each other count as one.
    if (passed.includes(speaker)) return passed.slice(passed.indexOf(speaker)).sort()[0];
    return next ? origin(next, [...passed, speaker]) : speaker;
  }
  return new Set([...from.keys()].map((speaker) => origin(speaker, []))).size;
}

/** The player's own arrests on this fact, or on a telling of it, that still stand. */
export function standingArrests(mirror: Mirror, fact: FactCopy): FactCopy[] {
  const { journal, me } = mirror;
  const own = (charge: FactCopy, name: string) =>
    journal
      .citing(charge.id)
      .filter((it) => it.predicate === name && it.terms.agent === me && isFirstHand(it));
  return [fact, ...journal.citing(fact.id)].flatMap((charge) => {
    const freed = own(charge, "Overturn").map(({ terms }) => asString(terms.target));
    return own(charge, "Arrest").filter(({ terms }) => !freed.includes(asString(terms.target)));
  });
}
