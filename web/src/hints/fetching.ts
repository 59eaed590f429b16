import { isHere, type Mirror } from "../mirror/mirror";
import type { Whereabouts } from "../mirror/whereabouts";
import { capital, nameOf, phraseOf } from "../words/names";
import { askAround, askTheWay, purchase, seek } from "./asking";
import { atHand, type Hint, type HintStep } from "./hint";
import { explore, headFor, isShut } from "./walking";

const ANY_WILL_DO = "Any of its sort will do, and the town may put out another.";
/** Time spent looking elsewhere, before going back to see whether a spot has been restocked. */
const RESTOCK_SECONDS = 30;
/** A theft can fail by bad luck. After this many, they probably do not have it. */
const THEFTS_TRIED = 3;

/** The way to an item or, as is the rule for every goal, any of its sort. */
export function fetchItem(mirror: Mirror, whereabouts: Whereabouts, item: string): Hint {
  const scene = mirror.scene.value;
  const phrase = phraseOf(mirror, item);
  const lying = mirror.findAlike(scene.room.items, item)?.id;
  if (lying) {
    const steps = [{ label: "Pick it up", act: [{ type: "pickup", item: lying }] }];
    return atHand(lying, `${capital(phrase)} is lying here.`, steps);
  }
  const names = (ids: string[]) => ids.some((id) => mirror.alike(id, item));
  if (scene.trade && names([...scene.trade.mine.wants_items, ...scene.trade.theirs.items])) {
    return purchase(mirror, whereabouts, scene.trade, phrase, names(scene.trade.theirs.items));
  }

  const holders = whereabouts.holders(item).flatMap((held) => {
    const steps = takeFrom(mirror, whereabouts, held.holder, held.item, held.since);
    const had = `${nameOf(mirror, held.holder)} had ${phrase} last`;
    return steps.length ? { holder: held.holder, had, steps } : [];
  });
  const near = holders.find(({ holder }) => isHere(scene, holder));
  if (near) return atHand(near.holder, `${near.had}, and is here.`, near.steps);

  const spots = whereabouts.spots(item).filter(({ room }) => !isShut(mirror, room));
  const stocked = spots.find(({ emptied }) => !emptied)?.room;
  if (stocked) {
    const text = `${capital(phrase)} was last seen in ${phraseOf(mirror, stocked)}.`;
    return headFor(mirror, whereabouts, stocked, text);
  }
  const far = spots.length ? holders.find(({ holder }) => whereabouts.room(holder)) : holders[0];
  if (far) return seek(mirror, whereabouts, far.holder, `${far.had}.`);

  const theft = whereabouts.unsolvedTheft(item);
  if (theft) {
    const text = `Somebody stole ${phrase} from you. Ask who it was, or find another of its sort.`;
    const onward = { text, steps: explore(mirror, whereabouts) };
    return askAround(mirror, whereabouts, { fact: theft, wanted: ["agent"] }, onward);
  }

  const gone = (room: string) =>
    room === scene.room.id
      ? `${capital(phrase)} is gone from here. ${ANY_WILL_DO}`
      : `${capital(phrase)} was gone from ${phraseOf(mirror, room)}. ${ANY_WILL_DO}`;
  const due = spots.find(({ room }) => mirror.now() - whereabouts.visited(room) > RESTOCK_SECONDS);
  if (due) return headFor(mirror, whereabouts, due.room, gone(due.room));
  const spot = spots.find(({ room }) => room === scene.room.id) ?? spots[0];
  const text = spot
    ? gone(spot.room)
    : `Find ${phrase}, or another of its sort. Ask around, or search the town.`;
  return askTheWay(mirror, whereabouts, item, { text, steps: explore(mirror, whereabouts) });
}

/** The ways to get it that have not already failed, since they were seen with it. */
function takeFrom(
  mirror: Mirror,
  whereabouts: Whereabouts,
  target: string,
  item: string,
  since: number,
) {
  const steps: HintStep[] = [];
  if (target === mirror.me || mirror.named(target)?.leader) return steps;
  const { powers, faction } = mirror.scene.value;
  const isAlly = faction !== null && mirror.named(target)?.faction === faction;
  if (
    powers.includes("confiscate") &&
    !isAlly &&
    !whereabouts.tries("TryConfiscate", target, since)
  ) {
    steps.push({ label: "Confiscate it", act: [{ type: "confiscate", target, item }] });
  }
  if (
    powers.includes("steal") &&
    !isAlly &&
    whereabouts.tries("TrySteal", target, since) < THEFTS_TRIED
  ) {
    steps.push({ label: "Steal it", act: [{ type: "steal", target, item }] });
  }
  if (!whereabouts.refusesToTalk(target) && !whereabouts.hasJustTraded(target)) {
    const request = { type: "trade_request", items: [item] };
    steps.push({ label: "Trade for it", talk: target, trade: target, act: [request] });
  }
  return steps;
}
