/**
 * Stages that find something out. A hint leads to the people and places that are worth trying, and
 * opens the question. Whom to put it to, and how much to give away, is left to the player.
 */
import { isHere } from "../mirror/mirror";
import { topicOf, type PlayerMemory } from "../mirror/playerMemory";
import { routeTo } from "../mirror/route";
import type { Pattern, QuestView } from "../protocol";
import type { DialogSpec } from "../state/dialogs";
import { asString } from "../util";
import { nameOf, phraseOf } from "../words/names";
import { followReply, goAndMeet, seek } from "./asking";
import { atHand, type Hint } from "./hint";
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
  const text = "Ask what people have heard, or be there to see it.";
  const asking = canvass(memory, text, topicOf(question), { kind: "ask", pattern: question }, [
    watched,
  ]);
  const [ask] = asking.steps.filter(({ opens }) => opens);
  const isCrime = predicates?.some((name) => mirror.spec(name)?.crime === "always");
  if (!watched) return asking;
  const phrase = phraseOf(mirror, watched);
  const watch = isHere(mirror.scene.value, watched)
    ? atHand(watched, `Stay near ${phrase}, and watch.`)
    : seek(memory, watched, `Keep ${phrase} in sight.`);
  if (!ask) return watch;
  const follow = watch.steps.filter(({ walk }) => walk);
  if (!isCrime) return watch.steps.length ? watch : { ...watch, steps: [{ ...ask, aside: true }] };
  return {
    ...watch,
    text: `Ask what people have heard, or keep ${phrase} in sight.`,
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
  if (witness) return putTo(memory, witness, `${nameOf(mirror, witness)} may know.`, question);

  const around = canvass(memory, "Somebody may have seen it. Ask around.", fact, question, [
    quest.giver,
  ]);
  const place = asString(mirror.journal.get(fact)?.terms.room);
  if (!place || !canReach(place) || memory.visited(place) >= quest.offered) return around;
  const there = headFor(memory, place, `It happened in ${phraseOf(mirror, place)}. Ask there.`);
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
    const name = nameOf(mirror, teller);
    if (!isHere(mirror.scene.value, teller))
      return putTo(memory, teller, `Find ${name}.`, question);
    const wasAsked = memory.tries("Ask", teller, quest.offered) > 0;
    let text = fact ? `${name} is here.` : `${name} is here, and any answer will do.`;
    if (wasAsked) text = `${name} has not come out with it. Try another question, or a few coins.`;
    return putTo(memory, teller, text, question);
  }
  const watched = teller ?? (listener === mirror.me ? undefined : listener);
  if (watched) return shadow(memory, watched);
  const heard = [quest.giver, ...(pattern.none_of?.agent ?? [])];
  return canvass(memory, "Ask somebody who has not told you of it.", fact, question, heard);
}

function shadow(memory: PlayerMemory, person: string): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const phrase = phraseOf(mirror, person);
  if (!isHere(scene, person)) return seek(memory, person, `Keep ${phrase} in sight.`);
  const watch = `Stay near ${phrase}, and watch who talks. A question put to a group may start it.`;
  const { members = [], officer } = scene.conversation ?? {};
  if (officer || !members.includes(person)) return atHand(person, watch);
  const ask = { label: "Ask a question…", opens: { kind: "ask" } } as const;
  const leave = { label: "Step aside", act: [{ type: "leave" }] };
  return atHand(person, watch, members.length > 2 ? [ask, leave] : [leave]);
}

function putTo(memory: PlayerMemory, person: string, text: string, opens: DialogSpec): Hint {
  const label = `Ask ${phraseOf(memory.mirror, person)}…`;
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
  if (!fresh.length) return { text: `${text} Nobody is left to ask here.`, steps: onward };
  return { text, steps: [{ label: "Ask somebody…", opens }, ...onward] };
}
