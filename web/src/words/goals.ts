import type { Mirror } from "../mirror/mirror";
import type { BranchView, Pattern, QuestView } from "../protocol";
import { narrowed } from "../mirror/stages";
import { challenge } from "./games";
import { listed } from "./catalogue";
import { phraseOf } from "./names";
import { event, plain, sentence, termWords } from "./facts";
import { townTime } from "./time";

const either = (words: string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

/**
 * What the server will take as proof, in full, of a quest or of one `branch` of it. A quest's title
 * and text can say anything.
 */
export function goalText(mirror: Mirror, whole: QuestView, branch?: BranchView): string {
  const quest = narrowed(whole, branch);
  const isBrought = !branch || branch.ending === "turn_in";
  const { proof, item, patterns = [] } = quest.goal;
  const giver = phraseOf(mirror, quest.giver);
  const bring = isBrought ? `Bring ${giver}` : "Get";
  if (item) return `${bring} ${phraseOf(mirror, item)}, or another of its sort.`;
  const [first = {}] = patterns;
  if (proof === "deed" && patterns.length === 1 && isChallenge(first)) {
    return challenge(mirror, first);
  }
  const ways = patterns.map((pattern) => described(mirror, quest, pattern)).join("; or ");
  if (proof !== "deed") return `${bring} word ${ways}.`;
  return isBrought ? `Prove to ${giver} that ${ways}.` : `Make it true that ${ways}.`;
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

function described(mirror: Mirror, quest: QuestView, pattern: Pattern): string {
  const { predicates = [], terms = {}, at_least = {}, involving = [], wanted = [] } = pattern;
  const isDeed = quest.goal.proof === "deed";
  const word = (value: string | number) =>
    typeof value === "string" && mirror.named(value) ? phraseOf(mirror, value) : String(value);
  const about = pattern.fact && mirror.journal.get(pattern.fact);
  const specs = mirror.about.predicates.filter(({ name }) => predicates.includes(name));
  const events = specs.map((spec) => plain(event(mirror, spec, pattern)));
  let head = isDeed ? "you did anything" : "of anything";
  if (about) head = `of “${plain(sentence(mirror, about)).replace(/\.$/, "")}”`;
  else if (events.length) head = `${isDeed ? "" : "that "}${either(events)}`;

  const unspoken = (term: string) =>
    !(isDeed && term === "agent") &&
    (about || !specs.some((s) => s.sentence.includes(`{${term}}`)));
  const each = <T>(record: Record<string, T> | undefined, say: (value: T) => string) =>
    Object.entries(record ?? {}).map(([term, value]) => `${termWords(term)}: ${say(value)}`);
  const rest = <T>(record: Record<string, T>) =>
    Object.fromEntries(Object.entries(record).filter(([term]) => unspoken(term)));
  const conditions = [
    involving.length > 0 && `involving ${listed(involving.map(word))}`,
    wanted.length > 0 && `showing ${listed(wanted.map(termWords))}`,
    pattern.contraband !== undefined &&
      `with ${pattern.contraband ? "contraband" : "lawful goods"}`,
    ...each(rest(terms), word),
    ...each(rest(at_least), (least) => `at least ${least}`),
    ...each(pattern.one_of, (values) => either(values.map(word)) || "none will do"),
    ...each(pattern.none_of, (values) =>
      values.length ? `not ${either(values.map(word))}` : "any",
    ),
    pattern.since !== undefined &&
      !(isDeed && pattern.since <= quest.offered) &&
      `since ${townTime(mirror.about, pattern.since)}`,
  ].filter(Boolean);
  return conditions.length ? `${head} (${conditions.join("; ")})` : head;
}
