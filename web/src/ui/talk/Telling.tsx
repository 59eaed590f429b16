import { storyIn } from "../../mirror/story";
import { offerWith } from "../../mirror/trade";
import { useDraft } from "../../page/drafts";
import { submitting } from "../../page/forms";
import type { QuestionView, TradeOffer } from "../../protocol";
import { usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";
import { nounOf } from "../../words/names";
import { FactPicker } from "../journal/FactPicker";
import { InventButton } from "../journal/InventButton";
import { StoryEditor, useStory } from "../journal/StoryEditor";
import { DenyButtons } from "./Denying";
import { ListenerButtons, Waiting } from "./ListenerButtons";
import { useApproach } from "./useApproach";

const USUAL_PRICE = 2;

export function PickToTell() {
  const { uiState } = usePlayer();
  return (
    <>
      <FactPicker onPick={(fact) => (uiState.dialog.value = { kind: "tell", fact })} />
      <InventButton />
    </>
  );
}

export function TellDialog({ fact, question }: { fact: string; question?: string }) {
  const { mirror, actions, plans } = usePlayer();
  const { conversation, trade } = mirror.scene.value;
  const asked = conversation?.questions.find(({ id }) => id === question);
  const onSale = trade?.mine.answers.find((answer) => answer.fact === fact);
  const [story, setStory, forget] = useStory(`tell:${fact}`, onSale && storyIn(onSale));
  const [price, setPrice] = useDraft<string | null>(`price:${question ?? ""}:${fact}`, null);
  const copy = mirror.journal.get(fact);
  if (!copy) return null;

  const typed = price ?? String(onSale ? (onSale.price ?? 0) : USUAL_PRICE);
  const tell = { type: "tell", fact, ...story, question: asked?.id };
  const offer =
    asked && offerWith(trade?.mine, { question: asked.id, fact, ...story, price: Number(typed) });
  const sent = actions.isPending(tell) || (!!offer && actions.isPending(offer));
  const selling = !!asked && !!plans.current.value;
  function done() {
    forget();
    setPrice(null);
  }
  return (
    <>
      <StoryEditor fact={copy} story={story} onChange={setStory} locked={sent} />
      {asked && offer && (
        <Sell asked={asked} offer={offer} price={typed} onPrice={setPrice} onDone={done} />
      )}
      {!selling && (
        <ListenerButtons verb="tell" action={tell} free={!!(question ?? onSale)} onDone={done} />
      )}
      <Waiting />
      {mirror.about.lies && !question && (
        <div class="buttons denials">
          <DenyButtons fact={copy} />
        </div>
      )}
    </>
  );
}

interface SellProps {
  asked: QuestionView;
  offer: TradeOffer;
  price: string;
  onPrice: (price: string) => void;
  onDone: () => void;
}

function Sell({ asked: { asker }, offer, price, onPrice, onDone }: SellProps) {
  const { mirror, actions } = usePlayer();
  const approach = useApproach(offer, onDone);
  const sent = actions.isPending(offer);
  return (
    <form class="prompt stack" onSubmit={submitting(() => approach({ trade: asker }))}>
      <p>{t("page-talk-sale-help", { asker: nounOf(mirror, asker) })}</p>
      <div class="field-form">
        <label class="toggle">
          {t("page-talk-price")}
          <input
            type="number"
            min={0}
            required
            readOnly={sent}
            value={price}
            onInput={(event) => onPrice(event.currentTarget.value)}
          />
        </label>
        <button class="primary" aria-busy={sent}>
          {t("page-talk-offer-for-sale")}
        </button>
      </div>
    </form>
  );
}
