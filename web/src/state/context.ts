import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Player } from "./player";

export const PlayerContext = createContext<Player | null>(null);

export function usePlayer(): Player {
  const player = useContext(PlayerContext);
  if (!player) throw new Error("Only the game screen has a player.");
  return player;
}

/** The world's clock. The component is drawn again every so many seconds. */
export function useNow(seconds = 1): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return usePlayer().mirror.now();
}
