import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { figure } from "../../art/people/figure";
import { Prop } from "../../art/stations/Prop";
import type { Pattern } from "../../protocol";
import { usePlayer } from "../../state/context";
import { times } from "../../util";
import { rich, t } from "../../words/catalogue";
import { ownWords, pointsOf } from "../../words/games";
import type { MatchProps } from "../board";
import { pointed, useLatest } from "../hooks";
import { Onlooker } from "../MatchCards";
import { HeldKeys } from "./heldKeys";
import { Joypad } from "./Joypad";
import { type Look, looksOf } from "./looks";
import { HEART } from "./pictures";
import { Picture, Screen } from "./Screen";
import {
  aimOf,
  type ArcadeState,
  avatarOf,
  lengthOf,
  type LevelLayout,
  middle,
  type Snapshot,
  U,
} from "./state";
import "./arcade.css";

const MOST_HEARTS = 5;

/** An arcade game, which ticks by the server's clock whether or not a key is pressed. */
export function ArcadeGame({ match, station, goal, online }: MatchProps) {
  const { mirror, games } = usePlayer();
  const state = match.state as unknown as ArcadeState;
  const { stage, now, rules } = state;
  const [player = ""] = match.players;
  const mine = player === mirror.me;
  const looks = useMemo(
    () => looksOf(stage?.types ?? [], figure(player, mirror.named(player))),
    [stage],
  );

  // The pad keeps its buttons, and so its size, once the game is over.
  const legal = useRef<string[]>([]);
  if (match.legal?.length) legal.current = match.legal;
  const live = mine && online && match.status === "playing" && !mirror.scene.value.paused;
  const latest = useLatest({ match, live, now });
  const keys = useMemo(
    () =>
      new HeldKeys(
        station.seconds * 1000,
        async (move) => latest.current.live && games.press(latest.current.match, move),
      ),
    [],
  );
  useLayoutEffect(() => {
    if (match.moves) keys.ticked();
  }, [match.moves]);

  const aim = useRef(new DOMPoint());
  /** The step that brings the avatar nearest to the pointer. */
  function towardPointer(): string | null {
    if (!stage || !latest.current.now) return null;
    const [, x, y] = latest.current.now.avatar;
    const [across, down] = [aim.current.x - middle(stage, x), aim.current.y - middle(stage, y)];
    const ways = Object.entries({ RIGHT: across, LEFT: -across, DOWN: down, UP: -down })
      .filter(([move, far]) => far > U / 2 && legal.current.includes(move))
      .sort(([, a], [, b]) => b - a);
    return ways[0]?.[0] ?? null;
  }
  const pointer = {
    onPointerMove: (event: PointerEvent) => (aim.current = pointed(event)),
    onPointerDown(event: PointerEvent) {
      aim.current = pointed(event);
      if (!event.button) keys.press(String(event.pointerId), towardPointer);
    },
    // A second button that goes down while the first is held makes no pointer event.
    onMouseDown: ({ button }: MouseEvent) =>
      button === 2 && legal.current.includes("USE") && keys.tap("USE"),
    onContextMenu: (event: Event) => event.preventDefault(),
  };

  const unstarted = match.status === "playing" && !match.moves;
  const length = useMemo(() => lengthOf(state), [rules]);
  const left = Math.max(0, length.ticks - match.moves);
  const asked = (goal?.terms?.level ?? match.level) === match.level ? goal : undefined;
  const needs = asked && questNeeds(asked);
  const score = now?.score ?? 0;
  return (
    <>
      <div class="standing">
        {!mine && <Onlooker match={match} />}
        <div class="score">
          <p>
            {rich("match-points", { score: <strong key={score}>{score}</strong>, count: score })}
            {match.prize > 0 && (
              <span class="quiet">{t("arcade-pays", { prize: match.prize })}</span>
            )}
          </p>
          {needs && <p class="quiet">{needs}</p>}
        </div>
        <div
          class="clock"
          role="timer"
          data-urgent={(!length.wins && left < length.ticks / 5) || undefined}
        >
          <Icon name="clock" size={16} />
          <span>
            {t(length.wins ? "arcade-hold-out" : "arcade-seconds-left", {
              seconds: String(Math.ceil(left * station.seconds)),
            })}
          </span>
          <div class="meter">
            <div style={{ width: `${(left / length.ticks) * 100}%` }} />
          </div>
        </div>
      </div>
      {stage && now ? (
        <>
          <Inventory {...{ stage, now, looks }} />
          <Screen
            {...{ stage, now, looks }}
            tickSeconds={station.seconds}
            pointer={live ? pointer : null}
          />
        </>
      ) : (
        <div class="field arcade-screen" />
      )}
      <div class="ready" role="status">
        {unstarted && <p>{t(mine ? "arcade-first-move" : "arcade-about-to-start")}</p>}
      </div>
      <div
        class="score-table aim"
        data-unread={(match.status !== "over" && !match.moves) || undefined}
      >
        <p>{ownWords("arcade-aim", aimOf(rules)) ?? aimOf(rules)}</p>
        {stage && now && <Legend {...{ stage, now, looks }} />}
      </div>
      {mine && <Joypad keys={keys} moves={legal.current} unstarted={unstarted} />}
    </>
  );
}

