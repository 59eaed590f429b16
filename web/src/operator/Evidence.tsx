import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art";
import { Game } from "./Board";
import { Chain } from "./Chain";
import { opened } from "./place";
import { Speech } from "./Reports";
import { Spread } from "./Spread";

const SHEETS = {
  fact: { title: "How it spread", Body: Spread },
  quest: { title: "Chain of evidence", Body: Chain },
  game: { title: "The game", Body: Game },
  speech: { title: "All that they have said", Body: Speech },
};

/** The sheet that opens over the page for one fact, quest, game or speaker. */
export function Evidence() {
  const sheet = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const subject = opened.value;
  useLayoutEffect(() => {
    if (!subject) return sheet.current?.close();
    if (!sheet.current?.open) sheet.current?.showModal();
    heading.current?.focus();
  }, [subject]);
  const close = () => (opened.value = null);
  const { title, Body } = SHEETS[subject?.kind ?? "fact"];
  return (
    <dialog ref={sheet} aria-labelledby="evidence" onCancel={close}>
      <div class="caption">
        <h2 id="evidence" ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <button onClick={close}>
          <Icon name="close" size={16} /> Close
        </button>
      </div>
      {subject && <Body key={subject.id} id={subject.id} />}
    </dialog>
  );
}
