import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { chance } from "../art/chance";
import { paint } from "../art/drawing";
import { mayMove } from "../art/hooks";
import { plainWell } from "../art/plain";
import { isPlain } from "../art/theme";
import { clamp, times } from "../util";
import { t } from "../words/catalogue";
import type { BoardProps } from "./board";
import { Pad, Points, Queue, ScoreTable } from "./BoardParts";
import { once, pointed, useBefore, useKeys, useLastMoment } from "./hooks";
import { centre, type Pair, PICK, pin, pinName, ROW, U, works } from "./lockArt";

interface Shot {
  colour: string;
  path: Pair[];
  cell: Pair;
  matched: Pair[];
  dropped: Pair[];
  points: number;
}

interface Bobble {
  board: string[];
  width: number;
  height: number;
  queue: string;
  scoring: number[];
  cannon: Pair;
  angles: Pair;
  last: Shot | null;
}

const LAST_ANGLE = 99;
/** The guide shows the direction, and leaves the rest of the way to the eye. */
const GUIDE_DOTS = 7;
const MS_PER_PIN = 30;
const SCORES_SHOWN = 4;

const moved = ([x, y]: Pair) => `translate(${x} ${y})`;

/** Puzzle Bobble, as the pins of a lock. */
export function Lock({ state, number, controls }: BoardProps<Bobble>) {
  const { width, height, queue, scoring, angles, last } = state;
  const [x, y] = [state.cannon[0] * U, state.cannon[1] * U];
  const aim = useSignal(50);
  const swapped = useSignal(false);
  const step = (angles[1] - angles[0]) / LAST_ANGLE;
  const [first = "", second = ""] = queue;
  const [loaded, spare] = swapped.value && second ? [second, first] : [first, second];

  const turn = (by: number) => void (aim.value = clamp(aim.value + by, 0, LAST_ANGLE));
  const swap = () => void (swapped.value = !swapped.value && !!second);
  function letGo(): string {
    const move = swapped.value && second ? `swap ${aim.value}` : String(aim.value);
    swapped.value = false;
    return move;
  }
  function fire() {
    if (controls?.ready) controls.send(letGo());
  }
  const pace = ({ shiftKey, repeat }: KeyboardEvent) => (shiftKey ? 5 : repeat ? 2 : 1);
  useKeys(controls, {
    left: (event) => turn(-pace(event)),
    right: (event) => turn(pace(event)),
    down: once(swap),
    up: once(fire),
    fire: once(fire),
  });
  useLastMoment(controls, letGo);

  /** Aims at the pointer, unless it is down beside the pick, where a finger can give up a shot. */
  function point(event: PointerEvent): boolean {
    const at = pointed(event);
    if (at.y > y - U / 2) return false;
    const angle = Math.atan2(at.x - x, y - at.y);
    aim.value = clamp(Math.round((angle - angles[0]) / step), 0, LAST_ANGLE);
    return true;
  }
  const began = useRef<"aim" | "swap" | null>(null);
  function press(event: PointerEvent) {
    began.current = event.button === 0 && point(event) ? "aim" : "swap";
  }
  function release(event: PointerEvent) {
    if (event.button === 0 && began.current && point(event)) fire();
    else if (began.current === "swap") swap();
    began.current = null;
  }

  const before = useBefore(state, number);
  const [from, to] = last?.path ?? [];
  const lastAngle = from && to ? Math.atan2(to[0] - from[0], from[1] - to[1]) : 0;
  const angle = controls ? angles[0] + aim.value * step : lastAngle;
  const dots = times(GUIDE_DOTS, (i): Pair => {
    const reach = (1.3 + i * 0.42) * U;
    const ahead = x + Math.sin(angle) * reach;
    return [2 * clamp(ahead, U / 2, (width - 0.5) * U) - ahead, y - Math.cos(angle) * reach];
  });
  const scenery = useMemo(
    () => <g>{paint(isPlain() ? plainWell(width * U, 0, y + U) : works(width * U, y + U))}</g>,
    [width, y],
  );
  const pins = useMemo(() => <Pins key={number} state={state} before={before} />, [number]);
  return (
    <>
      <svg
        class="art field lock"
        data-repeats
        viewBox={`-22 -22 ${width * U + 44} ${y + U + 42}`}
        role="img"
        aria-label={
          controls
            ? t("board-lock-playing", { pin: pinName(loaded), angle: aim.value + 1 })
            : t("board-lock")
        }
        {...(controls && {
          onPointerDown: press,
          onPointerMove: point,
          onPointerUp: release,
          onContextMenu: (event: Event) => event.preventDefault(),
        })}
      >
        {scenery}
        <path class="limit" d={`M4 ${(1 + (height - 1) * ROW) * U + 2}H${width * U - 4}`} />
        {controls &&
          dots.map(([cx, cy], i) => <circle key={i} class="dot" cx={cx} cy={cy} r={3.4 - i / 4} />)}
        <g transform={moved([x, y])}>
          <g class="pick" style={{ rotate: `${angle}rad` }}>
            {paint(PICK)}
          </g>
          {loaded && (
            <g key={`${number} ${loaded}`} class="loading">
              {paint(pin(loaded))}
            </g>
          )}
          {spare && <g transform="translate(-50 10) scale(0.75)">{paint(pin(spare))}</g>}
          {spare && controls && <path class="swap" d="M-36 8h11l-3-3M-25 15h-11l3 3" />}
        </g>
        {pins}
      </svg>
      <Queue queue={spare + queue.slice(2)} draw={(mark) => <Waiting mark={mark} />} />
      <ScoreTable
        rows={scoring
          .slice(0, SCORES_SHOWN)
          .map((points, n) => [t("board-alike", { count: n + 3 }), points])}
      />
      {controls && (
        <Pad
          keys={[
            { label: t("board-left"), icon: "left", hint: "←", press: () => turn(-1) },
            { label: t("board-right"), icon: "right", hint: "→", press: () => turn(1) },
            { label: t("board-swap"), icon: "trade", hint: "↓", press: swap, disabled: !second },
            {
              label: t("board-shoot"),
              icon: "up",
              hint: t("board-space"),
              press: fire,
              primary: true,
            },
          ]}
          mouse={t("board-lock-mouse")}
          touch={t("board-lock-touch")}
        />
      )}
    </>
  );
}

