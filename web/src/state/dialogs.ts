import type { Signal } from "@preact/signals";
import type { Part } from "../page/address";
import { draft } from "../page/drafts";
import type { Option, Pattern } from "../protocol";

/** A dialog of the game. */
export type DialogSpec =
  | { kind: "pick" }
  | { kind: "tell"; fact: string; question?: string }
  | { kind: "gap"; fact: string; term?: string }
  | { kind: "ask"; pattern?: Pattern }
  | { kind: "choice"; quest: string }
  | { kind: "accounts"; fact: string }
  | { kind: "deny"; fact: string; what: "me" | "event" }
  | { kind: "source"; fact: string; agent: string; account: number }
  | { kind: "accuse"; agent: string; fact?: string }
  | { kind: "invent"; question?: string; quest?: string }
  | { kind: "proof"; quest: string; fact?: string }
  | { kind: "actions" }
  | { kind: "form"; action: Option["action"]; title?: string }
  | { kind: "speaker"; agent: string; quote: string };

/** Only ids go into the address. What was said, or filled into a form, stays in the browser's tab. */
function nameOf(dialog: DialogSpec): string {
  if (dialog.kind === "tell" || dialog.kind === "accounts") return `${dialog.kind}.${dialog.fact}`;
  if (dialog.kind === "gap") return `gap.${dialog.fact}.${dialog.term ?? ""}`;
  if (dialog.kind === "choice") return `choice.${dialog.quest}`;
  if (dialog.kind === "form") return `form.${String(dialog.action.type)}`;
  return dialog.kind;
}

function named(name: string): DialogSpec | null {
  const [kind, id, term] = name.split(".");
  if (kind === "pick" || kind === "ask" || kind === "actions" || kind === "invent") return { kind };
  if ((kind === "tell" || kind === "accounts") && id) return { kind, fact: id };
  if (kind === "gap" && id) return { kind, fact: id, ...(term && { term }) };
  if (kind === "choice" && id) return { kind, quest: id };
  if (kind === "form" && id) return { kind, action: { type: id } };
  return null;
}

export function dialogInAddress(open: Signal<DialogSpec | null>): Part {
  const last = draft<DialogSpec>("dialog");
  open.subscribe((dialog) => dialog && (last.value = dialog));
  return {
    kind: "dialog",
    get: () => open.value && nameOf(open.value),
    set(name) {
      const kept = last.peek();
      open.value = kept && nameOf(kept) === name ? kept : named(name ?? "");
    },
  };
}
