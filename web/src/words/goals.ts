import type { Mirror } from "../mirror/mirror";
import type { BranchView, Pattern, QuestView } from "../protocol";
import { narrowed } from "../mirror/stages";
import { challenge } from "./games";
import { listed, t } from "./catalogue";
import { nounOf, phraseOf } from "./names";
import { event, plain, sentence, termWords, word } from "./facts";
import { townTime } from "./time";

const either = (words: string[]): string => listed(words, "disjunction");

export function withoutStop(text: string): string {
  const stop = t("full-stop");
  return stop && text.endsWith(stop) ? text.slice(0, -stop.length) : text;
}

/**
 * What the server will take as proof, in full, of a quest or of one `branch` of it. A quest's title
 * and text can say anything.
 */
export function goalText(mirror: Mirror, whole: QuestView, branch?: BranchView): string {
  const quest = narrowed(whole, branch);
  const isBrought = !branch || branch.ending === "turn_in";
  const { proof, item, patterns = [] } = quest.goal;
  const giver = nounOf(mirror, quest.giver);
  if (item) {
    return t(isBrought ? "goal-bring-item" : "goal-get-item", {
      giver,
      item: nounOf(mirror, item),
    });
  }
  const [first = {}] = patterns;
  if (proof === "deed" && patterns.length === 1 && isChallenge(first)) {
    return challenge(mirror, first);
  }
  const ways = (patterns.length ? patterns : [first])
    .map((pattern) => described(mirror, quest, pattern))
    .reduce((first, second) => t("goal-or", { first, second }));
  if (proof !== "deed") return t(isBrought ? "goal-bring-word" : "goal-get-word", { giver, ways });
  return t(isBrought ? "goal-prove-deed" : "goal-do-deed", { giver, ways });
}

/** Whether `challenge` leaves nothing out. */
function isChallenge({ predicates, terms = {}, at_least = {}, ...rest }: Pattern): boolean {
  const only = (record: object, names: string[]) =>
    Object.keys(record).every((name) => names.includes(name));
  return (
    predicates?.join() === "Played" &&
    only(rest, ["since"]) &&
    only(terms, ["agent", "station", "level", "outcome", "target"]) &&
    only(at_least, ["percent", "score"]) &&
    ["won", "excelled"].includes(String(terms.outcome ?? "won"))
  );
}

function member(mirror: Mirror, id: string): string {
  const faction = mirror.about.factions.find((it) => it.id === id)?.name ?? id;
  return t(id === "none" ? "goal-no-faction" : "goal-member", { faction });
}

function described(mirror: Mirror, quest: QuestView, pattern: Pattern): string {
  const { predicates = [], terms = {}, at_least = {}, involving = [], wanted = [] } = pattern;
  const isDeed = quest.goal.proof === "deed";
  const shown = (term: string, value: string | number) =>
    typeof value === "string" && mirror.named(value)
      ? phraseOf(mirror, value)
      : word(term, String(value));
  const about = pattern.fact && mirror.journal.get(pattern.fact);
  const specs = mirror.about.predicates.filter(({ name }) => predicates.includes(name));
  const events = specs.map((spec) => plain(event(mirror, spec, pattern)));
  let way = t(isDeed ? "goal-any-deed" : "goal-of-anything");
  if (about) way = t("goal-of-fact", { fact: withoutStop(plain(sentence(mirror, about))) });
  else if (events.length)
    way = isDeed ? either(events) : t("goal-of-events", { events: either(events) });

  const unspoken = (term: string) =>
    !(isDeed && term === "agent") &&
    (about || !specs.some((s) => s.sentence.includes(`{${term}}`)));
  const among = (id: string, ifEmpty: string, record: Pattern["one_of"] = {}) =>
    Object.entries(record).map(([term, values]) =>
      t(values.length ? id : ifEmpty, {
        term: termWords(term),
        value: either(values.map((it) => shown(term, it))),
      }),
    );
  const rest = <T>(record: Record<string, T>) =>
    Object.entries(record).filter(([term]) => unspoken(term));
  const conditions = [
    involving.length > 0 &&
      t("goal-involving", { things: listed(involving.map((id) => phraseOf(mirror, id))) }),
    wanted.length > 0 && t("goal-showing", { terms: listed(wanted.map(termWords)) }),
    pattern.contraband !== undefined && t(pattern.contraband ? "goal-contraband" : "goal-lawful"),
    ...rest(terms).map(([term, value]) =>
      t("goal-term-is", { term: termWords(term), value: shown(term, value) }),
    ),
    ...rest(at_least).map(([term, number]) =>
      t("goal-term-at-least", { term: termWords(term), number }),
    ),
    ...among("goal-term-is", "goal-term-none", pattern.one_of),
    ...among("goal-term-not", "goal-term-any", pattern.none_of),
    ...Object.entries(pattern.faction ?? {}).map(([term, factions]) =>
      t(factions.length ? "goal-term-is" : "goal-term-none", {
        term: termWords(term),
        value: either(factions.map((id) => member(mirror, id))),
      }),
    ),
    pattern.since !== undefined &&
      !(isDeed && pattern.since <= quest.offered) &&
      t("goal-since", { time: townTime(mirror.about, pattern.since) }),
  ].filter(Boolean);
  return conditions.length
    ? t("goal-with-conditions", { way, conditions: conditions.join("; ") })
    : way;
}
