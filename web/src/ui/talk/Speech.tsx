import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOf } from "../../words/names";
import { usePlayer } from "../hooks";

export function Speech() {
  const { mirror } = usePlayer();
  const lines = mirror.speech.value;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);

  return (
    <div class="speech" role="log" ref={log}>
      {lines.map(({ agent, text, emote }) => (
        <p>
          <bdi class="person">{nameOf(mirror, agent)}</bdi>
          {emote ? <em> {emote}s.</em> : <>: {text}</>}
        </p>
      ))}
    </div>
  );
}
