import { stationKey } from "../art/stations/Prop";
import { accountsOf, contradicts, quotedSpeaker, saidIn } from "../mirror/accounts";
import { forbiddenDeeds, ownLaws, showsGuilt } from "../mirror/law";
import { playAt } from "../mirror/matches";
import { isHere, type Mirror, restLeft } from "../mirror/mirror";
import type { PlayerMemory } from "../mirror/playerMemory";
import { latestStage } from "../mirror/stages";
import type { FactCopy, Option, Pattern, QuestView, StationView, Version } from "../protocol";
import { asString } from "../util";
import { t } from "../words/catalogue";
import { challenge } from "../words/games";
import { goalText } from "../words/goals";
import { named } from "../words/named";
import { nounOf } from "../words/names";
import { askAround, goAndMeet, sale, seek } from "./asking";
import { fetchItem, pickAnything } from "./fetching";
import { atHand, both, type Hint, type HintStep } from "./hint";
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

  const whom = named(mirror, target);
  const here = t("hint-is-here", whom);
  const meet = (step: HintStep) => goAndMeet(memory, target, here, step);
  if (predicate === "Assault") {
    const label = t("hint-step-assault", whom);
    return meet({ label, act: [{ type: "assault", target }] });
  }
  if (predicate === "Interrogate") {
    const label = t("hint-step-question", whom);
    return meet({ label, act: [{ type: "interrogate", target }] });
  }
  if (predicate === "Pay") {
    const label = t("hint-step-pay", { ...whom, gold });
    return meet({ label, talk: target, act: [{ type: "pay", target, gold }] });
  }
  const kindness = predicate === "Thank" && (asString(fact) ?? deedOf(mirror, quest, target));
  if (kindness) {
    const label = t("hint-step-thank", whom);
    return meet({ label, talk: target, act: [{ type: "thank", target, fact: kindness }] });
  }
  if (predicate === "Gave" && carried) {
    if (sells) return sale(memory, target, carried);
    const give = { type: "give", target, item: carried };
    return meet({ label: t("hint-step-give"), talk: target, act: [give] });
  }
  if (predicate === "Tell" && typeof fact === "string") {
    return meet({ label: t("hint-step-tell-news"), talk: target, act: [{ type: "tell", fact }] });
  }
  if (predicate === "Tell") {
    return meet({ label: t("hint-step-tell-anything"), talk: target, opens: { kind: "pick" } });
  }
  return atHand(target, both(here, text));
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
  const short = { gold, have: scene.value.gold };
  if (!about.stations?.length) return { text: t("hint-short", short), steps: [] };
  return compete(memory, {}, t("hint-short-games", short));
}

const find = (memory: PlayerMemory, person: string): Hint =>
  seek(memory, person, t("hint-find", named(memory.mirror, person)));

/** With a `charge`, the arrest must be for that fact. */
function arrest(
  memory: PlayerMemory,
  quest: QuestView,
  suspect: string,
  charge: string | undefined,
  nearby: Option[],
): Hint {
  const { mirror } = memory;
  const whom = named(mirror, suspect);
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
    const steps = [{ label: t("hint-step-arrest", whom), act: [{ ...option.action, fact }] }];
    return atHand(suspect, t("hint-is-here", whom), steps);
  }
  if (here && !option) return atHand(suspect, t("hint-is-here", whom));
  if (!here && crime && !spent) return find(memory, suspect);

  const why = t(spent ? "hint-punished-already" : "hint-needs-evidence", whom);
  const predicates = forbiddenDeeds(mirror, ownLaws(mirror));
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
  const teller = named(mirror, account.source);
  const believe = { type: "believe", fact: fact.id, account: account.at };
  return {
    text: t("hint-no-grounds", { ...teller, suspect: nounOf(mirror, suspect) }),
    steps: [{ label: t("hint-step-believe", teller), act: [believe] }],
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
      return { text: both(text, t("hint-rest")), steps: [], focus, until };
    }
    const play = playAt(station, {
      level: typeof level === "string" ? level : null,
      rival: typeof target === "string" && isHere(scene, target) ? target : null,
    });
    return {
      text,
      steps: [{ label: t("hint-step-play"), act: [play] }],
      focus,
      subject: station.id,
    };
  }
  const seen = scene.map.find(({ stations }) => stations?.some(wanted))?.id;
  const room = seen ?? (typeof given === "string" ? given : memory.venue(name));
  if (!room) {
    const steps = explore(memory);
    return { text: both(text, t("hint-find-station")), steps };
  }
  return headFor(memory, room, both(text, t("hint-station-in", named(mirror, room))));
}
