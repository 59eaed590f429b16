import { stationKey } from "../art/stations/Prop";
import { accountsOf, contradicts, quotedSpeaker, saidIn } from "../mirror/accounts";
import { showsGuilt } from "../mirror/law";
import { playAt } from "../mirror/matches";
import { isHere, type Mirror, restLeft } from "../mirror/mirror";
import type { PlayerMemory } from "../mirror/playerMemory";
import type { Option, Pattern, QuestView, StationView, Version } from "../protocol";
import { challenge } from "../words/games";
import { goalText } from "../words/goals";
import { nameOf, phraseOf } from "../words/names";
import { askAround, goAndMeet, seek } from "./asking";
import { fetchItem } from "./fetching";
import { atHand, type Hint, type HintStep } from "./hint";
import { explore, headFor } from "./walking";

/** One failure may be a respite, which passes. */
const ARRESTS_TRIED = 2;

/** `nearby` is the server's options for the hint's subject. */
export function doDeed(
  memory: PlayerMemory,
  quest: QuestView,
  pattern: Pattern,
  nearby: Option[],
): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const predicate = pattern.predicates?.[0];
  if (predicate === "Played") return compete(memory, pattern);
  const { target, item, fact, room } = pattern.terms ?? {};
  const carried = typeof item === "string" && mirror.findAlike(scene.inventory, item)?.id;
  const taking = predicate === "Steal" || predicate === "Confiscate";
  if (typeof item === "string" && !carried && !taking) return fetchItem(memory, item);
  const text = goalText(mirror, quest);
  if (typeof target !== "string") {
    if (typeof room !== "string" || room === scene.room.id) return { text, steps: [] };
    return headFor(memory, room, text);
  }
  if (predicate === "Arrest") return arrest(memory, quest, target, nearby);
  if (!isHere(scene, target)) return find(memory, target);

  const here = `${nameOf(mirror, target)} is here.`;
  const meet = (step: HintStep) => goAndMeet(memory, target, here, step);
  if (predicate === "Assault") {
    const label = `Assault ${phraseOf(mirror, target)}`;
    return meet({ label, act: [{ type: "assault", target }] });
  }
  if (predicate === "Interrogate") {
    const label = `Question ${phraseOf(mirror, target)}`;
    return meet({ label, act: [{ type: "interrogate", target }] });
  }
  if (predicate === "Gave" && carried) {
    const give = { type: "give", target, item: carried };
    return meet({ label: "Hand it over", talk: target, act: [give] });
  }
  if (predicate === "Tell" && typeof fact === "string") {
    return meet({ label: "Tell them the news", talk: target, act: [{ type: "tell", fact }] });
  }
  return atHand(target, `${here} ${text}`);
}

const find = (memory: PlayerMemory, person: string): Hint =>
  seek(memory, person, `Find ${phraseOf(memory.mirror, person)}.`);

function arrest(memory: PlayerMemory, quest: QuestView, suspect: string, nearby: Option[]): Hint {
  const { mirror } = memory;
  const name = nameOf(mirror, suspect);
  const [crime] = mirror.journal.select((f) => !f.invented && showsGuilt(mirror, f, suspect), 1);
  const persuasion = !crime && takeGiversWord(mirror, quest, suspect);
  if (persuasion) return persuasion;
  const learnt = Math.max(quest.offered, Number(crime?.fact.terms.time ?? 0));
  const spent = memory.tries("TryArrest", suspect, learnt) >= ARRESTS_TRIED;
  const here = isHere(mirror.scene.value, suspect);
  const option = nearby.find(({ action }) => action.type === "arrest" && action.target === suspect);
  if (here && !spent && option?.action.fact) {
    const steps = [{ label: `Arrest ${phraseOf(mirror, suspect)}`, act: [option.action] }];
    return atHand(suspect, `${name} is here.`, steps);
  }
  if (here && !option) return atHand(suspect, `${name} is here.`);
  if (!here && crime && !spent) return find(memory, suspect);

  const why = spent
    ? `${name} seems to have been punished for that already. Find a fresh crime, or give it up.`
    : `An arrest needs a fact that shows a crime by ${phraseOf(mirror, suspect)}. Ask around.`;
  const predicates = mirror.about.predicates.flatMap((p) => (p.crime === "always" ? p.name : []));
  const question = { predicates, terms: { agent: suspect }, ...(crime && { since: learnt }) };
  const onward = { text: why, steps: explore(memory) };
  const hint = askAround(memory, question, onward, (id) => id !== suspect);
  return here ? { ...hint, subject: suspect } : hint;
}

/** An arrest rests on what the officer believes, which may not be what the quest's giver does. */
function takeGiversWord(mirror: Mirror, quest: QuestView, suspect: string): Hint | undefined {
  const reason = mirror.journal.get(quest.reason ?? "");
  const said = reason && quotedSpeaker(reason) === suspect ? saidIn(reason) : undefined;
  const fact = reason && said ? mirror.journal.cited(reason) : reason;
  if (!fact) return undefined;
  const convicts = (it: Version) =>
    said ? contradicts(said, it) : it.terms.agent === suspect && !it.denied;
  const account = accountsOf(fact).findLast((it) => it.source === quest.giver && convicts(it));
  if (!account || account.at === fact.believed) return undefined;
  const [giver, whom] = [phraseOf(mirror, quest.giver), phraseOf(mirror, suspect)];
  const believe = { type: "believe", fact: fact.id, account: account.at };
  return {
    text: `The account that you go by gives no grounds to arrest ${whom}. Weigh it in your journal, or take ${giver}’s word.`,
    steps: [{ label: `Believe ${giver}`, act: [believe] }],
  };
}

function compete(memory: PlayerMemory, pattern: Pattern): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const { station: name, level, target, room: given } = pattern.terms ?? {};
  const text = challenge(mirror, pattern);
  const wanted = (station: StationView) => !name || station.name === name;
  const station = scene.room.stations?.find(wanted);
  if (station) {
    const focus = stationKey(station.id);
    const rest = restLeft(scene, station, mirror.now());
    if (rest) {
      const until = mirror.now() + rest;
      return { text: `${text} Catch your breath before the next try.`, steps: [], focus, until };
    }
    const play = playAt(station, {
      level: typeof level === "string" ? level : null,
      rival: typeof target === "string" && isHere(scene, target) ? target : null,
    });
    return { text, steps: [{ label: "Play", act: [play] }], focus, subject: station.id };
  }
  const seen = scene.map.find(({ stations }) => stations?.some(wanted))?.id;
  const room = seen ?? (typeof given === "string" ? given : memory.venue(name));
  if (!room) {
    const steps = explore(memory);
    return { text: `${text} Search the town for where it is played.`, steps };
  }
  return headFor(memory, room, `${text} It is played in ${phraseOf(mirror, room)}.`);
}
