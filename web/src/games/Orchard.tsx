import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { chance } from "../art/chance";
import { at, cut, type Drawing, flat, line, oval, paint } from "../art/drawing";
import * as c from "../art/palette";
import { figure } from "../art/people/figure";
import { Portrait } from "../art/people/Portrait";
import { plainGrid, raceTarget } from "../art/plain";
import { PEAR } from "../art/stations/props";
import { isPlain } from "../art/theme";
import { clamp, times } from "../util";
import { t } from "../words/catalogue";
import type { BoardProps } from "./board";
import { Pad, Points } from "./BoardParts";
import { pointed, useBefore, useKeys, useLastMoment } from "./hooks";

type Cell = [x: number, y: number];

interface Race {
  width: number;
  height: number;
  players: Cell[];
  targets: Cell[];
  taken: number[];
  turn: number;
  steps: number;
  step_limit: number;
}

const U = 44;
const WAYS = { LEFT: [-1, 0], RIGHT: [1, 0], UP: [0, -1], DOWN: [0, 1] } as const;
type Way = keyof typeof WAYS;
/** More steps ahead than this are a key held or mashed, and not a plan. */
const KEYS_AHEAD = 4;
const STEPS_WARNING = 15;

const stepped = ([x, y]: Cell, way: Way): Cell => [x + WAYS[way][0], y + WAYS[way][1]];
const same = (a: Cell | undefined, b: Cell | undefined) => String(a) === String(b);
const middle = ([x, y]: Cell): Cell => [(x + 0.5) * U, (y + 0.5) * U];

function wayAlong(x: number, y: number): Way {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? "LEFT" : "RIGHT";
  return y < 0 ? "UP" : "DOWN";
}

function route(from: Cell, to: Cell): Way[] {
  if (same(from, to)) return [];
  const way = wayAlong(to[0] - from[0], to[1] - from[1]);
  return [way, ...route(stepped(from, way), to)];
}

function lawn(width: number, height: number): Drawing {
  if (isPlain()) return plainGrid(width, height, U);
  const [w, h] = [width * U, height * U];
  const squares = times(width * height, (i): Cell => [i % width, Math.floor(i / width)]);
  const tree = (x: number, y: number) => [
    cut(c.mix(c.MOSS, c.TEAL, chance(x, y) * 0.6), oval(x, y, 40, 36)),
    times(4, (n) =>
      flat(c.GOLD, oval(x + (n - 1.5) * 15, y + (chance(x, y, n) - 0.5) * 40, 3, 4), 0.75),
    ),
  ];
  const hedge = (y: number, shift: number) =>
    times(width + 6, (i) => tree((i - 3) * 62 + shift, y + chance(i, y) * 8));
  return [
    [hedge(-150, 0), hedge(-102, 31), hedge(-54, 0)],
    cut(c.lighter(c.SAGE, 0.25), `M-3-3H${w + 3}V${h + 3}H-3z`),
    flat(
      c.SAGE,
      squares.map(([x, y]) => ((x + y) % 2 ? `M${x * U} ${y * U}h44v44h-44z` : "")).join(""),
    ),
    squares.map(
      ([x, y]) =>
        chance(x, y) < 0.25 &&
        at(x * U + 9 + chance(y, x) * 24, y * U + 37, line("M-3 2l-1-4M0 2v-5M3 2l1-4", c.MOSS, 1)),
    ),
    [hedge(h + 46, 31), hedge(h + 94, 0), hedge(h + 142, 31)],
  ];
}

