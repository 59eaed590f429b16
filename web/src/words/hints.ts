import { stationKey } from "../art";
import type { Pattern, QuestView, StationView } from "../protocol";
import type { Plan } from "../state/errands";
import { restLeft } from "../state/games";
import { Leads } from "../state/leads";
import { isHere, talksTo, type Mirror } from "../state/mirror";
import type { Deed } from "../state/player";
import { routeTo } from "../state/route";
import { challenge } from "./games";
import { capital, factionOf, nameOf, phraseOf } from "./names";

/** A button that moves things on. */
export interface Step extends Plan {
  label: string;
}

/** What to do next. `focus` is whom or what to look for, and `room` where. */
export interface Hint {
  text: string;
  steps: Step[];
  focus?: string;
  room?: string;
}

/** What the server has found in the journal for a quest. */
export interface Findings {
  turnIn?: Deed;
  arrest?: Deed;
}

const RESTOCK = "Any of its sort will do, and another turns up within a couple of minutes.";

/** For a player with no open quest. */
export function findWork(mirror: Mirror): Hint {
  const scene = mirror.scene.value;
  const leader = factionOf(mirror, mirror.me)?.leader;
  if (!leader || leader === mirror.me) {
    const steps = explore(mirror, new Leads(mirror));
    return { text: "Look around and talk to people: anybody may have work for you.", steps };
  }
  const name = nameOf(mirror, leader);
  if (talksTo(scene, leader)) return { text: `${name} is thinking of work for you…`, steps: [] };
  const text = `${name}, your leader, hands out the quests.`;
  return visit(mirror, leader, text, { label: `Talk to ${name}`, talk: leader });
}

/** For an open quest. */
export function nextStep(mirror: Mirror, quest: QuestView, found: Findings): Hint {
  const giver = nameOf(mirror, quest.giver);
  if (quest.status === "offered") {
    const accept = { label: "Accept", act: [{ type: "accept_quest", quest: quest.id }] };
    return visit(mirror, quest.giver, `${giver} offers you this quest.`, accept);
  }
  if (found.turnIn) {
    const step = { label: "Turn in", talk: quest.giver, act: [found.turnIn] };
    return visit(mirror, quest.giver, `You have the proof. Take it to ${giver} to be paid.`, step);
  }
  const { item, patterns, proof } = quest.goal;
  if (item) return fetchItem(mirror, item);
  const pattern = patterns?.[0] ?? {};
  if (proof === "deed" && pattern.predicates?.includes("Played")) return compete(mirror, pattern);
  return proof === "deed" ? doDeed(mirror, pattern, found) : gatherNews(mirror, quest, pattern);
}

/** A step that needs somebody at hand. Leaders stay put, so the walk to one is part of it. */
function visit(mirror: Mirror, person: string, text: string, step: Step): Hint {
  const scene = mirror.scene.value;
  if (isHere(scene, person)) return { text, steps: [step], focus: person };
  const room = mirror.about.factions.find(({ leader }) => leader === person)?.headquarters;
  if (room && routeTo(scene, room)?.length) return { text, steps: [{ ...step, walk: room }], room };
  return seek(mirror, person, text);
}

function fetchItem(mirror: Mirror, item: string): Hint {
  const scene = mirror.scene.value;
  const phrase = phraseOf(mirror, item);
  const lying = mirror.findAlike(scene.room.items, item)?.id;
  if (lying) {
    const steps = [{ label: "Pick it up", act: [{ type: "pickup", item: lying }] }];
    return { text: `${capital(phrase)} is lying here.`, steps, focus: lying };
  }
  const leads = new Leads(mirror);
  const [holder, spot] = [leads.holder(item), leads.spot(item)];
  if (holder && holder !== mirror.me && !mirror.named(holder)?.leader) {
    const had = `${nameOf(mirror, holder)} had ${phrase} last`;
    if (isHere(scene, holder)) {
      return { text: `${had}, and is here.`, steps: takeFrom(mirror, holder, item), focus: holder };
    }
    if (!spot || leads.room(holder)) return seek(mirror, holder, `${had}.`);
  }
  if (holder && !spot && mirror.named(holder)?.leader) {
    const had = `${nameOf(mirror, holder)} has ${phrase}, and leaders keep what they are brought.`;
    const steps = explore(mirror, leads);
    return { text: `${had} Look for another of its sort, or give the quest up.`, steps };
  }
  if (!spot) return seek(mirror, item, `Find ${phrase}.`);
  const { room, emptied } = spot;
  if (room === scene.room.id) {
    const steps = [...askAbout(mirror, leads, item), ...explore(mirror, leads)];
    return { text: `${capital(phrase)} is gone from here. ${RESTOCK}`, steps, room };
  }
  const place = phraseOf(mirror, room);
  const text = emptied
    ? `${capital(phrase)} was gone from ${place}. ${RESTOCK}`
    : `${capital(phrase)} was last seen in ${place}.`;
  return headFor(mirror, leads, room, text);
}

function takeFrom(mirror: Mirror, target: string, item: string): Step[] {
  const { powers } = mirror.scene.value;
  const request = { type: "trade_request", items: [item] };
  const steps: Step[] = [{ label: "Trade for it", talk: target, trade: target, act: [request] }];
  const by = (type: string, label: string) =>
    powers.includes(type) && steps.unshift({ label, act: [{ type, target, item }] });
  by("steal", "Steal it");
  by("confiscate", "Confiscate it");
  return steps;
}