function Waiting({ mark }: { mark: string }) {
  return (
    <svg class="art" viewBox="-16 -16 32 32" width={28} role="img" aria-label={pinName(mark)}>
      {paint(pin(mark))}
    </svg>
  );
}

/** The pins. With the state `before` it, the last shot flies, and its pins pop and fall. */
function Pins({ state: { board, last }, before }: { state: Bobble; before: Bobble | null }) {
  const shot = before && last;
  const path = shot?.path ?? [];
  let length = 0;
  const reached = path.map(([x, y], i) => {
    const [fromX, fromY] = path[i - 1] ?? [x, y];
    return (length += Math.hypot(x - fromX, y - fromY));
  });
  const flying = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (!mayMove()) return;
    const frames = path.map(([x, y], i) => ({
      translate: `${x * U}px ${y * U}px`,
      opacity: 1,
      offset: (reached[i] ?? 0) / length,
    }));
    flying.current?.animate(frames, length * MS_PER_PIN);
  }, []);

  const struck = (cell: Pair) => String(cell) === String(shot?.cell);
  const draw = (cell: Pair, mark: string, fate?: string) => (
    <g key={String(cell)} transform={moved(centre(cell))}>
      <g class={struck(cell) ? "struck" : undefined}>
        <g class={fate} style={fate && { "--drift": chance(...cell) - 0.5 }}>
          {paint(pin(mark))}
        </g>
      </g>
    </g>
  );
  const [x, y] = centre(shot?.cell ?? [0, 0]);
  return (
    <g style={{ "--flight": `${length * MS_PER_PIN}ms` }}>
      {shot && (
        <polyline class="trail" points={path.map(([a, b]) => `${a * U},${b * U}`).join(" ")} />
      )}
      {board.map((marks, row) =>
        Array.from(marks, (mark, column) => mark !== "." && draw([column, row], mark)),
      )}
      {shot && (
        <>
          {shot.matched.map((cell) => draw(cell, shot.colour, "popped"))}
          {shot.dropped.map((cell) => draw(cell, before.board[cell[1]]?.[cell[0]] ?? "", "loose"))}
          <g ref={flying} opacity={0}>
            {paint(pin(shot.colour))}
          </g>
          <Points x={x} y={y + U} points={shot.points} />
        </>
      )}
    </g>
  );
}
