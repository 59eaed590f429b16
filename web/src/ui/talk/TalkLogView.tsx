import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon";
import type { Mirror } from "../../mirror/mirror";
import { isDisputed } from "../../mirror/testimony";
import { usePlayer } from "../../state/context";
import type { Line } from "../../state/talkLog";
import { asString } from "../../util";
import { Sentence } from "../../widgets/Sentence";
import { listed } from "../../words/catalogue";
import { nameOf, phraseOf } from "../../words/names";
import { asSaid, type Part, question, citation, sentence, withoutTerm } from "../../words/facts";
import { PersonName } from "../../widgets/PersonName";
import { Standing } from "../journal/FactLine";

export function TalkLogView() {
  const { talkLog, uiState } = usePlayer();
  const muted = uiState.muted.value;
  const lines = talkLog.lines.filter(
    ({ kind, agent }) => kind !== "speech" || !muted.includes(agent),
  );
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.at(-1)]);

  return (
    <div class="speech" role="log" aria-label="What was said" tabIndex={0} ref={log}>
      {lines.map((line) => (
        <Said key={line.id} line={line} />
      ))}
    </div>
  );
}

function Said({ line }: { line: Line }) {
  const { mirror, uiState } = usePlayer();
  const { agent, kind } = line;
  const [name, own] = [nameOf(mirror, agent), agent === mirror.me];
  const quote = kind === "speech" && line.text;
  return (
    <div
      class={`said ${own ? "own" : ""} ${kind === "speech" ? "" : "told"} ${kind === "accusation" ? kind : ""}`}
    >
      <p class="grow">
        {own && kind !== "speech" ? "You" : <PersonName name={name} />}
        <Words line={line} />
      </p>
      {quote && !own && (
        <button
          class="bare small"
          aria-label={`Mute or report ${name}`}
          title="Mute or report"
          onClick={() => (uiState.dialog.value = { kind: "speaker", agent, quote })}
        >
          <Icon name="flag" size={14} />
        </button>
      )}
    </div>
  );
}

/** What follows the speaker's name. */
function Words({ line }: { line: Line }) {
  const { mirror } = usePlayer();
  const own = line.agent === mirror.me;
  switch (line.kind) {
    case "speech":
      return line.emote ? <em> {line.emote}s.</em> : <>: {line.text}</>;
    case "missed":
      return own ? (
        <em> told something as the connection broke.</em>
      ) : (
        <em> told you something while you were away. Look in your journal.</em>
      );
    case "accusation": {
      const [target, said] = [asString(line.fact.terms.target), citation(mirror, line.fact)];
      return (
        <>
          {` called ${target ? phraseOf(mirror, target) : "somebody"} a liar`}
          {said ? " for saying: " : "."}
          {said && <Sentence parts={sentence(mirror, said).map(withoutTerm)} />}
        </>
      );
    }
    case "ask":
      return (
        <>
          {" asked: "}
          <Sentence parts={question(mirror, line.pattern, line.facts).map(withoutTerm)} />
        </>
      );
    default: {
      const whom = listed(line.listeners.map((id) => phraseOf(mirror, id)));
      const fact = mirror.journal.get(line.facts.at(-1)?.id ?? "");
      const parts = asSaid(mirror, line.facts).map((part) =>
        !own && isStillUnknown(mirror, part) ? part : withoutTerm(part),
      );
      return (
        <>
          {
            {
              tell: ` told ${whom}: `,
              thank: ` thanked ${whom} for this: `,
              accuse: " gave as evidence: ",
            }[line.kind]
          }
          <Sentence parts={parts} askable />
          {!own && fact && isDisputed(mirror, fact) && (
            <>
              {" "}
              <Standing fact={fact} />
            </>
          )}
        </>
      );
    }
  }
}

const isStillUnknown = (mirror: Mirror, { term }: Part): boolean =>
  !!term && !!mirror.journal.get(term.fact)?.masked?.includes(term.name);
