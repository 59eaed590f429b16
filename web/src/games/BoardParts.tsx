import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon";
import { t } from "../words/catalogue";

interface PadKey {
  label: string;
  icon: IconName;
  /** The key that does the same. */
  hint: string;
  press: () => void;
  primary?: boolean;
  disabled?: boolean;
}

interface PadProps {
  keys: PadKey[];
  mouse: string;
  touch: string;
}

/** Buttons for a thumb, which are also the list of keys. */
export function Pad({ keys, mouse, touch }: PadProps) {
  return (
    <div class="pad" data-repeats>
      <div class="buttons">
        {keys.map(({ label, icon, hint, press, primary, disabled }) => (
          <button
            key={label}
            class={primary ? "primary" : undefined}
            disabled={disabled}
            // A button that kept the focus would take the space bar for itself.
            onMouseDown={(event) => event.preventDefault()}
            onClick={press}
          >
            <Icon name={icon} size={20} />
            <span>{label}</span>
            <kbd aria-hidden="true">{hint}</kbd>
          </button>
        ))}
      </div>
      <p class="quiet by-mouse">{mouse}</p>
      <p class="quiet by-touch">{touch}</p>
    </div>
  );
}

const QUEUE_SHOWN = 6;

export function Queue({
  queue,
  draw,
}: {
  queue: string;
  draw: (mark: string) => ComponentChildren;
}) {
  const more = queue.length - QUEUE_SHOWN;
  return (
    <div class="queue">
      <h3 class="eyebrow">{t(queue ? "board-next" : "board-none-next")}</h3>
      <ul>
        {Array.from(queue.slice(0, QUEUE_SHOWN), (mark, at) => (
          <li key={queue.length - at}>{draw(mark)}</li>
        ))}
        {more > 0 && <li class="quiet">+{more}</li>}
      </ul>
    </div>
  );
}

/** What each way of scoring is worth. */
export function ScoreTable({ rows }: { rows: [what: string, points: number][] }) {
  return (
    <dl class="score-table">
      {rows.map(([what, points]) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd>{points}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Points that rise from where they were won. */
export function Points({ x, y, points }: { x: number; y: number; points: number }) {
  return points ? (
    <text class="points" x={x} y={y}>
      +{points}
    </text>
  ) : null;
}
