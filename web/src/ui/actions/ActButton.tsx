import type { ComponentChildren } from "preact";
import type { Deed } from "../../state/player";
import { usePlayer } from "../hooks";
import type { Confirmation } from "./confirm";

interface Props {
  action: Deed;
  primary?: boolean;
  /** The full label, where the visible one leans on its surroundings. */
  label?: string;
  /** What to ask first, in place of what `warningFor` would. */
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
