/** What was done to the player, in words: who, what and why, from the player's own copies of facts. */
import { blaming } from "../mirror/accounts";
import type { Mirror } from "../mirror/mirror";
import type { FactCopy } from "../protocol";
import { listed } from "./catalogue";
import { nameOf, phraseOf } from "./names";
import { citation, plain, sentence } from "./facts";

export type Tone = "good" | "bad" | "news" | "story";

export interface Report {
  tone: Tone;
  text: string;
  /** Who did it, where they could go on doing it at no cost. */
  from?: string;
  /** An arrest or an assault, which may also have moved the player and cost them rank. */
  force?: boolean;
}

/** These show in the Talk log, or have a notice from the quest or the game. */
const TOLD_ELSEWHERE = new Set(
  "Converse Ask Tell AssignQuest FailQuest CompleteQuest Played".split(" "),
);
const FORCE = new Set(["Arrest", "Assault"]);
const TAKINGS = new Set(["Steal", "Confiscate"]);
const RECLAIMS = new Set(["ItemReclaimed", "GoldReclaimed"]);
const LENT = "You can keep a few things for good, but none that the town cannot replace.";

export const isHandover = (predicate: string): boolean => ["Pay", "Gave"].includes(predicate);

export const isForce = ({ predicate }: FactCopy): boolean => FORCE.has(predicate);

/** Whether the fact is of something done to the player, or of their own handover or overturning. */
export const concerns = (me: string, { predicate, terms }: FactCopy): boolean =>
  terms.target === me ||
  (terms.agent === me && (isHandover(predicate) || predicate === "Overturn"));

/** A report for each deed. The facts that one action makes share their time and their parties. */
export function reports(mirror: Mirror, facts: FactCopy[]): Report[] {
  const deeds = new Map<string, FactCopy[]>();
  for (const fact of facts) {
    const { time, agent, target } = fact.terms;
    const other = agent === mirror.me ? target : agent;
    const key = RECLAIMS.has(fact.predicate) ? "reclaimed" : JSON.stringify([time, other]);
    deeds.set(key, [...(deeds.get(key) ?? []), fact]);
  }
  return [...deeds.values()].flatMap((deed) => reportsOf(mirror, deed));
}

function reportsOf(mirror: Mirror, deed: FactCopy[]): Report[] {
  const say = (fact: FactCopy) => plain(sentence(mirror, fact));
  const has = (predicate: string) => deed.some((fact) => fact.predicate === predicate);
  // A reward is part of the quest's own notice.
  if (has("CompleteQuest")) return [];
  if (has("ItemReclaimed")) return [{ tone: "bad", text: [...deed.map(say), LENT].join(" ") }];

  const taken = deed.filter(({ predicate }) => TAKINGS.has(predicate));
  const force = deed.find(isForce);
  const found: Report[] = [];
  if (force) found.push({ tone: "bad", text: forced(mirror, force, taken), force: true });
  else if (taken[0]) found.push({ tone: "bad", text: robbed(mirror, taken[0], taken) });

  for (const fact of deed) {
    const { predicate, terms } = fact;
    if (fact === force || taken.includes(fact) || TOLD_ELSEWHERE.has(predicate)) continue;
    const from = typeof terms.agent === "string" ? terms.agent : undefined;
    if (predicate === "Interrogate") {
      const officer = from ? nameOf(mirror, from) : "An officer";
      found.push({
        tone: "bad",
        text: `${officer} held you for questioning, and saw all you carry.`,
      });
    } else if (predicate === "Overturn" && terms.target === mirror.me) {
      const charge = citation(mirror, fact);
      const what = charge ? ` The charge was: ${say(charge)}` : "";
      const text = `${doer(mirror, fact)} overturned your arrest, and has given back what they could.${what}`;
      found.push({ tone: "good", text });
    } else if (isHandover(predicate) || ["Promote", "Overturn"].includes(predicate)) {
      found.push({ tone: "good", text: say(fact), from });
    } else {
      const harm = predicate.startsWith("Try") || predicate === "Accuse" || RECLAIMS.has(predicate);
      found.push({ tone: harm ? "bad" : "news", text: say(fact), from });
    }
  }
  return found;
}

function phrase(mirror: Mirror, id: unknown, unknown: string): string {
  return typeof id === "string" ? phraseOf(mirror, id) : unknown;
}

/** The doer, as a sentence begins. People spell their own names. */
const doer = (mirror: Mirror, { terms: { agent } }: FactCopy) =>
  typeof agent === "string" ? nameOf(mirror, agent) : "Someone";

/** Every item, and for a confiscation why it could be taken. */
function goods(mirror: Mirror, taken: FactCopy[]): string {
  const counts = new Map<string, number>();
  for (const { predicate, terms } of taken) {
    const illegal = typeof terms.item === "string" && mirror.named(terms.item)?.illegal;
    const why = predicate === "Confiscate" ? (illegal ? " (illegal)" : " (stolen)") : "";
    const words = phrase(mirror, terms.item, "something") + why;
    counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  return listed([...counts].map(([words, count]) => (count > 1 ? `${words} ×${count}` : words)));
}

function forced(mirror: Mirror, fact: FactCopy, taken: FactCopy[]): string {
  const { room } = fact.terms;
  const verb = fact.predicate === "Arrest" ? "arrested" : "assaulted";
  const loss = taken.length ? `, and took ${goods(mirror, taken)}` : "";
  const reason = citation(mirror, fact);
  const label = fact.predicate === "Arrest" ? "The charge" : "The reason";
  const why = reason ? `${label}: ${plain(sentence(mirror, reason))}` : "No reason was given.";
  const held = mirror.journal.cited(fact);
  const framed = held && blaming(held, mirror.me) ? " You did no such thing." : "";
  return `${doer(mirror, fact)} ${verb} you in ${phrase(mirror, room, "some place")}${loss}. ${why}${framed}`;
}

function robbed(mirror: Mirror, fact: FactCopy, taken: FactCopy[]): string {
  const [who, what] = [doer(mirror, fact), goods(mirror, taken)];
  if (fact.predicate === "Confiscate") return `${who} searched you, and confiscated ${what}.`;
  return `${who} stole ${what} from you in ${phrase(mirror, fact.terms.room, "some place")}.`;
}
