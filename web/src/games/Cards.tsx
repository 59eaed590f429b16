import { Icon, Prop } from "../art";
import { times } from "../art/chance";
import { CREAM, GOLD } from "../art/palette";
import { cut, Stamp, star } from "../art/paper";
import type { MatchView, StationView } from "../protocol";
import { restLeft } from "../state/games";
import { ActButton } from "../ui/actions/ActButton";
import { useNow, usePlayer } from "../ui/hooks";
import { racers, verdict } from "../words/games";
import { duration } from "../words/time";

/** The share of par at which each star is lit. */
const STARS = [1, 50, 100];

export function Onlooker({ match }: { match: MatchView }) {
  const { mirror } = usePlayer();
  return (
    <p class="onlooker">
      <Icon name="eye" size={16} /> Watching <bdi class="person">{racers(mirror, match)}</bdi>
    </p>
  );
}

export function Waiting({ match }: { match: MatchView }) {
  const left = match.deadline - useNow();
  return (
    <div class="card stack">
      <h3>Waiting for a rival…</h3>
      <p>
        Anybody here can take you on.{match.prize > 0 && " If nobody does, you keep your stake."}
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
  const again = match.players.includes(mirror.me) ? "Play again" : "Have a go";
  return (
    <div class="card result stack" data-good={good || undefined}>
      <div class="stars">
        {percent === null ? (
          <Prop game={station.game} size={84} />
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
            {again} in {duration(rest)}
          </button>
        ) : (
          <ActButton action={{ type: "play", station: station.id, level: match.level }}>
            {again}
          </ActButton>
        )}
        <button class="primary" onClick={() => games.show(null)}>
          Done
        </button>
      </div>
    </div>
  );
}
