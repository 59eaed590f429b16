import { useRef } from "preact/hooks";
import type { Plan } from "../../state/errands";
import type { Deed } from "../../state/player";
import { usePlayer } from "../hooks";

/**
 * For a dialog whose action may have to wait until somebody agrees to talk or trade. What is sent is
 * what the dialog shows when they do. Closing it cancels the errand, and so sends nothing.
 */
export function useApproach(action: Deed, onDone?: () => void): (plan: Plan) => Promise<void> {
  const player = usePlayer();
  const { desk, errands } = player;
  const shown = useRef(action);
  shown.current = action;

  return async (plan) => {
    const sheet = desk.sheet.peek();
    const open = () => desk.sheet.peek() === sheet;
    if (!(await errands.run(plan)) || !open() || !(await player.act(shown.current))) return;
    onDone?.();
    if (!open()) return;
    desk.sheet.value = null;
    desk.show("talk");
  };
}
