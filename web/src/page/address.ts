/**
 * Keeps a page's place in the address bar, as `#name=value&…`, so that Back, a reload and a pasted
 * link all work. Every open `<dialog>` has an entry in the history, so Back closes it.
 */
import { batch, effect, type Signal, untracked } from "@preact/signals";

/** One named value in the address. */
export interface Part {
  /** Reads signals, and is called again when they change. Null or "" leaves the name out. */
  get(): string | null;
  /** Anybody can edit an address, so the value must be checked. Null if the name is absent. */
  set(value: string | null): void;
  /**
   * A change of a "navigation" is one that Back undoes. A "dialog" says which dialog is open. Any other
   * change, such as a letter of a search, replaces the present entry.
   */
  kind?: "navigation" | "dialog";
}

/** Safari refuses more than a hundred changes of address in ten seconds. */
const RETRY_MS = 1000;

const parts = new Map<string, Part & { stop: () => void }>();
let queued = false;
let retry: ReturnType<typeof setTimeout> | undefined;
/** Whether we are stepping back over the entries of dialogs that have closed. */
let unwinding = false;
/** Whether the address has just been read. A correction adds no entry, or Back would stick. */
let justRead = false;

const inAddress = () => new URLSearchParams(location.hash.slice(1));
const openDialogs = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
/** How many dialogs are open in the present entry. Null in one that the user has just typed. */
const entryDepth = () => (history.state as { dialogs?: number } | null)?.dialogs ?? null;

/** Takes the part's value from the address, and keeps it there. It replaces any of that name. */
export function keepInAddress(name: string, part: Part): void {
  parts.get(name)?.stop();
  const given = inAddress().get(name);
  if (given !== null) untracked(() => part.set(given));
  justRead = true;
  const stop = effect(() => {
    part.get();
    writeSoon();
  });
  parts.set(name, { ...part, stop });
}

/** The part for a signal that holds one of a few words. The first is the default. */
export function oneOf<T extends string>(chosen: Signal<T>, choices: readonly [T, ...T[]]): Part {
  return {
    get: () => (chosen.value === choices[0] ? null : chosen.value),
    set: (value) => (chosen.value = choices.find((choice) => choice === value) ?? choices[0]),
  };
}

/** Drops every part, so that whoever plays next starts at the beginning. */
export function clearAddress(): void {
  for (const { stop } of parts.values()) stop();
  parts.clear();
  history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * In a microtask, so that one press makes one entry whatever it changes, and so that nothing the
 * user does next, such as Back or a reload, can come before it.
 */
function writeSoon(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    clearTimeout(retry);
    try {
      write();
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      retry = setTimeout(writeSoon, RETRY_MS);
    }
  });
}

/** A dialog that a part names counts while it is still loading, so that it keeps its entry. */
function dialogCount(): number {
  const named = [...parts.values()].filter((part) => part.kind === "dialog" && part.get());
  return Math.max(named.length, openDialogs().length);
}

function write(): void {
  if (unwinding) return;
  const [depth, open] = [entryDepth() ?? 0, dialogCount()];
  if (open < depth) {
    unwinding = true;
    history.go(open - depth);
    return;
  }
  const given = inAddress();
  const navigated = [...parts].some(
    ([name, part]) => part.kind === "navigation" && (part.get() || null) !== given.get(name),
  );
  if (navigated && depth === 0 && !justRead) history.pushState(...entry(0));
  else replaceEntry(depth);
  justRead = false;
  for (let dialogs = depth + 1; dialogs <= open; dialogs++) history.pushState(...entry(dialogs));
}

/** Only if it differs, since browsers limit how often a page may change its address. */
function replaceEntry(depth: number): void {
  const [state, , url] = entry(depth);
  const present = location.pathname + location.search + location.hash;
  if (url !== present || entryDepth() === null) history.replaceState(state, "", url);
}

function entry(dialogs: number): [state: object, unused: string, url: string] {
  const values = inAddress();
  for (const [name, part] of parts) {
    const value = part.kind === "dialog" && dialogs === 0 ? null : part.get();
    if (value) values.set(name, value);
    else values.delete(name);
  }
  const hash = values.toString();
  return [{ dialogs }, "", location.pathname + location.search + (hash && `#${hash}`)];
}

function read(): void {
  const given = inAddress();
  justRead = true;
  batch(() => {
    for (const [name, part] of parts) {
      if ((part.get() || null) !== given.get(name)) part.set(given.get(name));
    }
  });
}

/** As Escape does. */
function cancel(dialog: HTMLDialogElement): void {
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

addEventListener("popstate", () => {
  const left = openDialogs().slice(entryDepth() ?? Infinity);
  if (unwinding) unwinding = false;
  else if (left.length) left.reverse().forEach(cancel);
  else read();
  writeSoon();
});

const holdsDialog = (node: Node) =>
  node instanceof Element && (node.matches("dialog") || !!node.querySelector("dialog"));

new MutationObserver((changes) => {
  const affectsDialog = ({ type, target, removedNodes }: MutationRecord) =>
    type === "attributes"
      ? target instanceof HTMLDialogElement
      : [...removedNodes].some(holdsDialog);
  if (changes.some(affectsDialog)) writeSoon();
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
