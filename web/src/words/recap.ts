import { blaming } from "../mirror/accounts";
import { isRoutine } from "../mirror/factFilter";
import type { Mirror } from "../mirror/mirror";
import type { FactCopy } from "../protocol";

const DEEDS: [predicate: string, one: string, many: string][] = [
  ["Arrest", "arrest made", "arrests made"],
  ["Accuse", "accusation made", "accusations made"],
  ["Confiscate", "item seized", "items seized"],
  ["Steal", "theft", "thefts"],
  ["Assault", "assault", "assaults"],
  ["Played", "game played", "games played"],
  ["Gave", "thing handed over", "things handed over"],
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
  const tallies: [number, string, string][] = [
    [done.length, "quest done", "quests done"],
    [done.reduce((sum, { reward }) => sum + reward.gold, 0), "gold earned", "gold earned"],
    [map.length, "place explored", "places explored"],
    [distinct(did("Tell"), "fact"), "story passed on", "stories passed on"],
    [distinct(did("Tell"), "target"), "person informed", "people informed"],
    ...DEEDS.map(([name, one, many]): [number, string, string] => [did(name).length, one, many]),
  ];

  const own = new Set<unknown>(mine.map(({ id }) => id));
  const reported = new Set<unknown>(did("Tell").map(({ terms }) => terms.fact));
  const citesMe = (fact: FactCopy) => fact.terms.agent !== me && own.has(fact.terms.fact);
  const notable = (fact: FactCopy) =>
    !isRoutine(fact) && DEEDS.some(([name]) => name === fact.predicate);
  return {
    tallies: tallies
      .filter(([count], at) => count > 0 || at < SHOWN)
      .map(([count, one, many]) => ({ count, label: count === 1 ? one : many })),
    deeds: mine.filter(notable).slice(0, SHOWN),
    /** What others did or said because of the player. */
    echoes: journal.select(citesMe, SHOWN).map(({ fact }) => fact),
    /** Quests whose reason is the player's own deed or report. */
    caused: quests.filter(({ reason }) => own.has(reason) || reported.has(reason)).slice(-SHOWN),
  };
}
