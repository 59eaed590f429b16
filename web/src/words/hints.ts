import type { ExitView, FactCopy, Pattern, QuestView } from "../protocol";
import { isHere, talksTo, type Mirror } from "../state/mirror";
import { stepTo, stepToUnexplored } from "../state/route";
import { capital, factionOf, nameOf, phraseOf } from "./names";

/** What to do next, with the exit that leads there if the way is known. */
export interface Hint {
  text: string;
  exit?: ExitView;
}

const MENU_WORDS: Record<string, string> = { Arrest: "Arrest", Assault: "Assault", Gave: "Give" };

/** The term that names who has the item afterwards. */
const HOLDER_TERMS: Record<string, string> = {
  Pickup: "agent",
  Steal: "agent",
  Confiscate: "agent",
  ShowPossession: "agent",
  Gave: "target",
};

/** For a player with no open quest. */
export function findWork(mirror: Mirror): Hint {
  const scene = mirror.scene.value;
  const leader = factionOf(mirror, mirror.me)?.leader;
  if (!leader) return { text: "Talk to people: anybody may have work for you." };
  const name = nameOf(mirror, leader);
  if (talksTo(scene, leader)) return { text: `Wait a moment: ${name} may have work for you.` };
  if (isHere(scene, leader)) return { text: `Talk to ${name}, your leader, to get a quest.` };
  return seek(mirror, leader, `Go to ${name}, your leader, to get a quest.`);
}

/** For an open quest. Whether it is `proved` is the server's word. */
export function nextStep(mirror: Mirror, quest: QuestView, proved: boolean): Hint {
  const giver = nameOf(mirror, quest.giver);
  const near = isHere(mirror.scene.value, quest.giver);
  if (quest.status === "offered") {
    if (near) return { text: "Accept it, or decline it." };
    return seek(mirror, quest.giver, `Go back to ${giver} to accept it.`);
  }
  if (proved) {
    if (near) return { text: `You have the proof. Turn it in to ${giver} to be paid.` };
    return seek(mirror, quest.giver, `You have the proof. Take it back to ${giver}.`);
  }
  const { item, patterns, proof } = quest.goal;
  if (item) return fetchItem(mirror, item);
  const pattern = patterns?.[0] ?? {};
  return proof === "deed" ? doDeed(mirror, pattern) : gatherNews(mirror, pattern);
}

function fetchItem(mirror: Mirror, item: string): Hint {
  const phrase = phraseOf(mirror, item);
  if (mirror.findAlike(mirror.scene.value.room.items, item)) {
    return { text: `${capital(phrase)} is lying here. Pick it up.` };
  }
  const news = lastNews(mirror, item);
  const holder = news?.terms[HOLDER_TERMS[news.predicate] ?? ""];
  if (typeof holder !== "string" || holder === mirror.me)
    return seek(mirror, item, `Find ${phrase}.`);
  const had = `${nameOf(mirror, holder)} had ${phrase} last`;
  if (!isHere(mirror.scene.value, holder)) return seek(mirror, holder, `${had}. Find them.`);
  return { text: `${had}, and is here. Open their name under “People” to see what you can do.` };
}

function doDeed(mirror: Mirror, pattern: Pattern): Hint {
  const { target, item } = pattern.terms ?? {};
  if (typeof target !== "string") {
    return typeof item === "string" ? fetchItem(mirror, item) : { text: "Do as the quest says." };
  }
  const name = nameOf(mirror, target);
  if (!isHere(mirror.scene.value, target)) return seek(mirror, target, `Find ${name}.`);
  const predicate = pattern.predicates?.[0] ?? "";
  if (predicate === "Gave" && !talksTo(mirror.scene.value, target)) {
    return { text: `${name} is here. Talk to them, and then hand it over.` };
  }
  const choice = MENU_WORDS[predicate];
  const then = choice ? `choose “${choice}”` : "do as the quest says";
  return { text: `${name} is here. Open their name under “People”, and ${then}.` };
}

function gatherNews(mirror: Mirror, pattern: Pattern): Hint {
  const rooms = [pattern.terms?.room, ...(pattern.one_of?.room ?? [])];
  const room = rooms.find((id) => typeof id === "string");
  const scene = mirror.scene.value;
  if (!room) {
    const text = "Walk about the town until you see or hear something that fits.";
    return { text, exit: stepToUnexplored(scene) };
  }
  const place = phraseOf(mirror, room);
  if (scene.room.id === room) return { text: `Keep watch here in ${place}.` };
  return { text: `Go to ${place} and keep watch.`, exit: stepTo(scene, room) };
}

/** Adds where somebody or something that is not in this room is likeliest to be. */
function seek(mirror: Mirror, id: string, text: string): Hint {
  const scene = mirror.scene.value;
  const post = mirror.about.factions.find(({ leader }) => leader === id)?.headquarters;
  const room = post ?? freshLead(mirror, id);
  if (room && room !== scene.room.id) {
    const lead = `${text} Try ${phraseOf(mirror, room)}`;
    const exit = stepTo(scene, room);
    if (exit) return { text: `${lead}.`, exit };
    return { text: `${lead}: explore to find the way.`, exit: stepToUnexplored(scene) };
  }
  const advice = "The trail has gone cold: search other rooms, or give the quest up.";
  return { text: post ? text : `${text} ${advice}`, exit: stepToUnexplored(scene) };
}

/** Where it was last known to be, unless the player has since looked there and walked on. */
function freshLead(mirror: Mirror, id: string): string | undefined {
  const lead = lastNews(mirror, id);
  if (!lead) return undefined;
  const room = lead.terms.room as string;
  const visit = mirror.journal
    .newestFirst()
    .find(
      ({ predicate, terms }) =>
        predicate === "Move" && terms.agent === mirror.me && terms.room === room,
    );
  return visit && when(visit) > when(lead) ? undefined : room;
}

/** The latest fact that puts somebody or something in a room. */
function lastNews(mirror: Mirror, id: string): FactCopy | undefined {
  return mirror.journal
    .newestFirst()
    .filter(({ terms }) => typeof terms.room === "string" && Object.values(terms).includes(id))
    .sort((a, b) => when(b) - when(a))[0];
}

const when = (fact: FactCopy): number => Number(fact.seen ?? fact.terms.time ?? 0);
