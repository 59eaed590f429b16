import { useDraft } from "../../page/drafts";
import type { Pattern } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Sentence } from "../../widgets/Sentence";
import { question, termWords } from "../../words/sentences";
import { PatternEditor } from "../forms/PatternEditor";
import { useWithheld, Withhold } from "../journal/Withhold";
import { ListenerButtons, Waiting } from "./ListenerButtons";

const ANY_NEWS: Pattern = {};

export function AskGap({ fact, term }: { fact: string; term: string }) {
  const { mirror, actions } = usePlayer();
  const [hide, setHide, forget] = useWithheld(`ask:${fact}`);
  const ask = { type: "ask", pattern: { fact, wanted: [term] }, hide };
  const copy = mirror.journal.get(fact);
  if (!copy) return null;
  return (
    <>
      <p>
        You want to know <strong>{termWords(term)}</strong>. Asking gives away what you know so far.
      </p>
      <Withhold fact={copy} hide={hide} onChange={setHide} locked={actions.isPending(ask)} />
      <ListenerButtons verb="Ask" action={ask} onDone={forget} />
      <Waiting />
    </>
  );
}

export function AskDialog() {
  const { mirror } = usePlayer();
  const [pattern, setPattern] = useDraft("question", ANY_NEWS);
  return (
    <>
      <PatternEditor pattern={pattern} onChange={setPattern} />
      <div class="preview" aria-live="polite">
        <p class="eyebrow">You will ask</p>
        <p class="prose">
          <Sentence parts={question(mirror, pattern)} />
        </p>
      </div>
      <ListenerButtons
        verb="Ask"
        action={{ type: "ask", pattern }}
        onDone={() => setPattern(ANY_NEWS)}
      />
      <Waiting />
    </>
  );
}
