import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { ARCADE, hasBegun } from "../mirror/matches";
import type { MatchView, Pattern } from "../protocol";
import { usePlayer } from "../state/context";
import { clamp } from "../util";
import { ActButton } from "../widgets/ActButton";
import { capital, rich, t } from "../words/catalogue";
import { word } from "../words/facts";
import { nameOf } from "../words/names";
import { ArcadeGame, WarmingUp } from "./arcade/ArcadeGame";
import type { MatchProps } from "./board";
import { boardFor } from "./boards";
import { useKeysAfterClicks } from "./hooks";
import { Onlooker, Result, Waiting } from "./MatchCards";
import "./match.css";
import "./boards.css";
import "./sideways.css";

/** The page's clock ends this early, so that a last move reaches the server in time. */
const MARGIN_SECONDS = 1;
const TICK_MS = 100;

/** A match, for a player or an onlooker: all that is the same in every game, around its board. */
export function MatchPanel({ match, station, goal, online }: MatchProps) {
  const { mirror, games } = usePlayer();
  const mine = match.players.indexOf(mirror.me);

  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A rival may turn up while the player is typing.
    if (!document.activeElement?.matches("input, textarea")) frame.current?.focus();
  }, [match.status]);
  useLayoutEffect(() => () => void requestAnimationFrame(focusScene), []);

  const arcade = station.game === ARCADE;
  const level = match.level && word("level", match.level);
  const Play = arcade ? ArcadeGame : Turns;
  const closable = mine < 0 || match.status === "over";
  const close = () => games.close();
  useKeysAfterClicks(frame, !closable);
  const asked = mine >= 0 && goal?.terms?.station === station.name ? goal : undefined;
  return (
    <section
      class="match"
      aria-label={t("match-panel")}
      tabIndex={-1}
      ref={frame}
      data-status={match.status}
      onKeyDown={(event) => event.key === "Escape" && closable && close()}
    >
      <div class="row title">
        <h2>
          {capital(arcade ? (level ?? station.name) : station.name)}{" "}
          {!arcade && station.levels.length > 1 && <small>{level}</small>}
        </h2>
        {/* What costs nothing and what loses the game have different places. */}
        {!closable && !hasBegun(match) && (
          <ActButton action={{ type: "quit_game", unless_begun: true }}>
            {t("match-call-off")}
          </ActButton>
        )}
        <span class="grow" />
        {!closable && hasBegun(match) && (
          <ActButton action={{ type: "quit_game" }}>
            {t(station.players > 1 ? "match-forfeit" : "match-stop-playing")}
          </ActButton>
        )}
        {closable && (
          <button onClick={close}>
            {t(match.status === "over" ? "match-close" : "match-stop-watching")}
          </button>
        )}
      </div>
      <Play {...{ match, station, online }} goal={asked} />
      <div class="over" aria-live="polite">
        {match.status === "waiting" && (arcade ? <WarmingUp /> : <Waiting match={match} />)}
        {match.status === "over" && <Result match={match} station={station} />}
      </div>
    </section>
  );
}

/** A game that waits for each move, against a clock. */
function Turns({ match, station, goal, online }: MatchProps) {
  const { mirror, games } = usePlayer();
  const { paused } = mirror.scene.value;
  const mine = match.players.indexOf(mirror.me);
  const running = match.status === "playing";

  const margin = Math.min(MARGIN_SECONDS, station.seconds / 3);
  const span = station.seconds * (match.moves ? 1 : 2) - margin;
  const left = () => match.deadline - margin - mirror.now();
  const due = useMemo(() => (paused ? null : Date.now() + left() * 1000), [match, paused]);
  const used = useSignal(0);
  useLayoutEffect(() => {
    if (!running) return;
    const tick = () => (used.value = clamp(1 - left() / span, 0, 1));
    const timer = setInterval(tick, TICK_MS);
    tick();
    return () => clearInterval(timer);
  }, [match]);

  const Board = boardFor(station.game);
  const ready =
    running && online && !paused && match.turn === mirror.me && games.awaited.value !== match;
  const send = (move: string, automatic?: boolean) => void games.move(match, move, automatic);
  return (
    <>
      <div class="standing">
        {mine < 0 && <Onlooker match={match} />}
        {match.par !== null && <Score match={match} par={match.par} goal={goal} />}
        <Clock match={match} used={used} span={span} />
      </div>
      <Board
        state={match.state}
        number={match.moves}
        legal={match.legal ?? []}
        seats={match.players.map((id) => ({ id, named: mirror.named(id) }))}
        mine={mine}
        used={used}
        controls={mine >= 0 ? { ready, send, due } : null}
      />
    </>
  );
}

/** The button that closed the panel went with it, and the keyboard would start from the top. */
function focusScene() {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>(".art-scene")?.focus({ preventScroll: true });
}

function Score({ match, par, goal }: { match: MatchView; par: number; goal?: Pattern }) {
  const score = match.results?.[0]?.score ?? match.state.score;
  const points = typeof score === "number" ? score : 0;
  const level = goal?.terms?.level ?? match.level;
  const percent = level === match.level ? goal?.at_least?.percent : undefined;
  return (
    <div class="score">
      <p aria-live="polite">
        {rich("match-score-of-par", {
          score: <strong key={points}>{points}</strong>,
          par: String(par),
        })}
        <span class="quiet">{t("match-pays", { prize: match.prize })}</span>
      </p>
      <div class="meter">
        <div style={{ width: `${clamp(points / par, 0, 1) * 100}%` }} />
        {percent && <i style={{ left: `${Math.min(percent, 100)}%` }} />}
      </div>
      {percent && (
        <p class="quiet">
          {t("match-quest-needs-score", { score: String(Math.ceil((par * percent) / 100)) })}
        </p>
      )}
    </div>
  );
}

interface ClockProps {
  match: MatchView;
  used: ReadonlySignal<number>;
  span: number;
}

function Clock({ match: { turn, players }, used, span }: ClockProps) {
  const { mirror } = usePlayer();
  const left = 1 - used.value;
  const rivals = players.includes(mirror.me) ? t("match-their-step") : nameOf(mirror, turn ?? "");
  const whose = turn === mirror.me ? t("match-your-step") : rivals;
  return (
    <div class="clock" role="timer" data-urgent={left < 0.3 || undefined}>
      <Icon name="clock" size={16} />
      <span>{t("match-seconds", { seconds: Math.ceil(left * span) })}</span>
      <div class="meter">
        <div style={{ width: `${left * 100}%` }} />
      </div>
      {players.length > 1 && <bdi>{whose}</bdi>}
    </div>
  );
}
