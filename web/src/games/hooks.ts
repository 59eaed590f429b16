import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controls } from "./board";

type Key = "left" | "right" | "up" | "down" | "fire";

/** By position, so that WASD is the same four keys on every layout. */
const KEYS: Record<string, Key> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  Space: "fire",
  Enter: "fire",
};
const HAS_OWN_KEYS = "input, textarea, select, dialog, [role=tablist]";
const KEEPS_FOCUS = "input, textarea, select, label";
const PRESSABLE = "button, summary, a";

export function useLatest<T>(value: T) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Hears the game's keys anywhere on the page that has no use of its own for them. */
export function useKeys(
  controls: Controls | boolean | null,
  handlers: Partial<Record<Key, (event: KeyboardEvent) => void>>,
): void {
  const latest = useLatest(controls ? handlers : null);
  useLayoutEffect(() => {
    function hear(event: KeyboardEvent) {
      const key = KEYS[event.code];
      const handler = key && latest.current?.[key];
      if (!handler || event.ctrlKey || event.metaKey || event.altKey) return;
      const busy = key === "fire" ? `${HAS_OWN_KEYS}, ${PRESSABLE}` : HAS_OWN_KEYS;
      if (event.target instanceof Element && event.target.closest(busy)) return;
      event.preventDefault();
      handler(event);
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

/** Holding the key down does it only once. */
export const once = (act: () => void) => (event: KeyboardEvent) => {
  if (!event.repeat) act();
};

/** Gives the keys back to the game after a click on anything that is not for typing in. */
export function useKeysAfterClicks(panel: RefObject<HTMLElement | null>, playing: boolean): void {
  useLayoutEffect(() => {
    if (!playing) return;
    function clicked({ detail, target }: MouseEvent) {
      // A click with no `detail` is the keyboard's, whose user has chosen where to be.
      if (!detail || !(target instanceof Element) || target.closest(KEEPS_FOCUS)) return;
      panel.current?.focus({ preventScroll: true });
    }
    addEventListener("click", clicked);
    return () => removeEventListener("click", clicked);
  }, [playing]);
}

/** Sends `choose()` for the player just before the server's clock would end the game. */
export function useLastMoment(controls: Controls | null, choose: () => string | undefined): void {
  const latest = useLatest(() => {
    const move = choose();
    if (move !== undefined) controls?.send(move, true);
  });
  const due = controls?.ready ? controls.due : null;
  useLayoutEffect(() => {
    if (due === null) return;
    const timer = setTimeout(() => latest.current(), due - Date.now());
    return () => clearTimeout(timer);
  }, [due]);
}

/** The state before the last move, if this page saw it. There is nothing to animate otherwise. */
export function useBefore<State>(state: State, number: number): State | null {
  const seen = useRef({ state, number, before: null as State | null });
  const last = seen.current;
  if (number !== last.number)
    seen.current = { state, number, before: number === last.number + 1 ? last.state : null };
  return seen.current.before;
}

/** Where a pointer is, in the units of the drawing that it is over. */
export function pointed(event: PointerEvent): DOMPoint {
  const matrix = (event.currentTarget as SVGSVGElement).getScreenCTM();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix?.inverse());
}
