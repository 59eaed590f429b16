import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon";
import type { Mirror } from "../../mirror/mirror";
import { isDisputed } from "../../mirror/testimony";
import { usePlayer } from "../../state/context";
import type { Line } from "../../state/talkLog";
import { asString } from "../../util";
import { Sentence } from "../../widgets/Sentence";
import { capital, listed, Noun, rich, t } from "../../words/catalogue";
import { nameOf, nounOf, phraseOf } from "../../words/names";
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
    <div class="speech" role="log" aria-label={t("page-talk-log")} tabIndex={0} ref={log}>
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
        <Words line={line} />
      </p>
      {quote && !own && (
        <button
          class="bare small"
          aria-label={t("page-talk-mute-or-report", { name })}
          title={t("page-dialog-speaker")}
          onClick={() => (uiState.dialog.value = { kind: "speaker", agent, quote })}
        >
          <Icon name="flag" size={14} />
        </button>
      )}
    </div>
  );
}

const TELLINGS = {
  tell: "page-talk-told",
  thank: "page-talk-thanked",
  accuse: "page-talk-gave-evidence",
};

function Words({ line }: { line: Line }) {
  const { mirror } = usePlayer();
  const own = line.agent === mirror.me;
  const name =
    own && line.kind !== "speech" ? (
      new Noun(capital(t("word-you")), { state: "you" })
    ) : (
      <PersonName name={nameOf(mirror, line.agent)} />
    );
  const quoted = (parts: Part[]) => <Sentence parts={parts.map(withoutTerm)} />;
  switch (line.kind) {
    case "speech":
      if (line.emote) return <em>{rich("page-talk-emoted", { name, emote: line.emote })}</em>;
      return rich("page-talk-said", { name, words: <bdi>{line.text}</bdi> });
    case "missed":
      return <em>{rich(own ? "page-talk-missed-own" : "page-talk-missed", { name })}</em>;
    case "accusation": {
      const [accused, said] = [asString(line.fact.terms.target), citation(mirror, line.fact)];
      const target = accused ? nounOf(mirror, accused) : t("page-journal-somebody");
      if (!said) return rich("page-talk-accused", { name, target });
      return rich("page-talk-accused-for", { name, target, words: quoted(sentence(mirror, said)) });
    }
    case "ask":
      return rich("page-talk-asked", {
        name,
        words: quoted(question(mirror, line.pattern, line.facts)),
      });
    default: {
      const listeners = listed(
        line.listeners.map((id) => t("page-talk-listener", { name: phraseOf(mirror, id) })),
      );
      const fact = mirror.journal.get(line.facts.at(-1)?.id ?? "");
      const parts = asSaid(mirror, line.facts).map((part) =>
        !own && isStillUnknown(mirror, part) ? part : withoutTerm(part),
      );
      return (
        <>
          {rich(TELLINGS[line.kind], {
            name,
            listeners,
            count: line.listeners.length,
            words: <Sentence parts={parts} askable />,
          })}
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
