import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { paint } from "../art/drawing";
import { plainWell } from "../art/plain";
import { isPlain } from "../art/theme";
import { clamp } from "../util";
import { t } from "../words/catalogue";
import type { BoardProps } from "./board";
import { Pad, Points, Queue, ScoreTable } from "./BoardParts";
import { barge, type Cell, cellsOf, crate, piece, U, WAITING } from "./crateArt";
import { once, pointed, useBefore, useKeys, useLastMoment } from "./hooks";

interface Tetris {
  board: string[];
  queue: string;
  scoring: number[];
  shapes: string[][];
  last: { piece: string; cells: Cell[]; cleared: number[]; points: number } | null;
}

/** A piece in hand: which of its turns, and its leftmost column. */
interface Grip {
  turn: number;
  left: number;
  shape: string[];
}

const FEWEST_ROWS = 13;
/** Rows kept in view above the stack: an upright piece, and room for it to sink. */
const HEADROOM = 7;

function surface(board: string[], column: number): number {
  const row = board.findIndex((line) => line[column] !== ".");
  return row < 0 ? board.length : row;
}

const landing = (board: string[], { shape, left }: Grip) =>
  Math.min(...cellsOf(shape).map(([x, y]) => surface(board, left + x) - 1 - y));

const shift = (x: number, y: number) => ({ translate: `${x * U}px ${y * U}px` });

/** Tetris, as crates lowered into a barge. */
export function Crates({ state, number, used, controls }: BoardProps<Tetris>) {
  const { board, queue, shapes, scoring } = state;
  const [width, height] = [board[0]?.length ?? 0, board.length];
  const peak = Math.min(...Array.from(board[0] ?? "", (_, column) => surface(board, column)));
  // Empty rows are left out, to keep the crates large. The view grows, and never shrinks.
  const view = useRef(height - FEWEST_ROWS);
  const top = (view.current = Math.max(-4, Math.min(view.current, peak - HEADROOM)));
  const rim = Math.max(0, top + 4);

  const middle = useSignal(width / 2);
  const turns = useSignal(0);
  const dropped = useRef<{ number: number; grip: Grip } | null>(null);
  const finger = useRef<{ x: number; y: number; from: number; slid: boolean } | null>(null);

  function grip(): Grip {
    const turn = turns.value % (shapes.length || 1);
    const shape = shapes[turn] ?? [];
    const span = shape[0]?.length ?? 0;
    return {
      turn,
      shape,
      left: clamp(Math.round(middle.value - span / 2 - 0.01), 0, width - span),
    };
  }
  function slide(by: number) {
    const { left, shape } = grip();
    const span = shape[0]?.length ?? 0;
    middle.value = clamp(left + by, 0, width - span) + span / 2;
  }
  const [left, right, turn] = [() => slide(-1), () => slide(1), () => turns.value++];
  function letGo(): string {
    const held = grip();
    dropped.current = { number, grip: held };
    turns.value = 0;
    return `${held.turn} ${held.left}`;
  }
  function drop() {
    if (controls?.ready) controls.send(letGo());
  }
  useKeys(controls, { left, right, up: once(turn), down: once(drop), fire: once(drop) });
  useLastMoment(controls, letGo);

  function press(event: PointerEvent) {
    const { x, y } = pointed(event);
    if (event.pointerType !== "mouse") finger.current = { x, y, from: middle.value, slid: false };
    else if (event.button === 2) turn();
    else if (event.button === 0) {
      middle.value = x / U;
      drop();
    }
  }
  function move(event: PointerEvent) {
    const [{ x, y }, start] = [pointed(event), finger.current];
    if (event.pointerType === "mouse") middle.value = clamp(x / U, 0, width);
    else if (start && (start.slid ||= Math.abs(x - start.x) > Math.max(U / 2, y - start.y)))
      middle.value = clamp(start.from + (x - start.x) / U, 0, width);
  }
  function release(event: PointerEvent) {
    const start = finger.current;
    finger.current = null;
    if (!start || start.slid) return;
    if (pointed(event).y - start.y > U * 1.5) drop();
    else turn();
  }

  const falling = controls && !controls.ready && dropped.current?.number === number;
  const held = (falling && dropped.current?.grip) || grip();
  const before = useBefore(state, number);
  const scenery = useMemo(
    () => (
      <g>
        {paint(
          isPlain()
            ? plainWell(width * U, rim * U, height * U)
            : barge(width * U, top * U, rim * U, height * U),
        )}
      </g>
    ),
    [width, height, top],
  );
  const stack = useMemo(() => {
    const from = dropped.current?.number === number - 1 ? null : top;
    return <Stack key={number} state={state} fresh={!!before} from={from} />;
  }, [number]);
  const [next] = queue;
  const overflow = state.last?.cells.some(([, y]) => y < 0) && state.last.cells;
  return (
    <>
      <svg
        class="art field hold"
        data-repeats
        viewBox={`-28 ${top * U - 8} ${width * U + 56} ${(height - top) * U + 40}`}
        role="img"
        aria-label={
          controls && next
            ? t("board-hold-playing", { piece: next, turn: held.turn + 1, column: held.left + 1 })
            : t("board-hold")
        }
        {...(controls && {
          onPointerDown: press,
          onPointerMove: move,
          onPointerUp: release,
          onContextMenu: (event: Event) => event.preventDefault(),
        })}
      >
        {scenery}
        {stack}
        {overflow && <path class="ghost" data-over d={outline(overflow)} />}
        {controls && next && <Ghost board={board} grip={held} />}
        {next && (
          <Hoist
            key={`hoist ${number}`}
            grip={held}
            from={top}
            to={Math.max(top, peak - held.shape.length)}
            landed={falling ? landing(board, held) : null}
            used={used}
          />
        )}
      </svg>
      <Queue queue={queue.slice(1)} draw={(mark) => <Waiting mark={mark} />} />
      <ScoreTable rows={scoring.map((points, n) => [t("board-rows", { count: n + 1 }), points])} />
      {controls && (
        <Pad
          keys={[
            { label: t("board-left"), icon: "left", hint: "←", press: left },
            { label: t("board-right"), icon: "right", hint: "→", press: right },
            { label: t("board-turn"), icon: "turn", hint: "↑", press: turn },
            {
              label: t("board-drop"),
              icon: "down",
              hint: t("board-space"),
              press: drop,
              primary: true,
            },
          ]}
          mouse={t("board-hold-mouse")}
          touch={t("board-hold-touch")}
        />
      )}
    </>
  );
}

