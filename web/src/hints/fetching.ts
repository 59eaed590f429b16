import { isHere } from "../mirror/mirror";
import type { PlayerMemory } from "../mirror/playerMemory";
import { capital } from "../words/catalogue";
import { nameOf, phraseOf } from "../words/names";
import { askAround, askTheWay, purchase, seek } from "./asking";
import { atHand, type Hint, type HintStep } from "./hint";
import { explore, headFor, isShut } from "./walking";

const ANY_WILL_DO = "Any of its sort will do, and the town may put out another.";
/** Time spent looking elsewhere, before going back to see whether a spot has been restocked. */
const RESTOCK_SECONDS = 30;
/** A theft can fail by bad luck. After this many, they probably do not have it. */
const THEFTS_TRIED = 3;
const ITEMS_SUGGESTED = 2;

/** The way to an item or, as is the rule for every goal, any of its sort. */
export function fetchItem(memory: PlayerMemory, item: string): Hint {
  const { mirror } = memory;
  const scene = mirror.scene.value;
  const phrase = phraseOf(mirror, item);
  const lying = mirror.findAlike(scene.room.items, item)?.id;
  if (lying) {
    const steps = [{ label: "Pick it up", act: [{ type: "pickup", item: lying }] }];
    return atHand(lying, `${capital(phrase)} is lying here.`, steps);
  }
  const names = (ids: string[]) => ids.some((id) => mirror.alike(id, item));
  if (scene.trade && names([...scene.trade.mine.wants_items, ...scene.trade.theirs.items])) {
    return purchase(memory, scene.trade, phrase, names(scene.trade.theirs.items));
  }

  const holders = memory.holders(item).flatMap((held) => {
    const steps = takeFrom(memory, held.holder, held.item, held.since);
    const had = `${nameOf(mirror, held.holder)} had ${phrase} last`;
    return steps.length ? { holder: held.holder, had, steps } : [];
  });
  const near = holders.find(({ holder }) => isHere(scene, holder));
  if (near) return atHand(near.holder, `${near.had}, and is here.`, near.steps);

  const spots = memory.spots(item).filter(({ room }) => !isShut(mirror, room));
  const stocked = spots.find(({ emptied }) => !emptied)?.room;
  if (stocked) {
    const text = `${capital(phrase)} was last seen in ${phraseOf(mirror, stocked)}.`;
    return headFor(memory, stocked, text);
  }
  const far = spots.length ? holders.find(({ holder }) => memory.room(holder)) : holders[0];
  if (far) return seek(memory, far.holder, `${far.had}.`);

  const theft = memory.unsolvedTheft(item);
  if (theft) {
    const text = `Somebody stole ${phrase} from you. Ask who it was, or find another of its sort.`;
    const onward = { text, steps: explore(memory) };
    return askAround(memory, { fact: theft, wanted: ["agent"] }, onward);
  }

  const gone = (room: string) =>
    room === scene.room.id
      ? `${capital(phrase)} is gone from here. ${ANY_WILL_DO}`
      : `${capital(phrase)} was gone from ${phraseOf(mirror, room)}. ${ANY_WILL_DO}`;
  const due = spots.find(({ room }) => mirror.now() - memory.visited(room) > RESTOCK_SECONDS);
  if (due) return headFor(memory, due.room, gone(due.room));
  const spot = spots.find(({ room }) => room === scene.room.id) ?? spots[0];
  const text = spot
    ? gone(spot.room)
    : `Find ${phrase}, or another of its sort. Ask around, or search the town.`;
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
      label: `Pick up ${phraseOf(mirror, id)}`,
      act: [{ type: "pickup", item: id }],
    }));
  if (steps.length) return { text: "Something here will do.", steps };
  return { text: "Nothing that lies here will do.", steps: explore(memory) };
}

/** The ways to get it that have not already failed, since they were seen with it. */
function takeFrom(memory: PlayerMemory, target: string, item: string, since: number) {
  const { mirror } = memory;
  const steps: HintStep[] = [];
  if (target === mirror.me || mirror.named(target)?.leader) return steps;
  const { powers, faction } = mirror.scene.value;
  const isAlly = faction !== null && mirror.named(target)?.faction === faction;
  if (powers.includes("confiscate") && !isAlly && !memory.tries("TryConfiscate", target, since)) {
    steps.push({ label: "Confiscate it", act: [{ type: "confiscate", target, item }] });
  }
  if (
    powers.includes("steal") &&
    !isAlly &&
    memory.tries("TrySteal", target, since) < THEFTS_TRIED
  ) {
    steps.push({ label: "Steal it", act: [{ type: "steal", target, item }] });
  }
  if (!memory.refusesToTalk(target) && !memory.hasJustTraded(target)) {
    const request = { type: "trade_request", items: [item] };
    steps.push({ label: "Trade for it", talk: target, trade: target, act: [request] });
  }
  return steps;
}
