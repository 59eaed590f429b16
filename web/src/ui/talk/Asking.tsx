import { useDraft } from "../../page/drafts";
import type { Pattern } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Sentence } from "../../widgets/Sentence";
import { question, termWords } from "../../words/sentences";
import { PatternEditor } from "../forms/PatternEditor";
import { StoryEditor, useStory } from "../journal/StoryEditor";
import { ListenerButtons, Waiting } from "./ListenerButtons";

const ANY_NEWS: Pattern = {};

export function AskGap({ fact, term }: { fact: string; term: string }) {
  const { mirror, actions } = usePlayer();
  const copy = mirror.journal.get(fact);
  // A witness who is asked about a term that the player has is not to be led.
  const hide = mirror.about.lies && copy && term in copy.terms ? [term] : [];
  const [story, setStory, forget] = useStory(`ask:${fact}`, { hide });
  const ask = { type: "ask", pattern: { fact, wanted: [term] }, ...story };
  if (!copy) return null;
  return (
    <>
      <p>
        You want to know <strong>{termWords(term)}</strong>. Asking gives away what you know so far.
      </p>
      <StoryEditor fact={copy} story={story} onChange={setStory} locked={actions.isPending(ask)} />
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