/** The collecting race, for windfall pears. */
export function Orchard({ state, number, seats, mine, controls }: BoardProps<Race>) {
  const { width, height, players, targets, taken, turn } = state;
  /** The steps still to send, one a turn. */
  const plan = useSignal<Way[]>([]);
  const pointedOut = useRef(false);
  /** The last step sent, which is shown before the server has answered. */
  const sent = useRef<{ number: number; way: Way } | null>(null);
  const home = players[mine] ?? [0, 0];
  const here = () =>
    sent.current?.number === number && controls ? stepped(home, sent.current.way) : home;
  const inside = ([x, y]: Cell) => x >= 0 && x < width && y >= 0 && y < height;

  const wasReady = useRef(false);
  // Ready again with no move made: the step was refused.
  if (controls?.ready && !wasReady.current && sent.current?.number === number) sent.current = null;
  wasReady.current = !!controls?.ready;

  useLayoutEffect(() => {
    const [way, ...rest] = plan.value;
    if (!way || !controls?.ready || sent.current?.number === number) return;
    const possible = inside(stepped(home, way));
    plan.value = possible ? rest : [];
    if (!possible) return;
    sent.current = { number, way };
    controls.send(way);
  });

  function go(way: Way, held = false) {
    const ahead = pointedOut.current ? [] : plan.value;
    pointedOut.current = false;
    // A held key steps only on one's turn, so that letting go stops at once.
    const welcome = held ? controls?.ready && !ahead.length : ahead.length < KEYS_AHEAD;
    plan.value =
      welcome && inside([...ahead, way].reduce(stepped, here())) ? [...ahead, way] : ahead;
  }
  useKeys(controls, {
    left: ({ repeat }) => go("LEFT", repeat),
    right: ({ repeat }) => go("RIGHT", repeat),
    up: ({ repeat }) => go("UP", repeat),
    down: ({ repeat }) => go("DOWN", repeat),
  });
  // Only once, or somebody who has walked away would keep their rival waiting at every step.
  const warned = useSignal(false);
  useLastMoment(warned.value ? null : controls, () => {
    const ways = [sent.current?.way ?? "DOWN", "DOWN"] as const;
    const way = ways.find((way) => inside(stepped(home, way))) ?? "UP";
    sent.current = { number, way };
    warned.value = true;
    return way;
  });

  const pressed = useRef<DOMPoint | null>(null);
  function release(event: PointerEvent) {
    const [{ x, y }, from] = [pointed(event), pressed.current];
    pressed.current = null;
    if (!from) return;
    if (Math.hypot(x - from.x, y - from.y) > U * 0.7) {
      go(wayAlong(x - from.x, y - from.y));
      return;
    }
    const [column, row] = [Math.floor(x / U), Math.floor(y / U)];
    plan.value = route(here(), [clamp(column, 0, width - 1), clamp(row, 0, height - 1)]);
    pointedOut.current = true;
  }

  const ground = useMemo(() => <g>{paint(lawn(width, height))}</g>, [width, height]);
  const picked = useBefore(state, number)?.targets.find((t) => !targets.some((u) => same(t, u)));
  const spots = players.map((cell, seat) => (seat === mine ? here() : cell));
  const trail = controls
    ? plan.value.map((_, i, all) => all.slice(0, i + 1).reduce(stepped, here()))
    : [];
  const pears = targets.length + (taken[0] ?? 0) + (taken[1] ?? 0);
  const stepsLeft = Math.ceil((state.step_limit - state.steps) / 2);
  const where = { column: home[0] + 1, row: home[1] + 1 };
  return (
    <>
      <svg
        class="art field orchard"
        data-repeats
        viewBox={`-8 -26 ${width * U + 16} ${height * U + 44}`}
        role="img"
        aria-label={mine < 0 ? t("board-orchard") : t("board-orchard-playing", where)}
        {...(controls && {
          onPointerDown: (event: PointerEvent) => (pressed.current = pointed(event)),
          onPointerUp: release,
        })}
      >
        {ground}
        {targets.map((cell) => (
          <g key={String(cell)} class="pear">
            {paint(
              at(...middle(cell), 1.45, [flat(c.INK, oval(0, 10, 8, 2.5), 0.2), raceTarget(PEAR)]),
            )}
          </g>
        ))}
        {trail.map((cell, i) => (
          <path key={i} class="footstep" d={oval(...middle(cell), i + 1 < trail.length ? 4 : 19)} />
        ))}
        {seats.map((seat, side) => {
          const [x, y] = middle(spots[side] ?? home);
          const aside = same(spots[0], spots[1]) ? side * 18 - 9 : 0;
          return (
            <g key={seat.id} class="racer" style={{ translate: `${x + aside}px ${y}px` }}>
              <ellipse class={side === mine ? "mine" : undefined} cy={12} rx={19} ry={9} />
              <Runner {...seat} />
              {side === mine && number < 4 && <text y={side ? -38 : 36}>{t("match-you-tag")}</text>}
            </g>
          );
        })}
        {picked && <Points key={number} x={middle(picked)[0]} y={middle(picked)[1]} points={1} />}
      </svg>
      <div class="queue baskets">
        {seats.map(({ id, named }, side) => (
          <div key={id} class="row" data-turn={(side === turn && seats.length > 1) || undefined}>
            <Portrait id={id} named={named} size={32} />
            <bdi class="person grow">{side === mine ? t("match-you") : named?.name}</bdi>
            <svg
              class="art"
              viewBox="-9 -13 18 25"
              width={18}
              role="img"
              aria-label={t("board-pears")}
            >
              {paint(raceTarget(PEAR))}
            </svg>
            <strong key={taken[side]}>{taken[side]}</strong>
          </div>
        ))}
      </div>
      <div class="score-table rules">
        <p>
          {pears
            ? t("board-first-to", { count: Math.floor(pears / 2) + 1 })
            : t("board-pears-to-fall")}
          {stepsLeft <= STEPS_WARNING && ` ${t("board-steps-left", { count: stepsLeft })}`}
        </p>
        {warned.value && <p role="alert">{t("board-stepped-for-you")}</p>}
      </div>
      {controls && (
        <Pad
          keys={[
            { label: t("board-left"), icon: "left", hint: "←", press: () => go("LEFT") },
            { label: t("board-right"), icon: "right", hint: "→", press: () => go("RIGHT") },
            { label: t("board-up"), icon: "up", hint: "↑", press: () => go("UP") },
            { label: t("board-down"), icon: "down", hint: "↓", press: () => go("DOWN") },
          ]}
          mouse={t("board-orchard-mouse")}
          touch={t("board-orchard-touch")}
        />
      )}
    </>
  );
}

function Runner({ id, named }: BoardProps<Race>["seats"][number]) {
  return useMemo(() => <g>{paint(at(-19, -36, 0.63, figure(id, named)))}</g>, [id]);
}