function questNeeds({ terms, at_least }: Pattern): string {
  const win = terms?.outcome === "won";
  if (!at_least?.score) return win ? t("arcade-quest-needs-win") : "";
  const points = pointsOf(at_least.score);
  return t(win ? "arcade-quest-needs-both" : "arcade-quest-needs-score", { points });
}

export function WarmingUp() {
  return (
    <div class="card stack warming">
      <Prop game="vgdl" size={96} />
      <h3>{t("arcade-warming-title")}</h3>
      <p>{t("arcade-warming")}</p>
    </div>
  );
}

interface Shown {
  stage: LevelLayout;
  now: Snapshot;
  looks: Look[];
}

function Token({ look }: { look: Look | undefined }) {
  return (
    <svg class="art" viewBox="-21 -21 42 42" width={26} height={26} aria-hidden="true">
      {look && <Picture look={look} />}
    </svg>
  );
}

const spriteName = (name: string) =>
  ownWords("arcade-sprite", name) ?? name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, " ").toLowerCase();

/** The avatar's health and resources. */
function Inventory({ stage, now, looks }: Shown) {
  const { health = 0, held = [] } = avatarOf(stage, now) ?? {};
  return (
    <div class="queue inventory">
      {health > 0 && (
        <p role="img" aria-label={t("arcade-health", { health })}>
          {times(health > MOST_HEARTS ? 1 : health, (n) => (
            <Token key={n} look={{ drawing: HEART, layer: 0 }} />
          ))}
          {health > MOST_HEARTS && <strong>{health}</strong>}
        </p>
      )}
      {stage.resources.map((name, slot) => {
        const type = stage.types.findIndex((other) => other.name === name);
        return (
          !stage.types[type]?.hidden && (
            <p key={name}>
              <Token look={looks[type]} /> <strong>{held[slot] ?? 0}</strong>{" "}
              <bdi>{spriteName(name)}</bdi>
            </p>
          )
        );
      })}
    </div>
  );
}

/** Names what has been seen so far, of the sprites that have no picture of their own. */
function Legend({ stage, now, looks }: Shown) {
  const seen = useMemo(() => new Set(stage.scenery.map(([type]) => type)), [stage]);
  for (const [type = 0] of now.sprites) seen.add(type);
  const listed = stage.types.flatMap(({ name }, type) =>
    seen.has(type) && looks[type]?.explained ? [{ name, look: looks[type] }] : [],
  );
  return listed.length ? (
    <ul aria-label={t("arcade-legend")} tabIndex={0}>
      {listed.map(({ name, look }) => (
        <li key={name}>
          <Token look={look} /> <bdi>{spriteName(name)}</bdi>
        </li>
      ))}
    </ul>
  ) : null;
}
