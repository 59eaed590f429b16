/**
 * Stages that find something out. A hint leads to the people and places that are worth trying, and
 * opens the question. Whom to put it to, and how much to give away, is left to the player.
 */
import { forbiddenDeeds } from "../mirror/law";
import { isHere } from "../mirror/mirror";
import { topicOf, type PlayerMemory } from "../mirror/playerMemory";
import { routeTo } from "../mirror/route";
import type { Pattern, QuestView } from "../protocol";
import type { DialogSpec } from "../state/dialogs";
import { asString } from "../util";
import { t } from "../words/catalogue";
import { named } from "../words/named";
import { nameOf } from "../words/names";
import { followReply, goAndMeet, seek } from "./asking";
import { atHand, both, type Hint } from "./hint";
import { gatherNews } from "./news";
import { explore, headFor } from "./walking";

export function sleuth(memory: PlayerMemory, quest: QuestView, pattern: Pattern): Hint {
  const underWay = followReply(memory, () => true, []);
  if (underWay) return underWay;
  if (pattern.fact) return fillGap(memory, quest, pattern.fact, pattern.wanted?.[0]);
  if (pattern.predicates?.join() === "Tell") return hearTelling(memory, quest, pattern);
  if (pattern.involving?.length || pattern.terms?.room) return gatherNews(memory, quest, pattern);
  return seeOrHear(memory, pattern);
}

/** A crime is talked of, so asking comes first. Anything else is likelier to be seen. */
function seeOrHear(memory: PlayerMemory, { predicates, terms, wanted, since }: Pattern): Hint {
  const { mirror } = memory;
  const question = { predicates, terms, wanted, since };
  const watched = [terms?.agent, terms?.target].map(asString).find((id) => id && id !== mirror.me);
  const text = t("hint-hear-or-see");
  const asking = canvass(memory, text, topicOf(question), { kind: "ask", pattern: question }, [
    watched,
  ]);
  const [ask] = asking.steps.filter(({ opens }) => opens);
  const isCrime = predicates?.some((name) => forbiddenDeeds(mirror).includes(name));
  if (!watched) return asking;
  const whom = named(mirror, watched);
  const watch = isHere(mirror.scene.value, watched)
    ? atHand(watched, t("hint-stay-near", whom))
    : seek(memory, watched, t("hint-keep-in-sight", whom));
  if (!ask) return watch;
  const follow = watch.steps.filter(({ walk }) => walk);
  if (!isCrime) return watch.steps.length ? watch : { ...watch, steps: [{ ...ask, aside: true }] };
  return {
    ...watch,
    text: t("hint-hear-or-follow", whom),
    steps: [ask, ...follow],
  };
}

function fillGap(memory: PlayerMemory, quest: QuestView, fact: string, term?: string): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const question: DialogSpec = { kind: "gap", fact, term };
  const canReach = (room: string | undefined) => !!room && !!routeTo(scene, room)?.length;
  const witnesses = peopleInLeads(memory, quest).filter((id) => memory.isWorthAsking(id, fact));
  const witness =
    witnesses.find((id) => isHere(scene, id)) ?? witnesses.find((id) => canReach(memory.room(id)));
  if (witness) return putTo(memory, witness, t("hint-may-know", named(mirror, witness)), question);

  const around = canvass(memory, t("hint-ask-around"), fact, question, [quest.giver]);
  const place = asString(mirror.journal.get(fact)?.terms.room);
  if (!place || !canReach(place) || memory.visited(place) >= quest.offered) return around;
  const there = headFor(memory, place, t("hint-ask-there", named(mirror, place)));
  return { ...there, steps: [...there.steps, ...around.steps.filter(({ opens }) => opens)] };
}

/** Those whom the stage speaks of, and then those in its leads. */
function peopleInLeads({ mirror }: PlayerMemory, { text, leads, giver }: QuestView): string[] {
  const people = mirror.known("agent").filter((id) => id !== giver && id !== mirror.me);
  const inLeads = leads.flatMap((id) => Object.values(mirror.journal.get(id)?.terms ?? {}));
  return [
    ...people.filter((id) => text.includes(nameOf(mirror, id))),
    ...people.filter((id) => inLeads.includes(id)),
  ];
}

function hearTelling(memory: PlayerMemory, quest: QuestView, pattern: Pattern): Hint {
  const { mirror } = memory;
  const [teller, listener, fact] = ["agent", "target", "fact"].map((term) =>
    asString(pattern.terms?.[term]),
  );
  const question: DialogSpec = fact ? { kind: "gap", fact } : { kind: "ask" };
  if (teller && (fact ?? listener === mirror.me)) {
    const whom = named(mirror, teller);
    if (!isHere(mirror.scene.value, teller))
      return putTo(memory, teller, t("hint-find", whom), question);
    const wasAsked = memory.tries("Ask", teller, quest.offered) > 0;
    const fresh = fact ? "hint-is-here" : "hint-any-answer";
    return putTo(memory, teller, t(wasAsked ? "hint-not-come-out" : fresh, whom), question);
  }
  const watched = teller ?? (listener === mirror.me ? undefined : listener);
  if (watched) return shadow(memory, watched);
  const heard = [quest.giver, ...(pattern.none_of?.agent ?? [])];
  return canvass(memory, t("hint-ask-another"), fact, question, heard);
}

function shadow(memory: PlayerMemory, person: string): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const whom = named(mirror, person);
  if (!isHere(scene, person)) return seek(memory, person, t("hint-keep-in-sight", whom));
  const watch = t("hint-shadow", whom);
  const { members = [], officer } = scene.conversation ?? {};
  if (officer || !members.includes(person)) return atHand(person, watch);
  const ask = { label: t("hint-step-ask-question"), opens: { kind: "ask" } } as const;
  const leave = { label: t("hint-step-aside"), act: [{ type: "leave" }] };
  return atHand(person, watch, members.length > 2 ? [ask, leave] : [leave]);
}

function putTo(memory: PlayerMemory, person: string, text: string, opens: DialogSpec): Hint {
  const label = t("hint-step-ask-person", named(memory.mirror, person));
  return goAndMeet(memory, person, text, { label, talk: person, opens });
}

function canvass(
  memory: PlayerMemory,
  text: string,
  topic: unknown,
  opens: DialogSpec,
  passedOver: unknown[],
): Hint {
  const fresh = memory.unasked(topic).filter((id) => !passedOver.includes(id));
  const onward = explore(memory);
  if (!fresh.length) return { text: both(text, t("hint-nobody-left")), steps: onward };
  return { text, steps: [{ label: t("hint-step-ask-somebody"), opens }, ...onward] };
}
