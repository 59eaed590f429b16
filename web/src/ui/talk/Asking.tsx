import { PlayerMemory, topicOf } from "../../mirror/playerMemory";
import { useDraft } from "../../page/drafts";
import type { Pattern } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Sentence } from "../../widgets/Sentence";
import { rich, t } from "../../words/catalogue";
import { question, termWords } from "../../words/facts";
import { PatternEditor } from "../forms/PatternEditor";
import { StoryEditor, useStory } from "../journal/StoryEditor";
import { ListenerButtons, Waiting } from "./ListenerButtons";

const ANY_NEWS: Pattern = {};

/** With no `term`, it asks for their own account of the fact. */
export function AskGap({ fact, term }: { fact: string; term?: string }) {
  const { mirror, actions } = usePlayer();
  const copy = mirror.journal.get(fact);
  // A witness who is asked about a term that the player has is not to be led.
  const leading = term ?? "agent";
  const hide = (mirror.about.lies || !term) && copy && leading in copy.terms ? [leading] : [];
  const [story, setStory, forget] = useStory(`ask:${fact}`, { hide });
  const ask = { type: "ask", pattern: { fact, wanted: term ? [term] : [] }, ...story };
  if (!copy) return null;
  return (
    <>
      <p>
        {rich("page-talk-want-to-know", {
          term: <strong>{term ? termWords(term) : t("page-talk-their-account")}</strong>,
        })}
      </p>
      <StoryEditor fact={copy} story={story} onChange={setStory} locked={actions.isPending(ask)} />
      <ListenerButtons
        verb="ask"
        action={ask}
        tried={new PlayerMemory(mirror).askedHere(fact)}
        onDone={forget}
      />
      <Waiting />
    </>
  );
}

export function AskDialog({ pattern: suggested }: { pattern?: Pattern }) {
  const { mirror } = usePlayer();
  const atFirst = suggested ?? ANY_NEWS;
  const [pattern, setPattern] = useDraft(
    suggested ? `question:${JSON.stringify(suggested)}` : "question",
    atFirst,
  );
  return (
    <>
      <PatternEditor pattern={pattern} onChange={setPattern} />
      <div class="preview" aria-live="polite">
        <p class="eyebrow">{t("page-talk-will-ask")}</p>
        <p class="prose">
          <Sentence parts={question(mirror, pattern)} />
        </p>
      </div>
      <ListenerButtons
        verb="ask"
        action={{ type: "ask", pattern }}
        tried={pattern === suggested ? new PlayerMemory(mirror).askedHere(topicOf(pattern)) : []}
        onDone={() => setPattern(atFirst)}
      />
      <Waiting />
    </>
  );
}
