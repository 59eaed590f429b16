import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Deed } from "../../state/player";
import { usePlayer } from "../hooks";

interface Props {
  action: Deed;
  primary?: boolean;
  /** The full label, where the visible one leans on its surroundings. */
  label?: string;
  children: ComponentChildren;
}

export function ActButton({ action, primary, label, children }: Props) {
  const player = usePlayer();
  const [busy, setBusy] = useState(false);

  // Not `disabled`, which would take the focus away from somebody using the keyboard.
  async function click() {
    if (busy) return;
    setBusy(true);
    await player.act(action);
    setBusy(false);
  }

  return (
    <button
      class={primary ? "primary" : undefined}
      aria-label={label}
      aria-busy={busy}
      onClick={() => void click()}
    >
      {children}
    </button>
  );
}
