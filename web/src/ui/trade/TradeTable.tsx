import { ItemIcon } from "../../art/items/ItemIcon";
import { offerOf, requestOf } from "../../mirror/trade";
import { PlayerMemory } from "../../mirror/playerMemory";
import type { TradeView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { toggled } from "../../util";
import { ActButton } from "../../widgets/ActButton";
import { GoldForm } from "../../widgets/FieldForm";
import { choicesOf, Select } from "../../widgets/Select";
import { nameOf, phraseOf } from "../../words/names";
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
    <section class="trade stack" aria-label="Trade">
      <div class={mine.answers.length || theirs.answers.length ? "pair with-answers" : "pair"}>
        <Side title="You give" side={mine} offer={offer} />
        <Side title={`${partner} gives`} side={theirs} />
      </div>
      <div class="buttons">
        <p class="grow terms-asked">
          {myPrice && (
            <>
              You ask for <strong>{myPrice}</strong>.{" "}
            </>
          )}
          {theirPrice && (
            <>
              {partner} asks for <strong>{theirPrice}</strong>.{" "}
            </>
          )}
          You have {theirs.wants_gold > scene.gold && "only "}
          <strong>{scene.gold} gold</strong>.
        </p>
        {(request.gold > 0 || request.items.length > 0) && (
          <ActButton action={{ type: "trade_request" }} label="Clear what you ask for">
            Clear
          </ActButton>
        )}
        {payable && (
          <ActButton primary action={{ ...offer, gold: theirs.wants_gold }}>
            Offer {theirs.wants_gold} gold
          </ActButton>
        )}
      </div>
      <Agreement trade={trade} />
      <div class="buttons">
        {seen
          .filter((item) => !mine.wants_items.includes(item))
          .map((item) => (
            <ActButton key={item} action={askFor(item)}>
              <ItemIcon named={mirror.named(item)} size={22} /> Ask for {phraseOf(mirror, item)}
            </ActButton>
          ))}
      </div>
      <div class="pair">
        <div class="stack">
          <Select
            label="Offer an item"
            blank="Offer an item…"
            choices={choicesOf(mirror, spare)}
            value=""
            onChange={(id) => void player.act({ ...offer, items: [...mine.items, id] })}
          />
          <GoldForm action={offer} label="Offer" placeholder="Gold to offer" />
        </div>
        <div class="stack">
          <Select
            label="Ask for an item"
            blank="Ask for an item…"
            choices={choicesOf(mirror, [...unseen, ...seen])}
            value=""
            onChange={(id) => void player.act(askFor(id))}
          />
          <GoldForm action={request} label="Ask" placeholder="Gold to ask" />
        </div>
      </div>
    </section>
  );
}