function Waiting({ mark }: { mark: string }) {
  const shape = WAITING[mark] ?? [];
  const [w, h] = [(shape[0]?.length ?? 0) * U, shape.length * U];
  return (
    <svg class="art" viewBox={`0 0 ${w} ${h}`} width={w / 2} role="img" aria-label={mark}>
      {paint(piece(shape))}
    </svg>
  );
}

const outline = (cells: Cell[]) =>
  cells.map(([x, y]) => `M${x * U + 2} ${y * U + 2}h20v20h-20z`).join("");

function Ghost({ board, grip }: { board: string[]; grip: Grip }) {
  const row = landing(board, grip);
  return (
    <path
      class="ghost"
      data-over={row < 0 || undefined}
      d={outline(cellsOf(grip.shape))}
      style={shift(grip.left, row)}
    />
  );
}

interface HoistProps {
  grip: Grip;
  from: number;
  to: number;
  landed: number | null;
  used: ReadonlySignal<number>;
}

/** The piece in hand, which sinks on its rope as the time runs out. */
function Hoist({ grip: { shape, left }, from, to, landed, used }: HoistProps) {
  const hook = (shape[0]?.search(/[^.]/) ?? 0) + (shape[0]?.replaceAll(".", "").length ?? 0) / 2;
  return (
    <g class="hoist" style={shift(left, 0)}>
      <g style={shift(0, landed ?? from + (to - from) * used.value)}>
        {landed === null && <path d={`M${hook * U} 0v-2000`} />}
        {paint(piece(shape))}
      </g>
    </g>
  );
}

interface StackProps {
  state: Tetris;
  /** Whether to play the last move: its piece falls `from` a row, and full rows are shipped. */
  fresh: boolean;
  from: number | null;
}

function Stack({ state: { board, last }, fresh, from }: StackProps) {
  const { cells = [], cleared = [], points = 0 } = (fresh && last) || {};
  const width = board[0]?.length ?? 0;
  const wereAt = [...cleared, ...board.map((_, y) => y).filter((y) => !cleared.includes(y))];
  const fall = from === null ? 0 : from - Math.min(...cells.map(([, y]) => y), board.length);
  const row = (marks: string, y: number, was: number) =>
    cellsOf([marks]).map(([x]) => (
      <g key={x} transform={`translate(${x * U} ${y * U})`}>
        <g class={cells.some(([a, b]) => a === x && b === was) ? "landing" : undefined}>
          {paint(crate(marks[x] ?? "#"))}
        </g>
      </g>
    ));
  return (
    <g style={{ "--fall": `${fall * U}px` }}>
      {board.map((marks, y) => (
        <g key={y} class="settling" style={{ "--rise": `${((wereAt[y] ?? y) - y) * U}px` }}>
          {row(marks, y, wereAt[y] ?? y)}
        </g>
      ))}
      {cleared.map((y) => (
        <g key={`full ${y}`} class="shipped">
          {row("*".repeat(width), y, y)}
        </g>
      ))}
      <Points x={(width * U) / 2} y={(cleared[0] ?? 0) * U} points={points} />
    </g>
  );
}
