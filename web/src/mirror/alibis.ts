/** Whether the journal puts the one who is said to have done something in another room. */
import { computed, type ReadonlySignal } from "@preact/signals";
import type { FactCopy, Version } from "../protocol";
import { asString } from "../util";
import { isBelieved, isFirstHand } from "./accounts";
import type { Mirror } from "./mirror";

export interface Alibi {
  person: string;
  room: string;
  /** The fact that puts them there. */
  evidence: FactCopy;
}

/** Nobody walks to another room and acts there in less. */
const SAME_MOMENT_SECONDS = 0.5;
/** Somebody's own word of where they went is taken to cover this long. */
const CLAIM_SECONDS = 30;

const timeOf = ({ terms }: FactCopy): number => Number(terms.time);

const indexes = new WeakMap<Mirror, ReadonlySignal<Map<unknown, FactCopy[]>>>();

/** The facts that say where somebody was and when, oldest first. */
function trail(mirror: Mirror, person: string): FactCopy[] {
  const index = indexes.get(mirror) ?? computed(() => trails(mirror));
  indexes.set(mirror, index);
  return index.value.get(person) ?? [];
}

function trails({ journal }: Mirror): Map<unknown, FactCopy[]> {
  const found = new Map<unknown, FactCopy[]>();
  const placed = journal.select((it) => isBelieved(it) && !!it.terms.room && "time" in it.terms);
  for (const { fact } of placed.sort((a, b) => timeOf(a.fact) - timeOf(b.fact) || a.at - b.at)) {
    const { agent, target } = fact.terms;
    // A quest fails wherever its two parties are.
    for (const person of fact.predicate === "FailQuest" ? [] : [agent, target]) {
      if (!found.has(person)) found.set(person, []);
      found.get(person)?.push(fact);
    }
  }
  return found;
}

export function alibiFor(mirror: Mirror, fact: FactCopy, { terms }: Version): Alibi | undefined {
  const [person, scene, time] = [asString(terms.agent), asString(terms.room), terms.time];
  if (!person || !scene || typeof time !== "number") return undefined;
  const before = (who: string) =>
    trail(mirror, who).filter((it) => it.id !== fact.id && timeOf(it) <= time);
  const theirs = before(person);

  const [seen, mine] = [theirs.findLast(isFirstHand), before(mirror.me).filter(isFirstHand)];
  const watched = seen && !removes(seen, person) && hasStayed(mirror, mine, seen, time);
  const last = theirs.at(-1);
  const isOwnWord = last?.predicate === "Move" && last.source === person;
  const covered = isOwnWord ? CLAIM_SECONDS : SAME_MOMENT_SECONDS;

  const evidence = watched ? seen : last && time - timeOf(last) <= covered ? last : undefined;
  const room = asString(evidence?.terms.room);
  return evidence && room && room !== scene ? { person, room, evidence } : undefined;
}

/** These send their target to another room. */
export const removes = ({ predicate, terms }: FactCopy, person: string): boolean =>
  (predicate === "Arrest" || predicate === "Assault") && terms.target === person;

/** Whether the player was in that room from the sighting on, and so would have seen them leave. */
function hasStayed(mirror: Mirror, mine: FactCopy[], seen: FactCopy, until: number): boolean {
  const [since, last] = [timeOf(seen), mine.at(-1)];
  // Nothing records that the player was away from the game.
  if (since < mirror.connectedAt && until - since > CLAIM_SECONDS) return false;
  if (!last) return seen.predicate !== "Move";
  const left = mine.some(
    (it) => timeOf(it) > since && (it.predicate === "Move" || removes(it, mirror.me)),
  );
  return !left && !removes(last, mirror.me) && last.terms.room === seen.terms.room;
}
