/**
 * Keeps a press from doing more than was meant, on a whole page. The second half of a double click,
 * tap or Enter does nothing, wherever it lands. Nor does a press on a button that came under the
 * pointer, or changed its words there, too late to have been read.
 */

/** Presses this close together are one, where the browser does not count them for us. */
const DOUBLE_MS = 350;
/** As long as systems allow between the clicks of a double click. */
const DOUBLE_CLICK_MS = 500;
const READING_MS = 400;
const FINGER_PX = 20;
const MOUSE_PX = 4;

/** What is pressed fast on purpose. Mark a game's board, or a pager, with `data-repeats`. */
const REPEATS = "[data-repeats], input, textarea, select";
const BUTTONS = "button, summary, a, [role=button]";

const closest = (target: EventTarget | null, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;

export function guardPresses(): void {
  guardPointer(holdNewButtons());
  guardKeys();
}

function listen<K extends keyof WindowEventMap>(
  types: K[],
  hear: (event: WindowEventMap[K]) => void,
): void {
  for (const type of types) addEventListener(type, hear, { capture: true });
}

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  // Preventing the others would keep a double click from selecting a word.
  if (event.type === "click" || event instanceof KeyboardEvent) event.preventDefault();
}

function guardPointer(isHeld: (target: EventTarget | null) => boolean): void {
  let last = { at: -Infinity, x: 0, y: 0, repeats: false, button: false };
  let exempt = false;
  let ignored = false;
  let afterButton = false;

  listen(["pointerdown"], (event) => {
    const { timeStamp: at, clientX: x, clientY: y, target } = event;
    const repeats = !!closest(target, REPEATS);
    const mouse = event.pointerType === "mouse";
    const near = Math.hypot(x - last.x, y - last.y) <= (mouse ? MOUSE_PX : FINGER_PX);
    const double = near && at - last.at < (mouse ? DOUBLE_CLICK_MS : DOUBLE_MS);
    exempt = repeats && last.repeats;
    // A mouse's clicks are counted at `mousedown`, which is too late only for a board.
    ignored = isHeld(target) || (double && !exempt && (repeats || !mouse));
    afterButton = last.button;
    last = { at, x, y, repeats, button: !!closest(target, BUTTONS) };
    if (ignored) swallow(event);
  });
  listen(["mousedown", "pointerup", "mouseup", "click"], (event) => {
    // A click that no pointer made comes from the keyboard, or from assistive software.
    if (event.type === "click" && event.detail === 0) return;
    if (event.type === "mousedown" && event.detail > 1 && !exempt) {
      ignored = true;
      // Or it would select a word of whatever took the button's place.
      if (afterButton) event.preventDefault();
    }
    if (ignored) swallow(event);
  });
}

/** Disables for a moment a button that is new to a pointer at rest. Returns a test for that. */
function holdNewButtons(): (target: EventTarget | null) => boolean {
  const held = new Map<Element, ReturnType<typeof setTimeout>>();
  let point: [number, number] | null = null;
  let seen: { button: Element | null; words?: string | null } = { button: null };

  function see(target: EventTarget | null) {
    const button = closest(target, REPEATS) ? null : closest(target, "button");
    return { button, words: button?.textContent };
  }

  function hold(button: Element): void {
    if (!held.has(button) && button.getAttribute("aria-disabled") === "true") return;
    clearTimeout(held.get(button));
    // Not `disabled`, which would take the focus away.
    button.setAttribute("aria-disabled", "true");
    const release = () => held.delete(button) && button.removeAttribute("aria-disabled");
    held.set(button, setTimeout(release, READING_MS));
  }

  listen(["pointermove", "pointerdown"], ({ clientX, clientY, target }) => {
    point = [clientX, clientY];
    seen = see(target);
  });
  listen(["keydown"], () => (point = null));
  new MutationObserver(() => {
    if (!point || document.hidden) return;
    const now = see(document.elementFromPoint(...point));
    if (now.button && (now.button !== seen.button || now.words !== seen.words)) hold(now.button);
    seen = now;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });

  return (target) => {
    const button = closest(target, "button");
    return !!button && held.has(button);
  };
}

function guardKeys(): void {
  /** The key that last pressed a button or sent a form, if nothing else has been done since. */
  let last: { key: string; at: number } | null = null;
  let ignored = "";
  let dialog: Element | null = null;

  listen(["keydown"], (event) => {
    const { key, target, timeStamp: at } = event;
    if (last?.key === key && (event.repeat || at - last.at < DOUBLE_MS)) {
      ignored = key;
      swallow(event);
      return;
    }
    const pressable = { Enter: `${BUTTONS}, input`, " ": BUTTONS }[key];
    const presses = pressable && closest(target, pressable) && !closest(target, "[data-repeats]");
    last = presses ? { key, at } : null;
  });
  // Space presses a button as it comes up.
  listen(["keyup"], (event) => {
    if (event.key === ignored) swallow(event);
    ignored = "";
  });
  listen(["input", "pointerdown"], () => (last = null));
  // A move to another button is the user's own, unless a dialog made it by opening or closing.
  listen(["focusin"], ({ target }) => {
    const within = closest(target, "dialog");
    if (closest(target, BUTTONS) && within === dialog) last = null;
    dialog = within;
  });
}
