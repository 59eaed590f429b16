import { isHere, talksTo } from "../mirror/mirror";
import { routeTo } from "../mirror/route";
import type { PlayerMemory } from "../mirror/playerMemory";
import type { Pattern, QuestView } from "../protocol";
import { t } from "../words/catalogue";
import { named } from "../words/named";
import { nameOf, nounOf } from "../words/names";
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
    const text = t("hint-walk-about");
    const start = mirror.known("room").find((id) => {
      const untried = memory.visited(id) < quest.offered && routeTo(mirror.scene.value, id);
      return untried && quest.text.includes(nameOf(mirror, id));
    });
    if (start) return headFor(memory, start, text);
    return { text, steps: explore(memory) };
  }
  const text = t("hint-keep-watch", named(mirror, room));
  if (mirror.scene.value.room.id === room) return { text, steps: [] };
  return headFor(memory, room, text);
}

function investigate(memory: PlayerMemory, quest: QuestView, fact: string, wanted: string[]) {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const ask = (onward: Hint, isLikely: (id: string) => boolean) =>
    askAround(memory, { fact, wanted }, onward, isLikely);
  const around = {
    text: t(memory.askedInAll(fact) < MANY_ASKED ? "hint-gap-ask-around" : "hint-gap-no-witness"),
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
  const text = t("hint-gap-witness", named(mirror, witness));
  return ask(seek(memory, witness, text), () => false);
}

/** A fresh telling, by somebody who has not been heard. Naming the suspect would lead them. */
function findWitness(memory: PlayerMemory, quest: QuestView, fact: string, heard: unknown[]): Hint {
  const text = t(
    memory.askedInAll(fact) < MANY_ASKED ? "hint-other-witness" : "hint-no-other-witness",
  );
  const isFresh = (id: string) => id !== quest.giver && !heard.includes(id);
  const onward = { text, steps: explore(memory) };
  return askAround(memory, { fact, wanted: ["agent"] }, onward, isFresh, ["agent"]);
}

function tracePerson(memory: PlayerMemory, person: string): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const whom = named(mirror, person);
  if (!isHere(scene, person)) return seek(memory, person, t("hint-fresh-word", whom));
  if (memory.refusesToTalk(person)) {
    return atHand(person, t("hint-silent-is-news", whom));
  }
  // A conversation that began before the quest is old news.
  const act = talksTo(scene, person) ? [{ type: "ask", pattern: { involving: [person] } }] : [];
  const step = { label: t("hint-step-talk", whom), talk: person, act };
  return atHand(person, t("hint-here-is-news", whom), [step]);
}

function traceItem(memory: PlayerMemory, quest: QuestView, item: string): Hint {
  const { mirror } = memory;
  const carried = mirror.findAlike(mirror.scene.value.inventory, item)?.id;
  if (!carried) return fetchItem(memory, item);
  const text = t("hint-show-it", { ...named(mirror, quest.giver), item: nounOf(mirror, item) });
  const show = {
    label: t("hint-step-show"),
    talk: quest.giver,
    act: [{ type: "show", item: carried }],
  };
  return goAndMeet(memory, quest.giver, text, show);
}
