import type { Mirror } from "../mirror/mirror";
import type { TradeSide, TradeView } from "../protocol";
import { listed } from "./catalogue";
import { phraseOf } from "./names";

/** Empty if the trader asks for nothing. */
export const wanted = (mirror: Mirror, side: TradeSide): string =>
  listed(goods(mirror, side.wants_items, side.wants_gold));

export function offered(mirror: Mirror, { items, gold, answers }: TradeSide): string {
  const things = goods(mirror, items, gold);
  if (answers.length) things.push(answers.length > 1 ? `${answers.length} answers` : "an answer");
  return listed(things) || "nothing";
}

function goods(mirror: Mirror, items: string[], gold: number): string[] {
  const things = items.map((item) => phraseOf(mirror, item));
  return gold ? [...things, `${gold} gold`] : things;
}

/** A trade that went through, as it last stood. */
export function deal(mirror: Mirror, { mine, theirs }: TradeView): string {
  const swap = `You gave ${offered(mirror, mine)}, and got ${offered(mirror, theirs)}.`;
  return `You made a deal with ${phraseOf(mirror, theirs.agent)}. ${swap}`;
}
