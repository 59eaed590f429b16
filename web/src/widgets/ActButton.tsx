import type { ComponentChildren } from "preact";
import type { Confirmation } from "../page/confirm";
import type { AnyAction } from "../state/actions";
import { usePlayer } from "../state/context";

interface Props {
  action: AnyAction;
  primary?: boolean;
  /** The full label, where the visible one leans on its surroundings. */
  label?: string;
  /** What to ask first, in place of what `Warnings.forAction` would. */
  confirm?: Confirmation;
  children: ComponentChildren;
}

export function ActButton({ action, primary, label, confirm, children }: Props) {
  const player = usePlayer();
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-label={label}
      // Not `disabled`, which would take the focus away from somebody using the keyboard.
      aria-busy={player.actions.isPending(action)}
      onClick={() => void player.act(action, confirm)}
    >
      {children}
    </button>
  );
}