function doDeed(mirror: Mirror, pattern: Pattern, found: Findings): Hint {
  const scene = mirror.scene.value;
  const { target, item, fact, room } = pattern.terms ?? {};
  const predicate = pattern.predicates?.[0];
  const carried = typeof item === "string" && mirror.findAlike(scene.inventory, item)?.id;
  const taking = predicate === "Steal" || predicate === "Confiscate";
  if (typeof item === "string" && !carried && !taking) return fetchItem(mirror, item);
  if (typeof target !== "string") {
    const text = "Do as the quest says.";
    if (typeof room !== "string" || room === scene.room.id) return { text, steps: [] };
    return headFor(mirror, new Leads(mirror), room, text);
  }
  const name = nameOf(mirror, target);
  if (!isHere(scene, target)) return seek(mirror, target, `Find ${name}.`);
  const here = (steps: Step[], more = "") => ({
    text: `${name} is here. ${more}`,
    steps,
    focus: target,
  });
  if (predicate === "Arrest") {
    if (found.arrest) return here([{ label: `Arrest ${name}`, act: [found.arrest] }]);
    return here([], "An arrest needs a fact that shows their crime: watch them, or ask around.");
  }
  if (predicate === "Assault") {
    return here([{ label: `Assault ${name}`, act: [{ type: "assault", target }] }]);
  }
  if (predicate === "Gave" && carried) {
    const give = { type: "give", target, item: carried };
    return here([{ label: "Hand it over", talk: target, act: [give] }]);
  }
  if (predicate === "Tell" && typeof fact === "string") {
    return here([{ label: "Tell them the news", talk: target, act: [{ type: "tell", fact }] }]);
  }
  return here([], "Select them, and do as the quest says.");
}

function compete(mirror: Mirror, pattern: Pattern): Hint {
  const scene = mirror.scene.value;
  const { station: name, level, room: given } = pattern.terms ?? {};
  const text = challenge(mirror, pattern);
  const wanted = (station: StationView) => !name || station.name === name;
  const station = scene.room.stations?.find(wanted);
  if (station) {
    const focus = stationKey(station.id);
    if (restLeft(scene, station, mirror.now())) {
      return { text: `${text} Catch your breath before the next try.`, steps: [], focus };
    }
    const play = {
      type: "play",
      station: station.id,
      level: typeof level === "string" ? level : null,
    };
    return { text, steps: [{ label: "Play", act: [play] }], focus };
  }
  const leads = new Leads(mirror);
  const seen = scene.map.find(({ stations }) => stations?.some(wanted))?.id;
  const room = seen ?? (typeof given === "string" ? given : leads.venue(name));
  if (room)
    return headFor(mirror, leads, room, `${text} It is played in ${phraseOf(mirror, room)}.`);
  return { text: `${text} Search the town for where it is played.`, steps: explore(mirror, leads) };
}

function gatherNews(mirror: Mirror, quest: QuestView, pattern: Pattern): Hint {
  const scene = mirror.scene.value;
  const leads = new Leads(mirror);
  if (pattern.fact) {
    const witness = leads.unasked(pattern.fact, quest.giver);
    const ask = { type: "ask", pattern: { fact: pattern.fact, wanted: pattern.wanted ?? [] } };
    const steps = explore(mirror, leads);
    if (!witness) return { text: "Look for a witness who can fill the gap.", steps };
    steps.unshift({ label: `Ask ${nameOf(mirror, witness)}`, talk: witness, act: [ask] });
    return { text: "Somebody may have seen what is missing. Ask around.", steps, focus: witness };
  }
  const [lost] = pattern.involving ?? [];
  if (lost) {
    const phrase = phraseOf(mirror, lost);
    if (!isHere(scene, lost)) return seek(mirror, lost, `Get fresh word of ${phrase}.`);
    const steps = [{ label: `Talk to ${phrase}`, talk: lost }];
    return { text: `${phrase} is here. Anything that they do is news.`, steps, focus: lost };
  }
  const room = [pattern.terms?.room, ...(pattern.one_of?.room ?? [])].find(Boolean);
  if (typeof room !== "string") {
    const text = "Walk the town until you see or hear something that fits.";
    return { text, steps: explore(mirror, leads) };
  }
  const text = `Keep watch in ${phraseOf(mirror, room)}.`;
  return scene.room.id === room ? { text, steps: [] } : headFor(mirror, leads, room, text);
}

/** Adds where somebody or something that is not in this room is likeliest to be. */
function seek(mirror: Mirror, id: string, text: string): Hint {
  const leads = new Leads(mirror);
  const room = leads.room(id);
  const hint =
    room && room !== mirror.scene.value.room.id
      ? headFor(mirror, leads, room, `${text} Try ${phraseOf(mirror, room)}.`)
      : {
          text: `${text} The trail is cold: ask around, or search the town.`,
          steps: [...askAbout(mirror, leads, id), ...explore(mirror, leads)],
        };
  return { ...hint, steps: hint.steps.map((step) => ({ ...step, seeking: id })) };
}

function headFor(mirror: Mirror, leads: Leads, room: string, text: string): Hint {
  if (!routeTo(mirror.scene.value, room)) {
    return { text: `${text} Explore to find the way.`, steps: explore(mirror, leads), room };
  }
  return { text, steps: [{ label: `Head for ${nameOf(mirror, room)}`, walk: room }], room };
}

function explore(mirror: Mirror, leads: Leads): Step[] {
  const room = leads.elsewhere();
  return room ? [{ label: `Try ${nameOf(mirror, room)}`, walk: room }] : [];
}

function askAbout(mirror: Mirror, leads: Leads, id: string): Step[] {
  const person = leads.unasked(id);
  const ask = { type: "ask", pattern: { involving: [id], wanted: ["room"] } };
  return person ? [{ label: `Ask ${nameOf(mirror, person)}`, talk: person, act: [ask] }] : [];
}
