import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art";
import { Chain } from "./Chain";
import { Spread } from "./Spread";
import { opened } from "./state";

/** The sheet that opens over the page for one fact or one quest. */
export function Evidence() {
  const sheet = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const subject = opened.value;
  useEffect(() => {
    if (!subject) return sheet.current?.close();
    if (!sheet.current?.open) sheet.current?.showModal();
    heading.current?.focus();
  }, [subject]);
  return (
    <dialog ref={sheet} aria-labelledby="evidence" onClose={() => (opened.value = null)}>
      <div class="caption">
        <h2 id="evidence" ref={heading} tabIndex={-1}>
          {subject?.kind === "quest" ? "Chain of evidence" : "How it spread"}
        </h2>
        <button onClick={() => sheet.current?.close()}>
          <Icon name="close" size={16} /> Close
        </button>
      </div>
      {subject?.kind === "fact" && <Spread key={subject.id} id={subject.id} />}
      {subject?.kind === "quest" && <Chain key={subject.id} id={subject.id} />}
    </dialog>
  );
}
