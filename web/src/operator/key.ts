/** The operator's key, which a link brings after its # and the address bar never keeps. */
import { signal } from "@preact/signals";
import { withStorage } from "../page/storage";

const STORED = `overheard-operator:${location.pathname}`;

export const key = signal("");
export const keyRefused = signal(false);

/** Kept for this tab alone, so that a refresh does not ask again. */
export function keepKey(value: string): void {
  key.value = value;
  withStorage("sessionStorage", (storage) => storage.setItem(STORED, value));
}

export function takeKeyFromAddress(): void {
  const values = new URLSearchParams(location.hash.slice(1));
  const given = values.get("key");
  if (given !== null) {
    values.delete("key");
    const rest = values.toString();
    history.replaceState(
      history.state,
      "",
      location.pathname + location.search + (rest && `#${rest}`),
    );
    keepKey(given);
    return;
  }
  key.value ||= withStorage("sessionStorage", (storage) => storage.getItem(STORED)) ?? "";
}

export function refuseKey(used: string): Error {
  // A late refusal of an old key says nothing of the one given since.
  if (used && used === key.value) {
    keyRefused.value = true;
    keepKey("");
  }
  return new Error("");
}
