/** Half-typed text. It outlasts its field and a reload, and goes when the browser's tab closes. */
import type { Signal } from "@preact/signals";
import { stored } from "./storage";

const drafts = new Map<string, Signal<unknown>>();
let owner = "";

/** Whose drafts these are, so that the next to play in this tab does not get them. */
export function keepDraftsFor(name: string): void {
  owner = name;
}

/** Any value that JSON can hold. It is undefined until something is written. */
export function draft<T>(name: string): Signal<T | undefined> {
  const key = `overheard-draft:${location.pathname}:${owner}:${name}`;
  if (!drafts.has(key)) drafts.set(key, stored("sessionStorage", key, undefined));
  return drafts.get(key) as Signal<T | undefined>;
}

/** Like `useState`. Set it back to `blank` once the text has been sent. */
export function useDraft(name: string): [string, (value: string) => void];
export function useDraft<T>(name: string, blank: T): [T, (value: T) => void];
export function useDraft(name: string, blank: unknown = ""): [unknown, (value: never) => void] {
  const kept = draft(name);
  return [kept.value ?? blank, (value) => (kept.value = value === blank ? undefined : value)];
}

/** Whether the cursor is in a field that holds some text. */
export function isTyping(): boolean {
  const field = document.querySelector<HTMLInputElement>(
    "textarea:focus, input:focus:not([type=radio], [type=checkbox], [type=range])",
  );
  return !!field?.value;
}
