import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art";
import type { Line } from "../../state/happenings";
import { nameOf } from "../../words/names";
import { sentence } from "../../words/sentences";
import { usePlayer } from "../hooks";
import { Sentence } from "../Sentence";

export function Speech() {
  const { happenings, desk } = usePlayer();
  const muted = desk.muted.value;
  const lines = happenings.lines.value.filter(({ agent, fact }) => fact ?? !muted.includes(agent));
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

function Said({ line: { agent, text, emote, fact } }: { line: Line }) {
  const { mirror, desk } = usePlayer();
  const [name, own] = [nameOf(mirror, agent), agent === mirror.me];
  const told = fact && mirror.journal.get(fact);
  return (
    <div class={`said ${own ? "own" : ""} ${told ? "told" : ""}`}>
      <p class="grow">
        <bdi class="person">{name}</bdi>
        {emote && <em> {emote}s.</em>}
        {text && <>: {text}</>}
        {told && (own ? " told of this: " : " tells you: ")}
        {told && <Sentence parts={sentence(mirror, told)} askable />}
      </p>
      {text && !own && (
        <button
          class="bare small"
          aria-label={`Mute or report ${name}`}
          title="Mute or report"
          onClick={() => (desk.sheet.value = { kind: "speaker", agent, quote: text })}
        >
          <Icon name="flag" size={14} />
        </button>
      )}
    </div>
  );
}
