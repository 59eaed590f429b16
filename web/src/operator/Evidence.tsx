import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useModal } from "../page/useModal";
import { Game } from "./Board";
import { Chain } from "./Chain";
import { Lie } from "./Lies";
import { opened } from "./place";
import { Speech } from "./Reports";
import { Spread } from "./Spread";

const DIALOGS = {
  fact: { title: "How it spread", Body: Spread },
  quest: { title: "Chain of evidence", Body: Chain },
  lie: { title: "What came of a lie", Body: Lie },
  game: { title: "The game", Body: Game },
  speech: { title: "All that they have said", Body: Speech },
};

/** The dialog that opens over the page for one fact, quest, lie, game or speaker. */
export function Evidence({ subject }: { subject: NonNullable<typeof opened.value> }) {
  const dialog = useModal();
  useLayoutEffect(() => dialog.current?.querySelector("h2")?.focus(), [subject]);
  const close = () => (opened.value = null);
  const { title, Body } = DIALOGS[subject.kind];
  return (
    <dialog ref={dialog} aria-labelledby="evidence" onCancel={close}>
      <div class="caption">
        <h2 id="evidence" tabIndex={-1}>
          {title}
        </h2>
        <button onClick={close}>
          <Icon name="close" size={16} /> Close
        </button>
      </div>
      <Body key={subject.id} id={subject.id} />
    </dialog>
  );
}
