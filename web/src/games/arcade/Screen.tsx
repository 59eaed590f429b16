import type { JSX, SVGAttributes } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { paint } from "../../art/drawing";
import { INK } from "../../art/palette";
import { t } from "../../words/catalogue";
import { useBefore } from "../hooks";
import type { Look } from "./looks";
import {
  avatarOf,
  isAvatar,
  type LevelLayout,
  middle,
  type Snapshot,
  type Sprite,
  spriteOf,
  U,
} from "./state";

/** Further than this in a tick is a leap through a portal or round an edge, and is not eased. */
const LONGEST_STEP = 2.1 * U;

/** The avatars whose next step or shot hangs on which way they face. */
const FACING = /Shoot|Oriented|Ongoing|Missile/;

const LETTERS = { fill: INK, stroke: "none", font: "700 15px system-ui" };

export function Picture({ look }: { look: Look }) {
  return (
    <>
      {paint(look.drawing)}
      {look.label && (
        // A class would not do: rules that name an ancestor do not reach into a <use>.
        <text y={5} text-anchor="middle" style={LETTERS}>
          {look.label}
        </text>
      )}
    </>
  );
}

/** Which sprites face left. They have no ids, but each says where it came from. */
function useLeftward(sprites: Sprite[], now: Snapshot): Set<string> {
  const before = useRef(new Set<string>());
  return useMemo(() => {
    const leftward = sprites.filter(({ type, x, fromX, fromY, dx }) => {
      const heading = x - fromX || dx;
      return heading ? heading < 0 : before.current.has(String([type, fromX, fromY]));
    });
    return (before.current = new Set(leftward.map(({ type, x, y }) => String([type, x, y]))));
  }, [now]);
}

interface Props {
  stage: LevelLayout;
  now: Snapshot;
  looks: Look[];
  tickSeconds: number;
  pointer: SVGAttributes<SVGSVGElement> | null;
}

export function Screen({ stage, now, looks, tickSeconds, pointer }: Props) {
  const { columns, rows, types } = stage;
  const pictures = useMemo(
    () => (
      <defs>
        {looks.map((look, type) => (
          <g key={type} id={`sprite-${type}`} transform={`scale(${look.size ?? 1})`}>
            <Picture look={look} />
          </g>
        ))}
      </defs>
    ),
    [looks],
  );
  const scenery = useMemo(() => {
    const gone = new Set(now.gone);
    const layers = types.map((): JSX.Element[] => []);
    stage.scenery.forEach(([type, cell], piece) => {
      const [x, y] = [((cell % columns) + 0.5) * U, (Math.floor(cell / columns) + 0.5) * U];
      if (!gone.has(piece))
        layers[type]?.push(<use key={piece} href={`#sprite-${type}`} x={x} y={y} />);
    });
    return layers.map((pieces) => <g>{pieces}</g>);
  }, [stage, now.gone.length]);

  const sprites = now.sprites.map((row) => spriteOf(stage, row));
  const leftward = useLeftward(sprites, now);
  const order = looks
    .map((look, type) => ({ look, type }))
    .sort((a, b) => a.look.layer - b.look.layer);

  function draw({ type, x, y, fromX, fromY, dx, dy, disabled }: Sprite, index: number) {
    const [kind, step] = [types[type], Math.hypot(x - fromX, y - fromY)];
    const player = kind && isAvatar(kind);
    const turned = leftward.has(String([type, x, y])) && !looks[type]?.label && !player;
    return (
      <g
        key={index}
        // Taking turns at two names starts the animation afresh on every tick.
        class={step && step < LONGEST_STEP ? `glide-${now.tick % 2}` : undefined}
        style={{ translate: `${x}px ${y}px`, "--from": `${fromX}px ${fromY}px` }}
      >
        {player && <ellipse class="spot" cy={15} rx={14} ry={5.5} />}
        {player && FACING.test(kind.class) && (
          <path
            class="spot"
            d="M21-6l8 6-8 6z"
            transform={`matrix(${dx} ${dy} ${-dy} ${dx} 0 0)`}
          />
        )}
        <use href={`#sprite-${type}`} class={disabled ? "fallen" : turned ? "turned" : undefined} />
        {player && !now.tick && pointer && (
          <text y={y < U * 2 ? 36 : -28}>{t("match-you-tag")}</text>
        )}
      </g>
    );
  }

  const [x, y] = [middle(stage, now.avatar[1]), middle(stage, now.avatar[2])];
  const before = useBefore(now, now.tick);
  const news = useRef({ scored: <g />, hurt: <g /> }).current;
  const points = now.score - (before ?? now).score;
  if (points) {
    news.scored = (
      <text
        key={`+${now.tick}`}
        class="points"
        x={x}
        y={y - 14}
        data-lost={points < 0 || undefined}
      >
        {points > 0 ? `+${points}` : points}
      </text>
    );
  }
  const health = (then: Snapshot) => avatarOf(stage, then)?.health ?? 0;
  if (before && health(now) < health(before))
    news.hurt = <rect key={now.tick} class="hurt" width="100%" height="100%" />;

  return (
    <div class="field arcade-screen" data-wide={columns > rows * 1.6 || undefined}>
      <svg
        class="art field"
        data-repeats
        viewBox={`0 0 ${columns * U} ${rows * U}`}
        style={{ "--tick": `${Math.min(tickSeconds, 0.3)}s`, "--shape": columns / rows }}
        role="img"
        aria-label={t("arcade-screen", { column: Math.ceil(x / U), row: Math.ceil(y / U) })}
        {...pointer}
      >
        {pictures}
        {order.map(({ type }) => (
          <g key={type}>
            {scenery[type]}
            {sprites.filter((sprite) => sprite.type === type).map(draw)}
          </g>
        ))}
        {news.hurt}
        {news.scored}
      </svg>
    </div>
  );
}
