import { t } from "../../words/catalogue";
import { Dialog } from "../parts/Dialog";
import { Said } from "../parts/Said";
import type { Clue, View } from "../state/types";

const timeOrFirst = (clue: Clue) => (clue.kind === "statement" ? clue.time : -1);

/** Searches, and then statements by the half-hour. */
export const inOrder = (clues: Clue[]): Clue[] =>
  [...clues].sort((a, b) => timeOrFirst(a) - timeOrFirst(b));

export function Notebook({ view, onClose }: { view: View; onClose: () => void }) {
  return (
    <Dialog title={t("page-case-notebook")} onClose={onClose}>
      {!view.clues.length && <p class="quiet">{t("page-case-no-clues")}</p>}
      <ul class="stack">
        {inOrder(view.clues).map((clue) => (
          <li key={clue.id}>
            <Said view={view} clue={clue} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
