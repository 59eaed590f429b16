import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art";
import type { Sheet } from "../state/desk";
import { spaced } from "../words/names";
import { ActionForm, AllActions } from "./forms/ActionForm";
import { usePlayer } from "./hooks";
import { Notices } from "./Notices";
import { AskGap, AskSheet } from "./talk/Asking";
import { Speaker } from "./talk/Speaker";
import { PickToTell, TellSheet } from "./talk/Telling";

/** The one dialog, for whatever needs a few choices. */
export function Sheets({ sheet }: { sheet: Sheet }) {
  const { desk } = usePlayer();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const close = () => (desk.sheet.value = null);
  const [title, body] = contents(sheet);
  return (
    <dialog ref={dialog} aria-labelledby="sheet-title" onCancel={close}>
      <div class="row">
        <h2 id="sheet-title">{title}</h2>
        <button class="bare" aria-label="Close" onClick={close}>
          <Icon name="close" size={20} />
        </button>
      </div>
      <div class="stack" key={JSON.stringify(sheet)}>
        {body}
      </div>
      <Notices online />
    </dialog>
  );
}

function contents(sheet: Sheet) {
  switch (sheet.kind) {
    case "pick":
      return ["What will you tell?", <PickToTell />] as const;
    case "tell":
      return ["Pass it on", <TellSheet {...sheet} />] as const;
    case "gap":
      return ["Ask about a gap", <AskGap {...sheet} />] as const;
    case "ask":
      return ["Ask a question", <AskSheet />] as const;
    case "actions":
      return ["Every action", <AllActions />] as const;
    case "form":
      return [
        sheet.title ?? spaced(String(sheet.action.type)),
        <ActionForm given={sheet.action} />,
      ] as const;
    case "speaker":
      return ["Mute or report", <Speaker {...sheet} />] as const;
  }
}
