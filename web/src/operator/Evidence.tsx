import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Game } from "./Board";
import { Chain } from "./Chain";
import { opened } from "./place";
import { Speech } from "./Reports";
import { Spread } from "./Spread";

const DIALOGS = {
  fact: { title: "How it spread", Body: Spread },
  quest: { title: "Chain of evidence", Body: Chain },
  game: { title: "The game", Body: Game },
  speech: { title: "All that they have said", Body: Speech },
};

/** The dialog that opens over the page for one fact, quest, game or speaker. */
export function Evidence() {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const subject = opened.value;
  useLayoutEffect(() => {
    if (!subject) return dialog.current?.close();
    if (!dialog.current?.open) dialog.current?.showModal();
    heading.current?.focus();
  }, [subject]);
  const close = () => (opened.value = null);
  const { title, Body } = DIALOGS[subject?.kind ?? "fact"];
  return (
    <dialog ref={dialog} aria-labelledby="evidence" onCancel={close}>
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
