import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { figure } from "../art/people/figure";
import { ARCADE } from "../mirror/matches";
import type { MatchView, Named, StationView } from "../protocol";
import { capital, listed } from "../words/catalogue";
import { looksOf } from "./arcade/looks";
import { Screen } from "./arcade/Screen";
import type { ArcadeState } from "./arcade/state";
import { boardFor } from "./boards";
import "./match.css";
import "./boards.css";
import "./arcade/arcade.css";

interface Props {
  match: MatchView;
  station: StationView;
  named: (id: string) => Named | undefined;
}

const NO_TIME_USED = signal(0);

/** A match to look at, with no clock and no controls. It needs no player, and fills its parent. */
export function Spectate({ match, station, named }: Props) {
  const nameOf = (id: string) => named(id)?.name ?? "Somebody";
  const { results = [], players, state, par } = match;
  const standing = {
    waiting: "Waiting to begin.",
    playing:
      station.players > 1 || typeof state.score !== "number"
        ? ""
        : `Score ${state.score}${par === null ? "" : ` of par ${par}`}.`,
    over:
      results.map((r) => `${nameOf(r.agent)} ${r.outcome}, scoring ${r.score}.`).join(" ") ||
      "Called off.",
  }[match.status];
  const Board = boardFor(station.game);
  return (
    <section class="match spectated" aria-label={capital(station.name)}>
      <div class="row title">
        <h2 class="grow">
          {capital(station.name)} <small>{match.level}</small>
        </h2>
        <bdi>{listed(players.map(nameOf))}</bdi>
      </div>
      <p class="standing">{`${standing} ${match.cause ?? ""}`}</p>
      {station.game === ARCADE ? (
        <ArcadeScreen {...{ match, station, named }} />
      ) : (
        <Board
          state={state}
          number={match.moves}
          legal={[]}
          seats={players.map((id) => ({ id, named: named(id) }))}
          mine={-1}
          used={NO_TIME_USED}
          controls={null}
        />
      )}
    </section>
  );
}

function ArcadeScreen({ match, station, named }: Props) {
  const { stage, now } = match.state as unknown as ArcadeState;
  const [player = ""] = match.players;
  const looks = useMemo(() => looksOf(stage?.types ?? [], figure(player, named(player))), [!stage]);
  if (!stage || !now) return <div class="field arcade-screen" />;
  return <Screen {...{ stage, now, looks }} tickSeconds={station.seconds} pointer={null} />;
}
