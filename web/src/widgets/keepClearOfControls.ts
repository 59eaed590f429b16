/** What a floating box should not hide. */
const WANTED =
  "button, input, select, summary, [role=button], [role=timer], svg.field, .pill, .art-bubble, .untrue";
const STEP_PX = 8;
/** A game's board counts as this many buttons. */
const BOARD = 6;
/** Text that moves is hard to read, so a move must uncover this much of a control. */
const WORTH_MOVING = 0.2;

/**
 * Slides a box up or down from where its styles put it, to where it hides the least of the controls.
 */
export function keepClearOfControls(box: HTMLElement): void {
  const { top, left, right, height } = box.getBoundingClientRect();
  if (!height) {
    box.style.transform = "";
    return;
  }
  const controls = [...document.querySelectorAll(WANTED)]
    .map((control) => ({ control, rect: control.getBoundingClientRect() }))
    .filter(({ rect }) => rect.right > left && rect.left < right && rect.height > 0)
    .filter(({ control, rect }) => isBubble(control) || isOnTop(control, rect));
  // Each control counts by the share of it that is hidden, so a small one matters as a large one does.
  const hidden = (y: number) =>
    controls.reduce((sum, { control, rect }) => {
      const across = Math.min(right, rect.right) - Math.max(left, rect.left);
      const down = Math.max(0, Math.min(y + height, rect.bottom) - Math.max(y, rect.top));
      return (
        sum + ((control.matches("svg") ? BOARD : 1) * across * down) / (rect.width * rect.height)
      );
    }, 0);

  const home = top - new DOMMatrix(box.style.transform).m42;
  const places = [];
  for (let y = 0; y + height <= innerHeight; y += STEP_PX) places.push(y);
  places.sort((a, b) => Math.abs(a - home) - Math.abs(b - home));
  const costs = places.map(hidden);
  const least = Math.min(...costs);
  if (top >= 0 && top + height <= innerHeight && hidden(top) < least + WORTH_MOVING) return;
  const best = places[costs.indexOf(least)] ?? home;
  box.style.transform = `translateY(${best - home}px)`;
}

/** Speech takes no presses, so `isOnTop` never finds it. A dialog hides it anyway. */
const isBubble = (control: Element): boolean =>
  control.matches(".art-bubble") && !document.querySelector("dialog[open]");

/** A control that is scrolled away, folded up or under another is hidden anyway. */
function isOnTop(control: Element, { x, y, width, height }: DOMRect): boolean {
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}
