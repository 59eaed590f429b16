import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useModal } from "../page/useModal";
import { usePlayer } from "../state/context";
import type { DialogSpec } from "../state/dialogs";
import { Notices } from "../widgets/Notices";
import { spaced } from "../words/names";
import { ActionForm, AllActions } from "./forms/ActionForm";
import { Accounts } from "./lies/Accounts";
import { AccuseDialog, AskSource } from "./lies/Confronting";
import { InventDialog } from "./lies/Inventing";
import { ProofDialog } from "./lies/Proof";
import { ChoiceDialog } from "./quests/Branches";
import { AskDialog, AskGap } from "./talk/Asking";
import { DENIALS, DenyDialog } from "./talk/Denying";
import { MuteOrReport } from "./talk/MuteOrReport";
import { PickToTell, TellDialog } from "./talk/Telling";

/** The one dialog, for whatever needs a few choices. */
export function GameDialog({ dialog }: { dialog: DialogSpec }) {
  const { mirror, uiState } = usePlayer();
  const ref = useModal();
  // One dialog leads to another in the same box.
  useLayoutEffect(() => {
    ref.current?.scrollTo(0, 0);
  }, [ref, dialog.kind]);
  const close = () => (uiState.dialog.value = null);
  const [title, body] = contents(dialog, mirror.about.lies);
  return (
    <dialog ref={ref} aria-labelledby="dialog-title" onCancel={close}>
      <div class="row">
        <h2 id="dialog-title">{title}</h2>
        <button class="bare" aria-label="Close" onClick={close}>
          <Icon name="close" size={20} />
        </button>
      </div>
      <div class="stack" key={JSON.stringify(dialog)}>
        {body}
      </div>
      {/* On a phone they would cover one branch and not another, so they wait. */}
      {dialog.kind !== "choice" && <Notices online />}
    </dialog>
  );
}

function contents(dialog: DialogSpec, lies: boolean) {
  switch (dialog.kind) {
    case "pick":
      return ["What will you tell?", <PickToTell />] as const;
    case "tell":
      return ["Pass it on", <TellDialog {...dialog} />] as const;
    case "gap":
      return [
        lies || !dialog.term ? "Ask a witness" : "Ask about a gap",
        <AskGap {...dialog} />,
      ] as const;
    case "ask":
      return ["Ask a question", <AskDialog {...dialog} />] as const;
    case "choice":
      return ["The choice is yours", <ChoiceDialog {...dialog} />] as const;
    case "accounts":
      return ["Who says what", <Accounts {...dialog} />] as const;
    case "deny":
      return [DENIALS[dialog.what], <DenyDialog {...dialog} />] as const;
    case "source":
      return ["Who told you that?", <AskSource {...dialog} />] as const;
    case "accuse":
      return ["Call out a liar", <AccuseDialog {...dialog} />] as const;
    case "invent":
      return ["Make something up", <InventDialog {...dialog} />] as const;
    case "proof":
      return ["What will you report?", <ProofDialog {...dialog} />] as const;
    case "actions":
      return ["Every action", <AllActions />] as const;
    case "form":
      return [
        dialog.title ?? spaced(String(dialog.action.type)),
        <ActionForm given={dialog.action} />,
      ] as const;
    case "speaker":
      return ["Mute or report", <MuteOrReport {...dialog} />] as const;
  }
}
