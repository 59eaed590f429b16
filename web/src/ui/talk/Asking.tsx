import { useState } from "preact/hooks";
import type { Pattern } from "../../protocol";
import { question, termWords } from "../../words/sentences";
import { PatternEditor } from "../forms/PatternEditor";
import { usePlayer } from "../hooks";
import { Sentence } from "../Sentence";
import { Audience } from "./Audience";
import { Withhold } from "./Withhold";

export function AskGap({ fact, term }: { fact: string; term: string }) {
  const { mirror } = usePlayer();
  const [hide, setHide] = useState<string[]>([]);
  const copy = mirror.journal.get(fact);
  if (!copy) return null;
  return (
    <>
      <p>
        You want to know <strong>{termWords(term)}</strong>. Asking gives away what you know so far.
      </p>
      <Withhold fact={copy} hide={hide} onChange={setHide} />
      <Audience verb="Ask" action={{ type: "ask", pattern: { fact, wanted: [term] }, hide }} />
    </>
  );
}

export function AskSheet() {
  const { mirror } = usePlayer();
  const [pattern, setPattern] = useState<Pattern>({});
  return (
    <>
      <PatternEditor pattern={pattern} onChange={setPattern} />
      <div class="preview" aria-live="polite">
        <p class="eyebrow">You will ask</p>
        <p class="prose">
          <Sentence parts={question(mirror, pattern)} />
        </p>
      </div>
      <Audience verb="Ask" action={{ type: "ask", pattern }} />
    </>
  );
}
