import { isHere } from "../mirror/mirror";
import type { PlayerMemory } from "../mirror/playerMemory";
import { t } from "../words/catalogue";
import { named } from "../words/named";
import { nounOf } from "../words/names";
import { askAround, askTheWay, purchase, seek } from "./asking";
import { atHand, type Hint, type HintStep } from "./hint";
import { explore, headFor, isShut } from "./walking";

/** Time spent looking elsewhere, before going back to see whether a spot has been restocked. */
const RESTOCK_SECONDS = 30;
/** A theft can fail by bad luck. After this many, they probably do not have it. */
const THEFTS_TRIED = 3;
const ITEMS_SUGGESTED = 2;

/** The way to an item or, as is the rule for every goal, any of its sort. */
export function fetchItem(memory: PlayerMemory, item: string): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const phrase = nounOf(mirror, item);
  const say = (id: string, other?: string) =>
    t(id, { item: phrase, ...(other && named(mirror, other)) });
  const lying = mirror.findAlike(scene.room.items, item)?.id;
  if (lying) {
    const steps = [{ label: t("hint-step-pick-it-up"), act: [{ type: "pickup", item: lying }] }];
    return atHand(lying, say("hint-lying-here"), steps);
  }
  const names = (ids: string[]) => ids.some((id) => mirror.alike(id, item));
  if (scene.trade && names([...scene.trade.mine.wants_items, ...scene.trade.theirs.items])) {
    return purchase(memory, scene.trade, phrase, names(scene.trade.theirs.items));
  }

  const holders = memory.holders(item).flatMap((held) => {
    const steps = takeFrom(memory, held.holder, held.item, held.since);
    return steps.length ? { holder: held.holder, steps } : [];
  });
  const near = holders.find(({ holder }) => isHere(scene, holder));
  if (near) return atHand(near.holder, say("hint-holder-here", near.holder), near.steps);

  const spots = memory.spots(item).filter(({ room }) => !isShut(mirror, room));
  const stocked = spots.find(({ emptied }) => !emptied)?.room;
  if (stocked) return headFor(memory, stocked, say("hint-last-seen", stocked));
  const far = spots.length ? holders.find(({ holder }) => memory.room(holder)) : holders[0];
  if (far) return seek(memory, far.holder, say("hint-holder", far.holder));

  const theft = memory.unsolvedTheft(item);
  if (theft) {
    const onward = { text: say("hint-stolen"), steps: explore(memory) };
    return askAround(memory, { fact: theft, wanted: ["agent"] }, onward);
  }

  const gone = (room: string) => say(room === scene.room.id ? "hint-gone-here" : "hint-gone", room);
  const due = spots.find(({ room }) => mirror.now() - memory.visited(room) > RESTOCK_SECONDS);
  if (due) return headFor(memory, due.room, gone(due.room));
  const spot = spots.find(({ room }) => room === scene.room.id) ?? spots[0];
  const text = spot ? gone(spot.room) : say("hint-find-item");
  return askTheWay(memory, item, { text, steps: explore(memory) });
}

/** For a goal that names no item, and at most whether it is contraband. */
export function pickAnything(memory: PlayerMemory, contraband: boolean | undefined): Hint {
  const { mirror } = memory;
  const steps = mirror.scene.value.room.items
    .filter(({ id }) => mirror.named(id)?.sort !== "gold")
    .filter(({ id }) => contraband === undefined || !!mirror.named(id)?.illegal === contraband)
    .slice(0, ITEMS_SUGGESTED)
    .map(({ id }) => ({
      label: t("hint-step-pick-up", named(mirror, id)),
      act: [{ type: "pickup", item: id }],
    }));
  if (steps.length) return { text: t("hint-something-here"), steps };
  return { text: t("hint-nothing-here"), steps: explore(memory) };
}

/** The ways to get it that have not already failed, since they were seen with it. */
function takeFrom(memory: PlayerMemory, target: string, item: string, since: number) {
  const { mirror } = memory;
  const steps: HintStep[] = [];
  if (target === mirror.me || mirror.named(target)?.leader) return steps;
  const { powers, faction } = mirror.scene.value;
  const isAlly = faction !== null && mirror.named(target)?.faction === faction;
  if (powers.includes("confiscate") && !isAlly && !memory.tries("TryConfiscate", target, since)) {
    steps.push({ label: t("hint-step-confiscate"), act: [{ type: "confiscate", target, item }] });
  }
  if (
    powers.includes("steal") &&
    !isAlly &&
    memory.tries("TrySteal", target, since) < THEFTS_TRIED
  ) {
    steps.push({ label: t("hint-step-steal"), act: [{ type: "steal", target, item }] });
  }
  if (!memory.refusesToTalk(target) && !memory.hasJustTraded(target)) {
    const request = { type: "trade_request", items: [item] };
    steps.push({ label: t("hint-step-trade"), talk: target, trade: target, act: [request] });
  }
  return steps;
}
