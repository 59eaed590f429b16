import { cut, Stamp, star } from "../art/drawing";
import { Icon } from "../art/Icon";
import { CREAM, GOLD } from "../art/palette";
import { Prop } from "../art/stations/Prop";
import { matchOf, playAt } from "../mirror/matches";
import { isHere, restLeft } from "../mirror/mirror";
import type { MatchView, StationView } from "../protocol";
import { useNow, usePlayer } from "../state/context";
import { times } from "../util";
import { ActButton } from "../widgets/ActButton";
import { rich, t } from "../words/catalogue";
import { racers, verdict } from "../words/games";
import { nameOf, phraseOf } from "../words/names";
import { duration } from "../words/time";

/** The share of par at which each star is lit. */
const STARS = [1, 50, 100];

export function Onlooker({ match }: { match: MatchView }) {
  const { mirror } = usePlayer();
  return (
    <p class="onlooker">
      <Icon name="eye" size={16} />{" "}
      {rich("match-watching", { players: <bdi class="person">{racers(mirror, match)}</bdi> })}
    </p>
  );
}

export function Waiting({ match }: { match: MatchView }) {
  const { mirror } = usePlayer();
  const left = match.deadline - useNow();
  const { invited, prize } = match;
  return (
    <div class="card stack">
      <h3>
        {invited
          ? rich("match-waiting-for", { rival: <bdi>{phraseOf(mirror, invited)}</bdi> })
          : t("match-waiting-for-anybody")}
      </h3>
      <p>
        {t(invited ? "match-invited-only" : "match-open-to-all")}
        {prize > 0 && ` ${t("match-stake-kept")}`}
      </p>
      <p class="quiet" aria-live="off">
        <Icon name="clock" size={14} /> {duration(left)}
      </p>
    </div>
  );
}

export function Result({ match, station }: { match: MatchView; station: StationView }) {
  const { mirror, games } = usePlayer();
  const rest = restLeft(mirror.scene.value, station, useNow());
  const { title, score, why, gold, good } = verdict(mirror, match);
  const percent = match.results?.[0]?.percent ?? null;
  const own = match.players.includes(mirror.me);
  const again = t(own ? "match-play-again" : "match-have-a-go");
  const scene = mirror.scene.value;
  const racer = [...match.players, match.invited].find((id) => id !== mirror.me);
  const rival = own && racer && isHere(scene, racer) ? racer : null;
  const rematch = rival && matchOf(scene.room, rival)?.invited === mirror.me;
  return (
    <div class="card result stack" data-good={good || undefined}>
      <div class="stars">
        {percent === null ? (
          <Prop game={station.game} art={station.art} size={84} />
        ) : (
          times(STARS.length, (n) => (
            <Stamp
              key={n}
              drawing={cut(percent >= (STARS[n] ?? 0) ? GOLD : CREAM, star(24, 26, 22))}
              size={n === 1 ? 56 : 44}
            />
          ))
        )}
      </div>
      <h3>
        <bdi>{title}</bdi>
      </h3>
      {why && <p>{why}</p>}
      {score && <p>{score}</p>}
      {gold && (
        <p class={good ? "pill gold" : "pill"}>
          <Icon name="gold" size={16} /> {gold}
        </p>
      )}
      <div class="buttons">
        {rest > 0 ? (
          <button disabled aria-live="off">
            {t(own ? "match-play-again-in" : "match-have-a-go-in", { wait: duration(rest) })}
          </button>
        ) : (
          <ActButton action={playAt(station, { level: match.level, rival })}>{again}</ActButton>
        )}
        <button class="primary" onClick={() => games.close()}>
          {t("match-done")}
        </button>
      </div>
      {rival && (
        <p class="quiet rematch">
          {rematch && t("match-rematch", { rival: nameOf(mirror, rival) })}
        </p>
      )}
    </div>
  );
}
