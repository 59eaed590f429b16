import type { Mirror } from "../mirror/mirror";
import type { TradeSide, TradeView } from "../protocol";
import { listed, money, t } from "./catalogue";
import { nounOf, phraseOf } from "./names";

/** Empty if the trader asks for nothing. */
export const wanted = (mirror: Mirror, side: TradeSide): string =>
  listed(goods(mirror, side.wants_items, side.wants_gold));

export function offered(mirror: Mirror, { items, gold, answers }: TradeSide): string {
  const things = goods(mirror, items, gold);
  if (answers.length) things.push(t("page-trade-answers", { count: answers.length }));
  return listed(things) || t("page-trade-nothing");
}

function goods(mirror: Mirror, items: string[], gold: number): string[] {
  const things = items.map((item) => phraseOf(mirror, item));
  return gold ? [...things, money(gold)] : things;
}

/** A trade that went through, as it last stood. */
export function deal(mirror: Mirror, { mine, theirs }: TradeView): string {
  return t("page-trade-deal", {
    partner: nounOf(mirror, theirs.agent),
    given: offered(mirror, mine),
    got: offered(mirror, theirs),
  });
}
