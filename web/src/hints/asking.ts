import { isHere, talksTo } from "../mirror/mirror";
import { routeTo } from "../mirror/route";
import { topicOf, type PlayerMemory } from "../mirror/playerMemory";
import type { Option, Pattern, QuestView, TradeView } from "../protocol";
import { type Noun, t } from "../words/catalogue";
import { named } from "../words/named";
import { nounOf } from "../words/names";
import { atHand, both, type Hint, type HintStep } from "./hint";
import { explore, headFor, isShut } from "./walking";

const REPLY_SECONDS = 20;
const BID_SECONDS = 8;
/** For the rest of a group, once one of them has replied. */
const BYSTANDER_SECONDS = 4;
/** Looking is a quicker way to find somebody than asking a whole crowd. */
const ASKED_THE_WAY = 2;
const FRESH_SECONDS = 90;

/** Puts a question to each person here, and sees each reply through. `onward` is what comes after. */
export function askAround(
  memory: PlayerMemory,
  pattern: Pattern,
  onward: Hint,
  isLikely: (person: string) => boolean = () => true,
  hide: string[] = [],
): Hint {
  const underWay = followReply(memory, (topic) => topic === topicOf(pattern), onward.steps);
  if (underWay) return underWay;
  const person = memory.unasked(topicOf(pattern)).find(isLikely);
  if (!person) return onward;
  const ask = { label: t("hint-step-ask", named(memory.mirror, person)), talk: person };
  const steps = [
    { ...ask, act: [{ type: "ask", pattern, ...(hide.length > 0 && { hide }) }] },
    ...onward.steps,
  ];
  return { ...onward, steps, focus: person };
}

/** Stays with somebody who has yet to reply, or who is selling the answer. */
export function followReply(
  memory: PlayerMemory,
  matters: (topic: unknown) => boolean,
  onward: HintStep[],
): Hint | null {
  const { mirror } = memory;
  const { conversation, trade } = mirror.scene.value;
  const asked = conversation?.questions.findLast(
    (question) => question.asker === mirror.me && matters(topicOf(question.pattern)),
  );
  if (!conversation || !asked) return null;
  const replied = [mirror.me, ...asked.answered, ...asked.passed];
  const silent = conversation.members.filter((id) => !replied.includes(id));

  if (trade && silent.includes(trade.theirs.agent)) {
    const offered = trade.theirs.answers.some(({ question }) => question === asked.id);
    return purchase(memory, trade, t("hint-the-answer"), offered, onward);
  }
  const [seller] = conversation.trade_invitations.find(([, to]) => to === mirror.me) ?? [];
  if (seller && silent.includes(seller)) {
    const steps = [{ label: t("hint-step-see-offer"), trade: seller }, ...onward];
    return { text: t("hint-may-sell", named(mirror, seller)), steps, focus: seller };
  }
  const patience = replied.length > 1 ? BYSTANDER_SECONDS : REPLY_SECONDS;
  for (const person of silent) {
    const until = memory.askedAt(person, topicOf(asked.pattern)) + patience;
    if (until > mirror.now() && !memory.hasJustTraded(person)) {
      const text = t("hint-awaiting-reply", named(mirror, person));
      return { text, steps: [], focus: person, until };
    }
  }
  return null;
}

/** The next move in an open trade. `offered` is whether the goods are on the table. */
export function purchase(
  memory: PlayerMemory,
  { mine, theirs, revision }: TradeView,
  goods: string | Noun,
  offered: boolean,
  onward: HintStep[] = [],
): Hint {
  const { mirror } = memory;
  const price = theirs.wants_gold;
  const deal = { ...named(mirror, theirs.agent), goods, gold: price };
  const hint = (text: string, steps: HintStep[]) => ({ text, steps, focus: theirs.agent });
  const giveUp = [{ label: t("hint-step-call-off"), act: [{ type: "trade_cancel" }] }, ...onward];
  const until = memory.tradeChanged + REPLY_SECONDS;
  const wait = (text: string) =>
    until > mirror.now() ? { ...hint(text, []), until } : hint(text, giveUp);
  if (theirs.wants_items.length) return wait(t("hint-wants-goods", deal));
  if (!offered || !(price || theirs.ready)) return wait(t("hint-no-price-yet", deal));
  const terms = t("hint-price", deal);
  if (price > mirror.scene.value.gold) return hint(both(terms, t("hint-too-dear")), giveUp);
  if (mine.gold !== price || mine.items.length || mine.answers.length) {
    const offer = { type: "trade_offer", items: [], gold: price, answers: [] };
    return hint(terms, [{ label: t("hint-step-offer", deal), act: [offer] }, ...onward]);
  }
  if (mine.ready) return wait(t("hint-awaiting-agreement", deal));
  return hint(terms, [
    { label: t("hint-step-agree"), act: [{ type: "trade_ready", revision }] },
    ...onward,
  ]);
}

