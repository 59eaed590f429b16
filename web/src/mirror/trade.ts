import type { Answer, TradeOffer, TradeRequest, TradeSide } from "../protocol";
import type { Mirror } from "./mirror";
import { storyIn } from "./story";

/** The action that would leave the player's side as it is. */
export const offerOf = (mine?: TradeSide): Required<TradeOffer> => ({
  type: "trade_offer",
  items: mine?.items ?? [],
  gold: mine?.gold ?? 0,
  answers:
    mine?.answers.flatMap(({ question, fact, price, ...story }) =>
      fact ? { question, fact, ...storyIn(story), price } : [],
    ) ?? [],
});

/** The same with one more answer, which replaces only an earlier one to the same question. */
export function offerWith(mine: TradeSide | undefined, answer: Answer): TradeOffer {
  const offer = offerOf(mine);
  const at = offer.answers.findIndex(({ question }) => question === answer.question);
  return {
    ...offer,
    answers: at < 0 ? [...offer.answers, answer] : offer.answers.with(at, answer),
  };
}

/** What the player asks for on top of the answers' prices. */
export const requestOf = (mine: TradeSide): Required<TradeRequest> => ({
  type: "trade_request",
  items: mine.wants_items,
  gold: mine.answers.reduce((gold, { price = 0 }) => gold - price, mine.wants_gold),
});

/** Whether the giver offers all that the asker wants. A look-alike will do. */
export function meets(mirror: Mirror, giver: TradeSide, asker: TradeSide): boolean {
  const count = (items: string[], like: string) =>
    items.filter((item) => mirror.alike(item, like)).length;
  const { wants_gold, wants_items } = asker;
  return (
    giver.gold >= wants_gold &&
    wants_items.every((item) => count(giver.items, item) >= count(wants_items, item))
  );
}

export const isEmpty = ({ gold, items, answers }: TradeSide): boolean =>
  !gold && !items.length && !answers.length;
