import { useLayoutEffect } from "preact/hooks";
import { Icon, type IconName } from "../../art/Icon";
import { t } from "../../words/catalogue";
import { useKeys } from "../hooks";
import type { HeldKeys } from "./heldKeys";

const BUTTONS: [move: string, message: string, icon: IconName][] = [
  ["UP", "board-up", "up"],
  ["LEFT", "board-left", "left"],
  ["DOWN", "board-down", "down"],
  ["RIGHT", "board-right", "right"],
  ["USE", "arcade-fire", "rank"],
];

interface Props {
  keys: HeldKeys;
  moves: string[];
  unstarted: boolean;
}

/** The keyboard, and buttons that can be held as keys can. */
export function Joypad({ keys, moves, unstarted }: Props) {
  const hear = (move: string) => (event: KeyboardEvent) => {
    if (event.repeat) return;
    if (moves.includes(move)) keys.press(event.code, () => move);
    // A key that this game has no use for still starts it.
    else if (unstarted) keys.tap("NIL");
  };
  useKeys(moves.length > 0, {
    left: hear("LEFT"),
    right: hear("RIGHT"),
    up: hear("UP"),
    down: hear("DOWN"),
    fire: hear("USE"),
  });
  useLayoutEffect(() => {
    const done = new AbortController();
    const { signal } = done;
    addEventListener("keyup", ({ code }) => keys.release(code), { signal });
    for (const ending of ["pointerup", "pointercancel"] as const)
      addEventListener(ending, ({ pointerId }) => keys.release(String(pointerId)), { signal });
    addEventListener("blur", () => keys.releaseAll(), { signal });
    return () => {
      done.abort();
      keys.releaseAll();
    };
  }, [keys]);

  const fires = moves.includes("USE");
  return (
    <div class="pad joypad" data-repeats>
      <div class="buttons" data-fires={fires || undefined}>
        {BUTTONS.filter(([move]) => moves.includes(move)).map(([move, message, icon]) => (
          <button
            key={move}
            class={move === "USE" ? "primary" : undefined}
            data-move={move}
            aria-label={t(message)}
            // A button that kept the focus would take the space bar for itself.
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
            onPointerDown={({ pointerId }) => keys.press(String(pointerId), () => move)}
            // Pressed by a keyboard or a screen reader.
            onClick={({ detail }) => detail || keys.tap(move)}
          >
            <Icon name={icon} size={24} />
            {move === "USE" && t(message)}
          </button>
        ))}
      </div>
      <p class="quiet by-mouse">{t(fires ? "arcade-keys-firing" : "arcade-keys")}</p>
    </div>
  );
}
