import { blaming } from "../mirror/accounts";
import { isRoutine } from "../mirror/factFilter";
import type { Mirror } from "../mirror/mirror";
import type { FactCopy } from "../protocol";
import { t } from "./catalogue";

const DEEDS: [predicate: string, message: string][] = [
  ["Arrest", "page-self-arrests"],
  ["Accuse", "page-self-accusations"],
  ["Confiscate", "page-self-seizures"],
  ["Steal", "page-self-thefts"],
  ["Assault", "page-self-assaults"],
  ["Played", "page-self-games"],
  ["Gave", "page-self-handovers"],
];
const SHOWN = 3;

/** The mark that the player has left, as far as they can know it. */
export function recap(mirror: Mirror) {
  const { me, journal } = mirror;
  const { quests, map } = mirror.scene.value;
  const mine = journal
    .select((fact) => fact.terms.agent === me && !fact.invented && !blaming(fact, me))
    .map(({ fact }) => fact);
  const did = (name: string) => mine.filter(({ predicate }) => predicate === name);
  const distinct = (facts: FactCopy[], term: string) =>
    new Set(facts.map(({ terms }) => terms[term])).size;
  const done = quests.filter(({ receiver, status }) => receiver === me && status === "completed");
  const tallies: [count: number, message: string][] = [
    [done.length, "page-self-quests"],
    [done.reduce((sum, { reward }) => sum + reward.gold, 0), "page-self-earnings"],
    [map.length, "page-self-places"],
    [distinct(did("Tell"), "fact"), "page-self-stories"],
    [distinct(did("Tell"), "target"), "page-self-listeners"],
    ...DEEDS.map(([name, id]): [number, string] => [did(name).length, id]),
  ];

  const own = new Set<unknown>(mine.map(({ id }) => id));
  const reported = new Set<unknown>(did("Tell").map(({ terms }) => terms.fact));
  const citesMe = (fact: FactCopy) => fact.terms.agent !== me && own.has(fact.terms.fact);
  const notable = (fact: FactCopy) =>
    !isRoutine(fact) && DEEDS.some(([name]) => name === fact.predicate);
  return {
    tallies: tallies
      .filter(([count], at) => count > 0 || at < SHOWN)
      .map(([count, id]) => ({ count, label: t(id, { count }) })),
    deeds: mine.filter(notable).slice(0, SHOWN),
    /** What others did or said because of the player. */
    echoes: journal.select(citesMe, SHOWN).map(({ fact }) => fact),
    /** Quests whose reason is the player's own deed or report. */
    caused: quests.filter(({ reason }) => own.has(reason) || reported.has(reason)).slice(-SHOWN),
  };
}
