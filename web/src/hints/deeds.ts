import { stationKey } from "../art/stations/Prop";
import { accountsOf, contradicts, quotedSpeaker, saidIn } from "../mirror/accounts";
import { showsGuilt } from "../mirror/law";
import { playAt } from "../mirror/matches";
import { isHere, type Mirror, restLeft } from "../mirror/mirror";
import type { PlayerMemory } from "../mirror/playerMemory";
import { latestStage } from "../mirror/stages";
import type { FactCopy, Option, Pattern, QuestView, StationView, Version } from "../protocol";
import { asString } from "../util";
import { challenge } from "../words/games";
import { goalText } from "../words/goals";
import { nameOf, phraseOf } from "../words/names";
import { askAround, goAndMeet, sale, seek } from "./asking";
import { fetchItem, pickAnything } from "./fetching";
import { atHand, type Hint, type HintStep } from "./hint";
import { explore, headFor } from "./walking";

/** One failure may be a respite, which passes. */
const ARRESTS_TRIED = 2;

/** `nearby` is the server's options for the hint's subject. With `sells`, an item is not given away. */
export function doDeed(
  memory: PlayerMemory,
  quest: QuestView,
  pattern: Pattern,
  nearby: Option[],
  sells = false,
): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const predicate = pattern.predicates?.[0];
  if (predicate === "Played") return compete(memory, pattern, challenge(mirror, pattern));
  const { target, item, fact, room } = pattern.terms ?? {};
  if (predicate === "Pickup" && !item && !room) return pickAnything(memory, pattern.contraband);
  const carried = typeof item === "string" && mirror.findAlike(scene.inventory, item)?.id;
  const taking = predicate === "Steal" || predicate === "Confiscate";
  if (typeof item === "string" && !carried && !taking) return fetchItem(memory, item);
  const gold = Number(pattern.terms?.quantity ?? pattern.at_least?.quantity ?? 1);
  if (predicate === "Pay" && gold > scene.gold) return earn(memory, gold);
  const text = goalText(mirror, quest, branchOf(quest));
  if (typeof target !== "string") {
    if (typeof room !== "string" || room === scene.room.id) return { text, steps: [] };
    return headFor(memory, room, text);
  }
  if (predicate === "Arrest") return arrest(memory, quest, target, asString(fact), nearby);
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
  if (predicate === "Pay") {
    const label = `Pay ${phraseOf(mirror, target)} ${gold} gold`;
    return meet({ label, talk: target, act: [{ type: "pay", target, gold }] });
  }
  const kindness = predicate === "Thank" && (asString(fact) ?? deedOf(mirror, quest, target));
  if (kindness) {
    const label = `Thank ${phraseOf(mirror, target)}`;
    return meet({ label, talk: target, act: [{ type: "thank", target, fact: kindness }] });
  }
  if (predicate === "Gave" && carried) {
    if (sells) return sale(memory, target, carried);
    const give = { type: "give", target, item: carried };
    return meet({ label: "Hand it over", talk: target, act: [give] });
  }
  if (predicate === "Tell" && typeof fact === "string") {
    return meet({ label: "Tell them the news", talk: target, act: [{ type: "tell", fact }] });
  }
  if (predicate === "Tell") {
    return meet({ label: "Tell them something…", talk: target, opens: { kind: "pick" } });
  }
  return atHand(target, `${here} ${text}`);
}

/** The branch that a narrowed quest stands for. */
const branchOf = (quest: QuestView) =>
  latestStage(quest)?.branches.find(({ goal }) => goal === quest.goal);

/** Something to thank them for, from the quest's own facts if it has one. */
function deedOf(mirror: Mirror, { leads, reason }: QuestView, person: string): string | undefined {
  const cited = [...leads, reason].flatMap((id) => mirror.journal.get(id ?? "") ?? []);
  return [...cited, ...mirror.journal.recent()].find(({ terms }) => terms.agent === person)?.id;
}

function earn(memory: PlayerMemory, gold: number): Hint {
  const { scene, about } = memory.mirror;
  const short = `That takes ${gold} gold, and you have ${scene.value.gold}.`;
  if (!about.stations?.length) return { text: `${short} Sell something, or some news.`, steps: [] };
  return compete(memory, {}, `${short} Sell something, or win it at a game.`);
}

const find = (memory: PlayerMemory, person: string): Hint =>
  seek(memory, person, `Find ${phraseOf(memory.mirror, person)}.`);

/** With a `charge`, the arrest must be for that fact. */
function arrest(
  memory: PlayerMemory,
  quest: QuestView,
  suspect: string,
  charge: string | undefined,
  nearby: Option[],
): Hint {
  const { mirror } = memory;
  const name = nameOf(mirror, suspect);
  const counts = (fact: FactCopy) => (charge ? fact.id === charge : !fact.invented);
  const [crime] = mirror.journal.select((f) => counts(f) && showsGuilt(mirror, f, suspect), 1);
  const persuasion = !crime && takeTheirWord(mirror, quest, suspect, charge);
  if (persuasion) return persuasion;
  const learnt = Math.max(quest.offered, Number(crime?.fact.terms.time ?? 0));
  const spent = memory.tries("TryArrest", suspect, learnt) >= ARRESTS_TRIED;
  const here = isHere(mirror.scene.value, suspect);
  const option = nearby.find(({ action }) => action.type === "arrest" && action.target === suspect);
  const fact = charge ? crime?.fact.id : option?.action.fact;
  if (here && !spent && option && fact) {
    const steps = [
      { label: `Arrest ${phraseOf(mirror, suspect)}`, act: [{ ...option.action, fact }] },
    ];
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
function takeTheirWord(
  mirror: Mirror,
  quest: QuestView,
  suspect: string,
  charge?: string,
): Hint | undefined {
  const reason = mirror.journal.get(charge ?? quest.reason ?? "");
  const said = reason && quotedSpeaker(reason) === suspect ? saidIn(reason) : undefined;
  const fact = reason && said ? mirror.journal.cited(reason) : reason;
  if (!fact) return undefined;
  const convicts = (it: Version) =>
    said ? contradicts(said, it) : it.terms.agent === suspect && !it.denied;
  const accounts = accountsOf(fact).filter(convicts);
  const givers = accounts.findLast(({ source }) => source === quest.giver);
  const account = givers ?? (charge ? accounts.at(-1) : undefined);
  if (!account || account.at === fact.believed) return undefined;
  const [teller, whom] = [phraseOf(mirror, account.source), phraseOf(mirror, suspect)];
  const believe = { type: "believe", fact: fact.id, account: account.at };
  return {
    text: `The account that you go by gives no grounds to arrest ${whom}. Weigh it in your journal, or take ${teller}’s word.`,
    steps: [{ label: `Believe ${teller}`, act: [believe] }],
  };
}

function compete(memory: PlayerMemory, pattern: Pattern, text: string): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const { station: name, level, target, room: given } = pattern.terms ?? {};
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
