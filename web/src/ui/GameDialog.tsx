import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useModal } from "../page/useModal";
import { usePlayer } from "../state/context";
import type { DialogSpec } from "../state/dialogs";
import { Notices } from "../widgets/Notices";
import { t } from "../words/catalogue";
import { labelOf } from "../words/names";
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
        <button class="bare" aria-label={t("page-close")} onClick={close}>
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
      return [t("page-dialog-pick"), <PickToTell />] as const;
    case "tell":
      return [t("page-dialog-tell"), <TellDialog {...dialog} />] as const;
    case "gap":
      return [
        lies || !dialog.term ? t("page-dialog-witness") : t("page-dialog-gap"),
        <AskGap {...dialog} />,
      ] as const;
    case "ask":
      return [t("page-dialog-ask"), <AskDialog {...dialog} />] as const;
    case "choice":
      return [t("page-dialog-choice"), <ChoiceDialog {...dialog} />] as const;
    case "accounts":
      return [t("page-dialog-accounts"), <Accounts {...dialog} />] as const;
    case "deny":
      return [t(DENIALS[dialog.what]), <DenyDialog {...dialog} />] as const;
    case "source":
      return [t("page-dialog-source"), <AskSource {...dialog} />] as const;
    case "accuse":
      return [t("page-dialog-accuse"), <AccuseDialog {...dialog} />] as const;
    case "invent":
      return [t("page-dialog-invent"), <InventDialog {...dialog} />] as const;
    case "proof":
      return [t("page-dialog-proof"), <ProofDialog {...dialog} />] as const;
    case "actions":
      return [t("page-dialog-actions"), <AllActions />] as const;
    case "form":
      return [
        dialog.title ?? labelOf("page-action", String(dialog.action.type)),
        <ActionForm given={dialog.action} />,
      ] as const;
    case "speaker":
      return [t("page-dialog-speaker"), <MuteOrReport {...dialog} />] as const;
  }
}
