/** What counts as a crime, as protocol/law.py has it. */
import type { FactCopy } from "../protocol";
import { contradicts, isDenial, quotedSpeaker, saidIn } from "./accounts";
import type { Mirror } from "./mirror";

const named = (mirror: Mirror, id: unknown) =>
  typeof id === "string" ? mirror.named(id) : undefined;

export function isOfficer(mirror: Mirror, who: unknown): boolean {
  const faction = who === mirror.me ? mirror.scene.peek().faction : named(mirror, who)?.faction;
  return mirror.about.factions.some(
    ({ id, powers }) => id === faction && powers.includes("arrest"),
  );
}

/** Officers are exempt, and so is handing contraband in to one. */
export function isCrime(mirror: Mirror, { predicate, terms }: FactCopy): boolean {
  const crime = mirror.spec(predicate)?.crime;
  if (!crime || isOfficer(mirror, terms.agent)) return false;
  const illegal = named(mirror, terms.item)?.illegal === true;
  return crime === "always" || (illegal && !isOfficer(mirror, terms.target));
}

/** Whom a telling shows contradicting what the player believes of a crime. To deny is no crime. */
export function falseWitness(mirror: Mirror, telling: FactCopy): string | undefined {
  const [speaker, said] = [quotedSpeaker(telling), saidIn(telling)];
  const believed = mirror.journal.cited(telling);
  if (!said || !believed || isDenial(said)) return undefined;
  const crime = mirror.spec(believed.predicate)?.crime;
  const illegal = [said, believed].some(({ terms }) => named(mirror, terms.item)?.illegal);
  const isFalse = (crime === "always" || (!!crime && illegal)) && contradicts(said, believed);
  return isFalse && !isOfficer(mirror, speaker) ? speaker : undefined;
}

/** Whether the player's copy would still be grounds to arrest the suspect. */
export const showsGuilt = (mirror: Mirror, fact: FactCopy, suspect: unknown): boolean =>
  falseWitness(mirror, fact) === suspect ||
  (fact.terms.agent === suspect && !fact.denied && isCrime(mirror, fact));
