/** Which branch of a choice an action would take, worked out before it is sent. */
import type { BranchView, FactCopy, QuestView, TurnIn } from "../protocol";
import { proves, UNFORESEEN } from "./matcher";
import { listeners, type Mirror } from "./mirror";
import { isChoice, openStage } from "./stages";
import { asHeard, storyIn } from "./story";

type Fields = Record<string, unknown>;
type Deed = [predicate: string, terms: Fields];

/** The facts that an action makes if it succeeds, where their terms are its fields. */
const RECORDED: Record<string, string[]> = {
  accuse: ["Accuse"],
  arrest: ["Arrest", "Confiscate"],
  assault: ["Assault", "Steal"],
  confiscate: ["Confiscate"],
  converse: ["Converse"],
  dispose: ["Dispose"],
  drop: ["Drop"],
  give: ["Gave"],
  interrogate: ["Interrogate"],
  pay: ["Pay"],
  pickup: ["Pickup"],
  play: ["Played"],
  show: ["ShowPossession"],
  steal: ["Steal"],
  thank: ["Thank"],
};

/** The branches that it would take, of choices and of any stage that walks away from its quest. */
export function branchesTaken(mirror: Mirror, action: Fields): [QuestView, BranchView][] {
  return mirror.scene.value.quests.flatMap((quest): [QuestView, BranchView][] => {
    const stage = quest.receiver === mirror.me ? openStage(quest) : undefined;
    const branch = stage?.branches.find((it) => takes(mirror, action, quest, it));
    return branch && (isChoice(stage) || branch.ending === "walk_away") ? [[quest, branch]] : [];
  });
}

function takes(mirror: Mirror, action: Fields, quest: QuestView, { goal, ending }: BranchView) {
  if (action.type !== "turn_in" || action.quest !== quest.id) {
    return goal.proof === "deed" && deedsOf(mirror, action).some((it) => proves(mirror, goal, it));
  }
  if (ending !== "turn_in") return false;
  const { item, fact, ...told } = action as unknown as TurnIn;
  if (item) return !!goal.item && mirror.alike(goal.item, item);
  const copy = mirror.journal.get(fact ?? "");
  return !!copy && proves(mirror, goal, asHeard(copy, storyIn(told)));
}

function deedsOf(mirror: Mirror, action: Fields): FactCopy[] {
  const here = { agent: mirror.me, room: mirror.scene.value.room.id };
  return foreseen(mirror, action).map(([predicate, given]) => {
    const unknown = Object.keys(mirror.spec(predicate)?.terms ?? {}).map((it) => [it, UNFORESEEN]);
    const known = Object.entries(given).filter(([, value]) => value !== undefined);
    const terms = {
      ...Object.fromEntries(unknown),
      ...here,
      ...Object.fromEntries(known),
    } as Fields;
    return { id: "", predicate, terms: { ...terms, time: Infinity } };
  });
}

function foreseen(mirror: Mirror, action: Fields): Deed[] {
  const scene = mirror.scene.value;
  const { type, target, item, fact, gold } = action;
  const toAll = (predicate: string, terms: Fields) =>
    listeners(scene).map((target): Deed => [predicate, { ...terms, target }]);
  switch (type) {
    case "move":
      return [["Move", { origin: scene.room.id, room: action.to }]];
    case "tell":
    case "deny":
      return toAll("Tell", { fact });
    case "ask":
      return toAll("Ask", {});
    case "invent":
      return [[String(action.predicate), { agent: null, ...(action.terms as Fields) }]];
    case "trade_ready":
      return action.ready === false ? [] : traded(mirror);
    case "offer_quest":
      return [action.reason, ...((action.leads ?? []) as string[])].flatMap((fact): Deed[] =>
        fact ? [["Tell", { target, fact }]] : [],
      );
    case "turn_in": {
      const giver = scene.quests.find(({ id }) => id === action.quest)?.giver;
      return [[item ? "Gave" : "Tell", { target: giver, item, fact }]];
    }
  }
  const terms = { target, item, fact: fact ?? null, quantity: gold };
  return (RECORDED[String(type)] ?? []).map((predicate) => [predicate, terms]);
}

function traded(mirror: Mirror): Deed[] {
  const { trade } = mirror.scene.value;
  if (!trade) return [];
  const [{ items, gold, answers }, target] = [trade.mine, trade.theirs.agent];
  return [
    ...items.map((item): Deed => ["Gave", { target, item }]),
    ...answers.map(({ fact }): Deed => ["Tell", { target, fact }]),
    ...(gold ? [["Pay", { target, quantity: gold }] as Deed] : []),
  ];
}
