import { ItemIcon } from "../../art/items/ItemIcon";
import { offerOf, requestOf } from "../../mirror/trade";
import { PlayerMemory } from "../../mirror/playerMemory";
import type { TradeView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { toggled } from "../../util";
import { ActButton } from "../../widgets/ActButton";
import { GoldForm } from "../../widgets/FieldForm";
import { choicesOf, Select } from "../../widgets/Select";
import { money, rich, t } from "../../words/catalogue";
import { nameOf, nounOf } from "../../words/names";
import { wanted } from "../../words/trade";
import { Agreement } from "./Agreement";
import { Side } from "./Side";
import "./trade.css";

export function TradeTable({ trade }: { trade: TradeView }) {
  const player = usePlayer();
  const { mirror } = player;
  const scene = mirror.scene.value;
  const { mine, theirs } = trade;
  const partner = nameOf(mirror, theirs.agent);
  const [offer, request] = [offerOf(mine), requestOf(mine)];
  const [myPrice, theirPrice] = [wanted(mirror, mine), wanted(mirror, theirs)];
  const payable = theirs.wants_gold > mine.gold && theirs.wants_gold <= scene.gold;

  const spare = scene.inventory.map(({ id }) => id).filter((id) => !mine.items.includes(id));
  const carried = (item: string) => scene.inventory.some(({ id }) => id === item);
  const seen = new PlayerMemory(mirror).heldBy(theirs.agent).filter((item) => !carried(item));
  const unseen = mirror.known("item").filter((item) => !carried(item) && !seen.includes(item));
  const askFor = (item: string) => ({ ...request, items: toggled(mine.wants_items, item) });

  return (
    <section class="trade stack" aria-label={t("page-trade-table")}>
      <div class={mine.answers.length || theirs.answers.length ? "pair with-answers" : "pair"}>
        <Side title={t("page-trade-you-give")} side={mine} offer={offer} />
        <Side title={t("page-trade-they-give", { name: partner })} side={theirs} />
      </div>
      <div class="buttons">
        <p class="grow terms-asked">
          {myPrice && <>{rich("page-trade-you-ask", { price: <strong>{myPrice}</strong> })} </>}
          {theirPrice && (
            <>
              {rich("page-trade-they-ask", {
                name: partner,
                price: <strong>{theirPrice}</strong>,
              })}{" "}
            </>
          )}
          {rich(
            theirs.wants_gold > scene.gold ? "page-trade-you-have-only" : "page-trade-you-have",
            { money: <strong>{money(scene.gold)}</strong> },
          )}
        </p>
        {(request.gold > 0 || request.items.length > 0) && (
          <ActButton action={{ type: "trade_request" }} label={t("page-trade-clear-asked")}>
            {t("page-trade-clear")}
          </ActButton>
        )}
        {payable && (
          <ActButton primary action={{ ...offer, gold: theirs.wants_gold }}>
            {t("page-trade-offer-sum", { gold: theirs.wants_gold })}
          </ActButton>
        )}
      </div>
      <Agreement trade={trade} />
      <div class="buttons">
        {seen
          .filter((item) => !mine.wants_items.includes(item))
          .map((item) => (
            <ActButton key={item} action={askFor(item)}>
              <ItemIcon named={mirror.named(item)} size={22} />{" "}
              {t("page-trade-ask-for", { item: nounOf(mirror, item) })}
            </ActButton>
          ))}
      </div>
      <div class="pair">
        <div class="stack">
          <Select
            label={t("page-trade-offer-item")}
            blank={t("page-trade-offer-which-item")}
            choices={choicesOf(mirror, spare)}
            value=""
            onChange={(id) => void player.act({ ...offer, items: [...mine.items, id] })}
          />
          <GoldForm
            action={offer}
            label={t("page-trade-offer")}
            placeholder={t("page-trade-money-to-offer")}
          />
        </div>
        <div class="stack">
          <Select
            label={t("page-trade-ask-item")}
            blank={t("page-trade-ask-which-item")}
            choices={choicesOf(mirror, [...unseen, ...seen])}
            value=""
            onChange={(id) => void player.act(askFor(id))}
          />
          <GoldForm
            action={request}
            label={t("page-trade-ask")}
            placeholder={t("page-trade-money-to-ask")}
          />
        </div>
      </div>
    </section>
  );
}
