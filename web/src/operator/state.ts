import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Status, Town, World } from "./answers";

/** What came of the last order. */
export const notice = signal("");
/** Rises each second in a live world, and after an order. */
export const beat = signal(0);

const BEAT_MS = 1000;

/** Calls `tick` every `ms` while the page is looked at, or never if that is null. */
export function useEvery(ms: number | null, tick: () => void): void {
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(() => document.hidden || tick(), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

export function useBeat(live: boolean): void {
  useEvery(live ? BEAT_MS : null, () => beat.value++);
  // One more look, for the last steps of a world that has just ended.
  useEffect(() => {
    beat.value++;
  }, [live]);
}

interface Sight {
  world: World;
  town: Town;
  /** Absent in a replay, and once the world has ended. */
  status?: Status | null;
  /** False under `overheard replay`, which takes no orders. */
  writable: boolean;
}

export const SightContext = createContext<Sight | null>(null);

export function useSight(): Sight {
  const sight = useContext(SightContext);
  if (!sight) throw new Error("This is drawn only inside the window.");
  return sight;
}
