/** The browser's storage. It may be blocked or full, and then nothing outlasts the page. */
import { signal, type Signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

/** Undefined if the storage cannot be used. Even naming a blocked one throws. */
export function withStorage<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

/** A signal whose value is kept in storage, as JSON. */
export function stored<T>(area: Area, key: string, fallback: T): Signal<T> {
  const read = (storage: Storage) => JSON.parse(storage.getItem(key) ?? "null") as T | null;
  const kept = signal(withStorage(area, read) ?? fallback);
  kept.subscribe((value) =>
    withStorage(area, (storage) => {
      if (value === undefined) storage.removeItem(key);
      else storage.setItem(key, JSON.stringify(value));
    }),
  );
  return kept;
}
