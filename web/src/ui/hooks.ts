import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Option, QuestView } from "../protocol";
import { isHere } from "../state/mirror";
import { watchOptions } from "../state/options";
import type { Player } from "../state/player";
import { findWork, nextStep, type Hint } from "../words/hints";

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

/**
 * The server's options for a subject, or all of them for null, kept current. Null until the first
 * reply, and while there is nothing to ask about.
 */
export function useOptions(subject: string | null | undefined): Option[] | null {
  const player = usePlayer();
  const [reply, setReply] = useState<[string | null, Option[]] | null>(null);
  useEffect(() => {
    if (subject === undefined) return;
    return watchOptions(player, subject, (options) => setReply([subject, options]));
  }, [player, subject]);
  return reply && reply[0] === subject ? reply[1] : null;
}

/** Draws the component again when a rest from a station ends, which no update tells of. */
function useRested(cooldowns: Record<string, number>): void {
  const { mirror } = usePlayer();
  const [, refresh] = useState({});
  useEffect(() => {
    const waits = Object.entries(cooldowns).map(([key, end]) =>
      key.startsWith("play:") ? end - mirror.now() : 0,
    );
    const wait = Math.min(...waits.filter((seconds) => seconds > 0));
    if (wait === Infinity) return;
    const timer = setTimeout(() => refresh({}), wait * 1000 + 50);
    return () => clearTimeout(timer);
  });
}

/** The next step of an open quest, or towards getting one. */
export function useHint(quest: QuestView | undefined): Hint {
  const { mirror } = usePlayer();
  const scene = mirror.scene.value;
  const goal = quest?.status === "active" ? quest.goal : undefined;
  const suspect = goal?.patterns?.find((p) => p.predicates?.includes("Arrest"))?.terms?.target;
  const proofs = useOptions(goal?.patterns ? quest?.id : undefined);
  const charges = useOptions(
    typeof suspect === "string" && isHere(scene, suspect) ? suspect : undefined,
  );
  useRested(scene.cooldowns);
  if (!quest) return findWork(mirror);

  const filled = (options: Option[] | null, type: string) =>
    options?.find(({ action }) => action.type === type && action.fact)?.action;
  const item = goal?.item && mirror.findAlike(scene.inventory, goal.item)?.id;
  const turnIn = item ? { type: "turn_in", quest: quest.id, item } : filled(proofs, "turn_in");
  return nextStep(mirror, quest, { turnIn, arrest: filled(charges, "arrest") });
}
