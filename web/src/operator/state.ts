import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Party, Status, Town, World } from "./answers";

/** The moment on show. With neither, it is the latest. */
export const moment = signal<{ step?: number; time?: number }>({});
export const playing = signal(false);
/** Whose eyes the town is seen through, or null from above. */
export const eyes = signal<Party | null>(null);
export const room = signal<string | null>(null);
export const person = signal<Party | null>(null);
export const nameSought = signal("");
export const tab = signal<"Events" | "People" | "Quests" | "Reports">("Events");
export const opened = signal<{ kind: "fact" | "quest"; id: string } | null>(null);
/** What came of the last order. */
export const notice = signal("");
/** Rises each second in a live world, and after an order. */
export const beat = signal(0);

const BEAT_MS = 1000;

export function useBeat(live: boolean): void {
  useEffect(() => {
    if (!live) return;
    const timer = setInterval(() => {
      if (!document.hidden) beat.value++;
    }, BEAT_MS);
    return () => {
      clearInterval(timer);
      // One more look, for the last steps of a world that has just ended.
      beat.value++;
    };
  }, [live]);
}

export function goTo(step?: number): void {
  playing.value = false;
  moment.value = { step };
}

export function startAfresh(): void {
  goTo();
  eyes.value = room.value = person.value = opened.value = null;
}

interface Sight {
  world: World;
  town: Town;
  /** Absent in a replay, and once the world has ended. */
  status?: Status | null;
}

export const SightContext = createContext<Sight | null>(null);

export function useSight(): Sight {
  const sight = useContext(SightContext);
  if (!sight) throw new Error("This is drawn only inside the window.");
  return sight;
}
