/** What was done to the player, in words: who, what and why, from the player's own copies of facts. */
import { blaming } from "../mirror/accounts";
import { isBanned, lawsBroken } from "../mirror/law";
import type { Mirror } from "../mirror/mirror";
import type { FactCopy } from "../protocol";
import { capital, listed, Noun, t } from "./catalogue";
import { nameOf, nounOf } from "./names";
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
  if (has("ItemReclaimed"))
    return [{ tone: "bad", text: [...deed.map(say), t("page-notice-lent")].join(" ") }];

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
      found.push({ tone: "bad", text: t("page-notice-questioned", { who: doer(mirror, fact) }) });
    } else if (predicate === "Overturn" && terms.target === mirror.me) {
      const charge = citation(mirror, fact);
      const lines = [t("page-notice-overturned", { who: doer(mirror, fact) })];
      if (charge) lines.push(t("page-notice-overturned-charge", { charge: say(charge) }));
      found.push({ tone: "good", text: lines.join(" ") });
    } else if (isHandover(predicate) || ["Promote", "Overturn"].includes(predicate)) {
      found.push({ tone: "good", text: say(fact), from });
    } else {
      const harm =
        predicate.startsWith("Try") ||
        ["Accuse", "Fine"].includes(predicate) ||
        RECLAIMS.has(predicate);
      found.push({ tone: harm ? "bad" : "news", text: say(fact), from });
    }
  }
  return found;
}

const noun = (mirror: Mirror, id: unknown, gap: string): Noun =>
  typeof id === "string" ? nounOf(mirror, id) : new Noun(t(gap), { state: "unknown" });

/** The doer, as a sentence begins. People spell their own names. */
const doer = (mirror: Mirror, { terms: { agent } }: FactCopy) =>
  typeof agent === "string" ? nameOf(mirror, agent) : capital(t("gap-agent"));

/** Every item, and for a confiscation why it could be taken. */
function goods(mirror: Mirror, taken: FactCopy[]): string {
  const counts = new Map<string, number>();
  for (const { predicate, terms } of taken) {
    const why = isBanned(mirror, terms.item)
      ? "page-notice-goods-illegal"
      : "page-notice-goods-stolen";
    const item = noun(mirror, terms.item, "gap-other");
    const words = predicate === "Confiscate" ? t(why, { item }) : [item.words].flat().join("");
    counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  return listed([...counts].map(([words, count]) => (count > 1 ? `${words} ×${count}` : words)));
}

const circumstances = (mirror: Mirror, fact: FactCopy, taken: FactCopy[]) => ({
  who: doer(mirror, fact),
  room: noun(mirror, fact.terms.room, "gap-room"),
  goods: goods(mirror, taken),
});

function forced(mirror: Mirror, fact: FactCopy, taken: FactCopy[]): string {
  const [bare, taking, why] =
    fact.predicate === "Arrest"
      ? ["page-notice-arrested", "page-notice-arrested-taking", "page-notice-charge"]
      : ["page-notice-assaulted", "page-notice-assaulted-taking", "page-notice-reason"];
  const [reason, held] = [citation(mirror, fact), mirror.journal.cited(fact)];
  const laws = fact.predicate === "Arrest" && reason ? lawsBroken(mirror, reason) : [];
  const named = { laws: listed(laws.map(({ name }) => name)), count: laws.length };
  return [
    t(taken.length ? taking : bare, circumstances(mirror, fact, taken)),
    reason ? t(why, { reason: plain(sentence(mirror, reason)) }) : t("page-notice-no-reason"),
    ...(held && blaming(held, mirror.me) ? [t("page-notice-framed")] : []),
    ...(laws.length ? [t("page-laws-charged", named)] : []),
  ].join(" ");
}

function robbed(mirror: Mirror, fact: FactCopy, taken: FactCopy[]): string {
  const id = fact.predicate === "Confiscate" ? "page-notice-confiscated" : "page-notice-robbed";
  return t(id, circumstances(mirror, fact, taken));
}
