import { useRef } from "preact/hooks";
import type { AnyAction } from "../../state/actions";
import { usePlayer } from "../../state/context";
import type { Plan } from "../../state/plans";

/**
 * For a dialog whose action may have to wait until somebody agrees to talk or trade. What is sent is
 * what the dialog shows when they do. Closing it cancels the plan, and so sends nothing.
 */
export function useApproach(action: AnyAction, onDone?: () => void): (plan: Plan) => Promise<void> {
  const player = usePlayer();
  const { uiState, plans } = player;
  const shown = useRef(action);
  shown.current = action;

  return async (plan) => {
    const dialog = uiState.dialog.peek();
    const open = () => uiState.dialog.peek() === dialog;
    if (!(await plans.run(plan)) || !open() || !(await player.act(shown.current))) return;
    onDone?.();
    if (!open()) return;
    uiState.dialog.value = null;
    uiState.show("talk");
  };
}
