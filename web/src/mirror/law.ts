/** What counts as a crime, as protocol/law.py has it. */
import type { FactCopy, LawSpec } from "../protocol";
import { contradicts, isDenial, quotedSpeaker, saidIn } from "./accounts";
import type { Mirror } from "./mirror";

type Terms = Readonly<Record<string, unknown>>;

const named = (mirror: Mirror, id: unknown) =>
  typeof id === "string" ? mirror.named(id) : undefined;

/** It is "none" for somebody who has none, and undefined if this is not a person. */
export function factionOf(mirror: Mirror, who: unknown): string | undefined {
  if (who === mirror.me) return mirror.scene.peek().faction ?? "none";
  const person = named(mirror, who);
  return person?.kind === "agent" ? (person.faction ?? "none") : undefined;
}

const isAmong = (mirror: Mirror, who: unknown, factions: string[]): boolean =>
  factions.some((key) => key === factionOf(mirror, who));

export const isOfficer = (mirror: Mirror, who: unknown): boolean =>
  mirror.about.factions.some(
    ({ id, powers }) => id === factionOf(mirror, who) && powers.includes("arrest"),
  );

/** The laws of the player's faction. With none, any police powers that it has serve every law. */
export function ownLaws(mirror: Mirror): LawSpec[] {
  const own = mirror.about.laws.filter((law) => isAmong(mirror, mirror.me, law.enforced_by));
  return own.length ? own : mirror.about.laws;
}

/** Whether some law is about deeds of this predicate. */
export const mayBeCrime = (mirror: Mirror, predicate: string): boolean =>
  mirror.about.laws.some(({ deeds }) => deeds.includes(predicate));

/** The predicates that these laws forbid, whatever item they may involve. */
export const forbiddenDeeds = (mirror: Mirror, laws = mirror.about.laws): string[] =>
  mirror.about.predicates
    .map(({ name }) => name)
    .filter((name) => laws.some(({ deeds, items }) => deeds.includes(name) && !items.length));

function kindsOf(mirror: Mirror, id: unknown): string[] {
  const { sort = "", tags = [], illegal = false } = named(mirror, id) ?? {};
  const own = [sort, ...tags].filter((word) => word !== "contraband" && word !== "stolen");
  return illegal ? [...own, "contraband"] : own;
}

function isInHours({ about }: Mirror, time: unknown, [first = 0, last = 24]: number[]): boolean {
  if (typeof time !== "number") return false;
  const hour = (about.start_hour + time / about.seconds_per_hour) % 24;
  return first < last ? first <= hour && hour < last : hour >= first || hour < last;
}

function covers(mirror: Mirror, law: LawSpec, predicate: string, terms: Terms): boolean {
  const { deeds, rooms, against, items, hours } = law;
  return (
    deeds.includes(predicate) &&
    (!rooms.length || rooms.some((room) => room === terms.room)) &&
    (!against.length || isAmong(mirror, terms.target, against)) &&
    (!items.length || kindsOf(mirror, terms.item).some((kind) => items.includes(kind))) &&
    (!hours.length || isInHours(mirror, terms.time, hours))
  );
}

/** The laws that such a deed breaks, even by somebody unknown. */
export const lawsBroken = (
  mirror: Mirror,
  { predicate, terms }: { predicate: string; terms: Terms },
): LawSpec[] =>
  mirror.about.laws.filter(
    (law) =>
      covers(mirror, law, predicate, terms) &&
      !isAmong(mirror, terms.agent, law.exempt) &&
      !isAmong(mirror, terms.target, law.except_to),
  );

export const isCrime = (mirror: Mirror, fact: FactCopy): boolean =>
  lawsBroken(mirror, fact).length > 0;

/**
 * Whom a telling shows contradicting what the player believes of a crime, against one of the
 * player's own laws. To deny is no crime.
 */
export function falseWitness(mirror: Mirror, telling: FactCopy): string | undefined {
  const [speaker, said] = [quotedSpeaker(telling), saidIn(telling)];
  const believed = mirror.journal.cited(telling);
  if (!said || !believed || isDenial(said) || !contradicts(said, believed)) return undefined;
  const isGrave = mirror.about.laws.some((law) =>
    [said, believed].some(({ terms }) => covers(mirror, law, believed.predicate, terms)),
  );
  const isForbidden = ownLaws(mirror).some(
    ({ deeds, exempt }) => deeds.includes("FalseWitness") && !isAmong(mirror, speaker, exempt),
  );
  return isGrave && isForbidden ? speaker : undefined;
}

/** Whether the player's copy would still be grounds for the player to arrest the suspect. */
export const showsGuilt = (mirror: Mirror, fact: FactCopy, suspect: unknown): boolean =>
  falseWitness(mirror, fact) === suspect ||
  (fact.terms.agent === suspect &&
    !fact.denied &&
    lawsBroken(mirror, fact).some((law) => ownLaws(mirror).includes(law)));

/** Whether some law is about such an item. */
export const isBanned = (mirror: Mirror, item: unknown): boolean =>
  mirror.about.laws.some(({ items }) => kindsOf(mirror, item).some((it) => items.includes(it)));
