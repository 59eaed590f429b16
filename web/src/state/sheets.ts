import type { Signal } from "@preact/signals";
import type { Part } from "../page/address";
import { draft } from "../page/drafts";
import type { Option } from "../protocol";

/** A dialog of the game. */
export type Sheet =
  | { kind: "pick" }
  | { kind: "tell"; fact: string; question?: string }
  | { kind: "gap"; fact: string; term: string }
  | { kind: "ask" }
  | { kind: "actions" }
  | { kind: "form"; action: Option["action"]; title?: string }
  | { kind: "speaker"; agent: string; quote: string };

/** Only ids go into the address. What was said, or filled into a form, stays in the browser's tab. */
function nameOf(sheet: Sheet): string {
  if (sheet.kind === "tell") return `tell.${sheet.fact}`;
  if (sheet.kind === "gap") return `gap.${sheet.fact}.${sheet.term}`;
  if (sheet.kind === "form") return `form.${String(sheet.action.type)}`;
  return sheet.kind;
}

function named(name: string): Sheet | null {
  const [kind, id, term] = name.split(".");
  if (kind === "pick" || kind === "ask" || kind === "actions") return { kind };
  if (kind === "tell" && id) return { kind, fact: id };
  if (kind === "gap" && id && term) return { kind, fact: id, term };
  if (kind === "form" && id) return { kind, action: { type: id } };
  return null;
}

export function sheetInAddress(open: Signal<Sheet | null>): Part {
  const last = draft<Sheet>("dialog");
  open.subscribe((sheet) => sheet && (last.value = sheet));
  return {
    kind: "dialog",
    get: () => open.value && nameOf(open.value),
    set(name) {
      const kept = last.peek();
      open.value = kept && nameOf(kept) === name ? kept : named(name ?? "");
    },
  };
}
