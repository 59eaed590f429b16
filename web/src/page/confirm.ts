import { t } from "../words/catalogue";
import "./confirm.css";

export interface Confirmation {
  /** What will be lost, and whether to go on. */
  question: string;
  /** The button that goes on, which names the action. */
  yes: string;
  no?: string;
}

/**
 * Asks before something that cannot be undone, on any of the pages. Escape means no, and so does
 * aborting `signal`, for a question that events have overtaken.
 */
export function confirm(asked: Confirmation, signal?: AbortSignal): Promise<boolean> {
  if (document.querySelector("dialog.confirm")) return Promise.resolve(false);
  const dialog = element("dialog", "confirm");
  const [no, yes] = [
    element("button", "", asked.no ?? t("page-cancel")),
    element("button", "destructive", asked.yes),
  ];
  const buttons = element("div", "answers", no, yes);
  dialog.append(element("p", "", asked.question), buttons);
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", asked.question);
  // A minigame listens to the whole window.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  // The focus goes to the first button, so that a stray Enter loses nothing.
  dialog.showModal();

  return new Promise((resolve) => {
    const answer = (agreed: boolean) => () => {
      dialog.close();
      dialog.remove();
      resolve(agreed);
    };
    yes.addEventListener("click", answer(true));
    no.addEventListener("click", answer(false));
    dialog.addEventListener("close", answer(false));
    signal?.addEventListener("abort", answer(false));
  });
}

function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}
