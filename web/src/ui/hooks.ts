import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Option } from "../protocol";
import { watchOptions } from "../state/options";
import type { Player } from "../state/player";

export const PlayerContext = createContext<Player | null>(null);

export function usePlayer(): Player {
  const player = useContext(PlayerContext);
  if (!player) throw new Error("Only the game screen has a player.");
  return player;
}

/** The world's clock. The component is drawn again every second. */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return usePlayer().mirror.now();
}

/** The server's options for a subject, kept current. Null until the first reply. */
export function useOptions(subject: string): Option[] | null {
  const player = usePlayer();
  const [options, setOptions] = useState<Option[] | null>(null);
  useEffect(() => watchOptions(player, subject, setOptions), [player, subject]);
  return options;
}
