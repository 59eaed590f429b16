import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Status, Town, World } from "./replies";

/** What came of the last order. */
export const notice = signal("");
/** Queries are made again when it rises: each second in a live world, and after an order. */
export const refreshes = signal(0);

const REFRESH_MS = 1000;

/** Calls `tick` every `ms` while the page is looked at, or never if that is null. */
export function useEvery(ms: number | null, tick: () => void): void {
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(() => document.hidden || tick(), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

export function useRefreshes(live: boolean): void {
  useEvery(live ? REFRESH_MS : null, () => refreshes.value++);
  // One more look, for the last steps of a world that has just ended.
  useEffect(() => {
    refreshes.value++;
  }, [live]);
}

interface ShownWorld {
  world: World;
  town: Town;
  /** Absent in a replay, and once the world has ended. */
  status?: Status | null;
  /** False under `overheard replay`, which takes no orders. */
  writable: boolean;
}

export const ShownWorldContext = createContext<ShownWorld | null>(null);

export function useShownWorld(): ShownWorld {
  const sight = useContext(ShownWorldContext);
  if (!sight) throw new Error("This is drawn only inside a world's page.");
  return sight;
}
