import type { ComponentChildren } from "preact";
import { Icon } from "../../art/Icon";
import { ItemIcon } from "../../art/items/ItemIcon";
import { storyIn } from "../../mirror/story";
import { isEmpty } from "../../mirror/trade";
import type { AnswerView, TradeOffer, TradeSide } from "../../protocol";
import { usePlayer } from "../../state/context";
import { toggled } from "../../util";
import { ActButton } from "../../widgets/ActButton";
import { Asked } from "../../widgets/Asked";
import { Sentence } from "../../widgets/Sentence";
import { capital, listed, money, rich, t } from "../../words/catalogue";
import { nameOf, phraseOf } from "../../words/names";
import { retold, termWords } from "../../words/facts";

interface Props {
  title: string;
  side: TradeSide;
  /** With it, the side is the player's own, and each thing on it can be taken back. */
  offer?: TradeOffer;
}

export function Side({ title, side, offer }: Props) {
  const { mirror } = usePlayer();
  const { items, gold, answers, ready } = side;
  const entry = (
    key: string,
    name: string,
    without: Partial<TradeOffer>,
    shown: ComponentChildren,
  ) => (
    <li key={key} class="row">
      <div class="grow">{shown}</div>
      {offer && (
        <ActButton
          action={{ ...offer, ...without }}
          label={t("page-trade-take-back", { what: name })}
        >
          <Icon name="close" size={14} />
        </ActButton>
      )}
    </li>
  );
  return (
    <div class={ready ? "side ready" : "side"}>
      <h4 class="eyebrow">{title}</h4>
      <ul>
        {gold > 0 &&
          entry("gold", t("page-trade-the-money"), { gold: 0 }, <strong>{money(gold)}</strong>)}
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
        {answers.map((answer, at) => {
          const name =
            answers.length > 1
              ? t("page-trade-answer-number", { number: at + 1 })
              : t("page-trade-the-answer");
          return entry(
            `answer:${at}`,
            name,
            { answers: offer?.answers?.toSpliced(at, 1) },
            <ForSale answer={answer} name={name} />,
          );
        })}
      </ul>
      {isEmpty(side) && <p class="quiet">{t("page-trade-nothing-yet")}</p>}
      <p class="verdict" aria-live="polite">
        {ready ? t("page-trade-agreed") : ""}
      </p>
    </div>
  );
}

/** The seller sees what the buyer will get, and the buyer only which unknowns it fills. */
function ForSale({ answer, name }: { answer: AnswerView; name: string }) {
  const { mirror, uiState } = usePlayer();
  const { question, fact, fills, price } = answer;
  const copy = fact && mirror.journal.get(fact);
  const asked = mirror.scene.value.conversation?.questions.find(({ id }) => id === question);
  return (
    <>
      <p>
        <Icon name="lock" size={16} /> <strong>{capital(name)}</strong>
        {!copy &&
          fills.length > 0 &&
          t("page-trade-which-says", { terms: listed(fills.map(termWords)) })}
        {!!price && <strong>{t("page-trade-for-price", { gold: price })}</strong>}
      </p>
      {copy && <Sentence parts={retold(mirror, copy, storyIn(answer))} />}
      {!copy && asked && (
        <p class="quiet">{rich("page-trade-answer-to", { question: <Asked asked={asked} /> })}</p>
      )}
      {copy && asked && (
        <button
          class="small change"
          aria-label={t("page-trade-change-answer", { answer: name })}
          onClick={() => (uiState.dialog.value = { kind: "tell", fact: copy.id, question })}
        >
          {t("page-trade-change")}
        </button>
      )}
    </>
  );
}
