import type { RenderableProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useModal } from "../page/useModal";
import { t } from "../words/catalogue";
import { participant } from "./participant";

/** The researcher's words. Blank lines part paragraphs, and lines that start "- " make a list. */
export function Passage({ text = "" }: { text?: string }) {
  const blocks: (string | string[])[] = [];
  for (const paragraph of text.trim().split(/\n\s*\n/)) {
    const [lead = "", ...points] = paragraph.split(/^[ \t]*- /m);
    if (lead.trim()) blocks.push(lead);
    if (points.length) blocks.push(points);
  }
  return (
    <div class="passage">
      {blocks.map((block, at) =>
        typeof block === "string" ? (
          <p key={at}>{block}</p>
        ) : (
          <ul key={at}>
            {block.map((point, at) => (
              <li key={at}>{point}</li>
            ))}
          </ul>
        ),
      )}
    </div>
  );
}

export function TimeLeft() {
  const seconds = participant.countdown.seconds.value;
  return (
    <strong role="timer">
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </strong>
  );
}

export const Outage = () => (
  <div role="status" class="outage">
    {!participant.online.value && <p class="banner">{t("study-outage")}</p>}
  </div>
);

type DialogProps = RenderableProps<{ title: string; onClose: () => void }>;

/** Focus starts on the title, so that a key meant for the page behind answers nothing. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useModal();
  useLayoutEffect(() => dialog.current?.querySelector("h2")?.focus(), []);
  return (
    <dialog
      ref={dialog}
      class="study"
      aria-label={title}
      onCancel={onClose}
      // A minigame listens to the whole window.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="stack">
        <h2 tabIndex={-1}>{title}</h2>
        {children}
        <Outage />
      </div>
    </dialog>
  );
}