/** The next move in selling an item to somebody who is here. */
export function sale(memory: PlayerMemory, buyer: string, item: string): Hint {
  const { mirror } = memory;
  const { trade } = mirror.scene.value;
  const deal = {
    ...named(mirror, buyer),
    goods: nounOf(mirror, item),
    gold: trade?.theirs.gold ?? 0,
  };
  if (trade?.theirs.agent !== buyer || !trade.mine.items.includes(item)) {
    const offer = { type: "trade_offer", items: [item], gold: 0, answers: [] };
    const step = { label: t("hint-step-offer-for-sale"), talk: buyer, trade: buyer, act: [offer] };
    return goAndMeet(memory, buyer, t("hint-buyer-here", deal), step);
  }
  const { mine, theirs, revision } = trade;
  const hint = (text: string, steps: HintStep[] = []) => ({ text, steps, focus: buyer });
  const callOff = { label: t("hint-step-call-off"), act: [{ type: "trade_cancel" }] };
  if (mine.ready) return hint(t("hint-awaiting-agreement", deal), [callOff]);
  if (theirs.gold) {
    const agree = {
      label: t("hint-step-sell", deal),
      act: [{ type: "trade_ready", revision }],
    };
    return hint(t("hint-bid", deal), [agree, callOff]);
  }
  const until = memory.tradeChanged + BID_SECONDS;
  if (until > mirror.now()) return { ...hint(t("hint-awaiting-bid", deal)), until };
  return hint(t("hint-bid", deal), [callOff]);
}

export function turnIn(memory: PlayerMemory, { giver }: QuestView, proof: Option["action"]): Hint {
  const { mirror } = memory;
  const invented = mirror.journal.get(String(proof.fact))?.invented;
  const text = t(invented ? "hint-have-story" : "hint-have-proof", named(mirror, giver));
  return goAndMeet(memory, giver, text, {
    label: t("hint-step-turn-in"),
    talk: giver,
    act: [proof],
  });
}

/** Adds where somebody who is not in this room is likeliest to be. */
export function seek(memory: PlayerMemory, person: string, text: string): Hint {
  const { mirror } = memory;
  const room = memory.room(person);
  const last = room ? undefined : memory.lastSeen(person)?.room;
  const why = last ? t("hint-left-room", named(mirror, last)) : t("hint-trail-cold");
  const cold = { text: both(text, why), steps: explore(memory) };
  const hint =
    room && !isShut(mirror, room) && room !== mirror.scene.value.room.id
      ? headFor(memory, room, both(text, t("hint-try-room", named(mirror, room))))
      : askTheWay(memory, person, cold);
  return { ...hint, steps: hint.steps.map((step) => ({ ...step, seeking: person })) };
}

/** Asks a few of those here for fresh word of somebody or something. */
export function askTheWay(memory: PlayerMemory, id: string, onward: Hint): Hint {
  const { mirror } = memory;
  const since = Math.max(0, Math.floor(mirror.now() - FRESH_SECONDS));
  const pattern = { involving: [id], wanted: ["room"], since };
  const wantsMore = memory.askedHere(id).length < ASKED_THE_WAY;
  return askAround(memory, pattern, onward, (person) => wantsMore && !mirror.named(person)?.leader);
}

/** A step that needs somebody in the room. Leaders stay put, so the walk to one is part of it. */
export function goAndMeet(
  memory: PlayerMemory,
  person: string,
  text: string,
  step: HintStep,
): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  if (isHere(scene, person)) {
    const shy = step.talk && !talksTo(scene, person) && memory.refusesToTalk(person);
    const said = shy ? both(text, t("hint-would-not-talk", named(mirror, person))) : text;
    return atHand(person, said, [step]);
  }
  const room = mirror.about.factions.find(({ leader }) => leader === person)?.headquarters;
  if (room && routeTo(scene, room)?.length) return { text, steps: [{ ...step, walk: room }], room };
  return seek(memory, person, text);
}
