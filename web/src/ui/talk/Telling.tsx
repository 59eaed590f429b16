import { useState } from "preact/hooks";
import type { Answer } from "../../protocol";
import { nameOf } from "../../words/names";
import { usePlayer } from "../hooks";
import { FactPicker } from "../journal/FactPicker";
import { Audience } from "./Audience";
import { Withhold } from "./Withhold";

const USUAL_PRICE = "2";

export function PickToTell() {
  const { desk } = usePlayer();
  return <FactPicker onPick={(fact) => (desk.sheet.value = { kind: "tell", fact })} />;
}

export function TellSheet({ fact, question }: { fact: string; question?: string }) {
  const { mirror } = usePlayer();
  const [hide, setHide] = useState<string[]>([]);
  const copy = mirror.journal.get(fact);
  const asked = mirror.scene.value.conversation?.questions.find(({ id }) => id === question);
  if (!copy) return null;
  return (
    <>
      <Withhold fact={copy} hide={hide} onChange={setHide} />
      <Audience verb="Tell" action={{ type: "tell", fact, hide, question: asked?.id }} />
      {asked && <Sell buyer={asked.asker} answer={{ question: asked.id, fact, hide }} />}
    </>
  );
}

function Sell({ buyer, answer }: { buyer: string; answer: Answer }) {
  const { mirror, desk, errands } = usePlayer();
  const [price, setPrice] = useState(USUAL_PRICE);

  function submit(event: Event) {
    event.preventDefault();
    desk.sheet.value = null;
    void errands.sell(buyer, answer, Number(price));
  }

  return (
    <form class="prompt stack" onSubmit={submit}>
      <p>Or sell it. {nameOf(mirror, buyer)} hears it only once you both agree.</p>
      <div class="field-form">
        <label class="toggle">
          Price in gold
          <input
            type="number"
            min={0}
            required
            value={price}
            onInput={(event) => setPrice(event.currentTarget.value)}
          />
        </label>
        <button>Offer for sale</button>
      </div>
    </form>
  );
}
