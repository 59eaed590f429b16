import type { ComponentChildren } from "preact";
import { Icon, ItemIcon } from "../../art";
import type { AnswerView, TradeOffer, TradeSide, TradeView } from "../../protocol";
import { toggled } from "../../state/desk";
import { offeredAnswers } from "../../state/errands";
import { Leads } from "../../state/leads";
import { capital, listed, nameOf, phraseOf } from "../../words/names";
import { retold, termWords } from "../../words/sentences";
import { ActButton } from "../actions/ActButton";
import { FieldForm } from "../actions/FieldForm";
import { choicesOf, Select } from "../forms/Select";
import { usePlayer } from "../hooks";
import { Sentence } from "../Sentence";

export function TradeTable({ trade }: { trade: TradeView }) {
  const player = usePlayer();
  const { mirror } = player;
  const scene = mirror.scene.value;
  const { mine, theirs, revision } = trade;
  const partner = nameOf(mirror, theirs.agent);
  const offer = {
    type: "trade_offer",
    items: mine.items,
    gold: mine.gold,
    answers: offeredAnswers(scene),
  } satisfies TradeOffer;
  const request = { type: "trade_request", items: mine.wants_items, gold: mine.wants_gold };
  const owed = theirs.wants_gold > mine.gold;

  const spare = scene.inventory.map(({ id }) => id).filter((id) => !mine.items.includes(id));
  const carried = (item: string) => scene.inventory.some(({ id }) => id === item);
  const seen = new Leads(mirror).heldBy(theirs.agent).filter((item) => !carried(item));
  const unseen = mirror.known("item").filter((item) => !carried(item) && !seen.includes(item));
  const askFor = (item: string) => ({ ...request, items: toggled(mine.wants_items, item) });

  return (
    <section class="trade stack" aria-label="Trade">
      <div class="pair">
        <Side title="You give" side={mine} offer={offer} />
        <Side title={`${partner} gives`} side={theirs} />
      </div>
      <Wants who={`${partner} asks`} side={theirs} />
      <Wants who="You ask" side={mine}>
        <ActButton action={{ type: "trade_request" }}>Clear</ActButton>
      </Wants>
      <div class="buttons">
        {owed && theirs.wants_gold > scene.gold && (
          <p class="quiet">You have only {scene.gold} gold.</p>
        )}
        {owed && theirs.wants_gold <= scene.gold && (
          <ActButton primary action={{ ...offer, gold: theirs.wants_gold }}>
            Offer {theirs.wants_gold} gold
          </ActButton>
        )}
        <ActButton
          primary={!owed && !mine.ready}
          action={{ type: "trade_ready", revision, ready: !mine.ready }}
        >
          {mine.ready ? "Take back my word" : "Agree"}
        </ActButton>
        <ActButton action={{ type: "trade_cancel" }}>Call it off</ActButton>
      </div>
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
          <FieldForm
            action={offer}
            field="gold"
            kind="amount"
            label="Offer"
            placeholder="Gold to offer"
          />
        </div>
        <div class="stack">
          <Select
            label="Ask for an item"
            blank="Ask for an item…"
            choices={choicesOf(mirror, [...unseen, ...seen])}
            value=""
            onChange={(id) => void player.act(askFor(id))}
          />
          <FieldForm
            action={request}
            field="gold"
            kind="amount"
            label="Ask"
            placeholder="Gold to ask"
          />
        </div>
      </div>
    </section>
  );
}

/** With `offer`, the side is the player's own, and each thing on it can be taken back. */
function Side({ title, side, offer }: { title: string; side: TradeSide; offer?: TradeOffer }) {
  const { mirror } = usePlayer();
  const { items, gold, answers, ready } = side;
  const entry = (
    key: string,
    name: string,
    without: Partial<TradeOffer>,
    shown: ComponentChildren,
  ) => (
    <li key={key} class="row">
      <span class="grow">{shown}</span>
      {offer && (
        <ActButton action={{ ...offer, ...without }} label={`Take back ${name}`}>
          <Icon name="close" size={14} />
        </ActButton>
      )}
    </li>
  );
  return (
    <div class={ready ? "side ready" : "side"}>
      <h4 class="eyebrow">{title}</h4>
      <ul>
        {gold > 0 && entry("gold", "the gold", { gold: 0 }, <strong>{gold} gold</strong>)}
        {items.map((id) =>
          entry(
            id,
            phraseOf(mirror, id),
            { items: toggled(items, id) },
            <>
              <ItemIcon named={mirror.named(id)} size={22} /> {capital(nameOf(mirror, id))}
            </>,
          ),
        )}
        {answers.map((answer, at) =>
          entry(
            `answer ${at}`,
            "the answer",
            { answers: offer?.answers?.toSpliced(at, 1) },
            <Sealed answer={answer} />,
          ),
        )}
      </ul>
      {!gold && !items.length && !answers.length && <p class="quiet">Nothing yet</p>}
      <p class="verdict" aria-live="polite">
        {ready ? "Agreed" : ""}
      </p>
    </div>
  );
}

/** The seller sees what the buyer will get, and the buyer only which unknowns it fills. */
function Sealed({ answer: { fact, hide, fills } }: { answer: AnswerView }) {
  const { mirror } = usePlayer();
  const copy = fact && mirror.journal.get(fact);
  if (copy) return <Sentence parts={retold(mirror, copy, hide ?? [])} />;
  return (
    <>
      <Icon name="lock" size={16} /> An answer to your question
      {fills.length > 0 && `, which says ${listed(fills.map(termWords))}`}
    </>
  );
}

function Wants(props: { who: string; side: TradeSide; children?: ComponentChildren }) {
  const { mirror } = usePlayer();
  const { wants_gold, wants_items } = props.side;
  const wants = wants_items.map((item) => phraseOf(mirror, item));
  if (wants_gold) wants.push(`${wants_gold} gold`);
  if (!wants.length) return null;
  return (
    <div class="row">
      <p class="grow">
        {props.who} for <strong>{listed(wants)}</strong>.
      </p>
      {props.children}
    </div>
  );
}
