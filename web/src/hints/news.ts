import { isHere, talksTo } from "../mirror/mirror";
import { routeTo } from "../mirror/route";
import type { PlayerMemory } from "../mirror/playerMemory";
import type { Pattern, QuestView } from "../protocol";
import { nameOf, phraseOf } from "../words/names";
import { askAround, goAndMeet, seek } from "./asking";
import { fetchItem } from "./fetching";
import { atHand, type Hint } from "./hint";
import { explore, headFor } from "./walking";

const MANY_ASKED = 15;

export function gatherNews(memory: PlayerMemory, quest: QuestView, pattern: Pattern): Hint {
  const { mirror } = memory;
  if (pattern.fact) return investigate(memory, quest, pattern.fact, pattern.wanted ?? []);
  const story = quest.goal.patterns?.at(-1)?.terms?.fact;
  if (pattern.predicates?.join() === "Tell" && typeof story === "string") {
    return findWitness(memory, quest, story, pattern.none_of?.agent ?? []);
  }
  const [lost = ""] = pattern.involving ?? [];
  const kind = mirror.named(lost)?.kind;
  if (kind === "agent") return tracePerson(memory, lost);
  if (kind === "item") return traceItem(memory, quest, lost);
  const room = [lost, pattern.terms?.room, ...(pattern.one_of?.room ?? [])].find(Boolean);
  if (typeof room !== "string") {
    const text = "Walk the town until you see or hear something that fits.";
    const start = mirror.known("room").find((id) => {
      const untried = memory.visited(id) < quest.offered && routeTo(mirror.scene.value, id);
      return untried && quest.text.includes(nameOf(mirror, id));
    });
    if (start) return headFor(memory, start, text);
    return { text, steps: explore(memory) };
  }
  const text = `Keep watch in ${phraseOf(mirror, room)}.`;
  if (mirror.scene.value.room.id === room) return { text, steps: [] };
  return headFor(memory, room, text);
}

function investigate(memory: PlayerMemory, quest: QuestView, fact: string, wanted: string[]) {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const ask = (onward: Hint, isLikely: (id: string) => boolean) =>
    askAround(memory, { fact, wanted }, onward, isLikely);
  const around = {
    text:
      memory.askedInAll(fact) < MANY_ASKED
        ? "Somebody may have seen what is missing. Ask around."
        : "Many have been asked, and there may be no witness. Wait for word to spread, or give up.",
    steps: explore(memory),
  };
  // Those whom the quest speaks of are the likeliest to know.
  const isNamed = (id: string) => id !== quest.giver && quest.text.includes(nameOf(mirror, id));
  if (memory.unasked(fact).some(isNamed)) return ask(around, isNamed);
  const witness = mirror.known("agent").find((id) => {
    const room =
      isNamed(id) && !isHere(scene, id) && memory.isWorthAsking(id, fact) && memory.room(id);
    return room && routeTo(scene, room)?.length;
  });
  if (!witness) return ask(around, (id) => id !== quest.giver);
  const text = `${nameOf(mirror, witness)} may know what is missing.`;
  return ask(seek(memory, witness, text), () => false);
}

/** A fresh telling, by somebody who has not been heard. Naming the suspect would lead them. */
function findWitness(memory: PlayerMemory, quest: QuestView, fact: string, heard: unknown[]): Hint {
  const text =
    memory.askedInAll(fact) < MANY_ASKED
      ? "Find somebody else who knows of it, and ask who did it. Give them no name."
      : "Many have been asked, and there may be no other witness. Wait for word to spread, or give up.";
  const isFresh = (id: string) => id !== quest.giver && !heard.includes(id);
  const onward = { text, steps: explore(memory) };
  return askAround(memory, { fact, wanted: ["agent"] }, onward, isFresh, ["agent"]);
}

function tracePerson(memory: PlayerMemory, person: string): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const [name, phrase] = [nameOf(mirror, person), phraseOf(mirror, person)];
  if (!isHere(scene, person)) return seek(memory, person, `Get fresh word of ${phrase}.`);
  if (memory.refusesToTalk(person)) {
    return atHand(person, `${name} will not talk. Wait: whatever they do next is news.`);
  }
  // A conversation that began before the quest is old news.
  const act = talksTo(scene, person) ? [{ type: "ask", pattern: { involving: [person] } }] : [];
  const step = { label: `Talk to ${phrase}`, talk: person, act };
  return atHand(person, `${name} is here. Anything that they do is news.`, [step]);
}

function traceItem(memory: PlayerMemory, quest: QuestView, item: string): Hint {
  const { mirror } = memory;
  const carried = mirror.findAlike(mirror.scene.value.inventory, item)?.id;
  if (!carried) return fetchItem(memory, item);
  const text = `You have ${phraseOf(mirror, item)}. Show it to ${phraseOf(mirror, quest.giver)}.`;
  const show = { label: "Show it", talk: quest.giver, act: [{ type: "show", item: carried }] };
  return goAndMeet(memory, quest.giver, text, show);
}
