import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { Prop } from "../../art/stations/Prop";
import { ARCADE, playAt, stationOf, wantsRival } from "../../mirror/matches";
import { others, restLeft } from "../../mirror/mirror";
import type { MatchView, StationView } from "../../protocol";
import { useNow, usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { racers } from "../../words/games";
import { capital } from "../../words/catalogue";
import { nameOf } from "../../words/names";
import { duration } from "../../words/time";
import { Caller } from "./Caller";
import "./station-card.css";

export function StationHead({ station }: { station: StationView }) {
  return (
    <>
      <Prop game={station.game} size={60} />
      <div class="grow">
        <h3>{capital(station.name)}</h3>
        <p class="quiet">{station.description}</p>
      </div>
    </>
  );
}

/** What a station pays, the ways to begin, and who is at it now. */
export function StationOffer({ station }: { station: StationView }) {
  const { mirror } = usePlayer();
  const scene = mirror.scene.value;
  const rest = restLeft(scene, station, useNow());
  const matches = scene.room.matches?.filter((match) => match.station === station.id) ?? [];
  const { levels, stake, seconds } = station;
  const arcade = station.game === ARCADE;
  return (
    <>
      {matches.map(
        (match) =>
          match.status === "playing" && (
            <div key={match.id} class="row">
              <p class="grow">
                <bdi class="person">{racers(mirror, match)}</bdi>{" "}
                {match.players.length > 1 ? "are" : "is"} playing.
              </p>
              <Watch match={match} />
            </div>
          ),
      )}
      {arcade ? (
        <p class="quiet">Pick a game. A win pays {levels[0]?.wage} gold.</p>
      ) : (
        <p class="quiet">
          {levels.length
            ? "Reach par for the whole wage, or earn a share of it. "
            : stake > 0 && `Each puts up ${stake} gold, and the winner takes both. `}
          {seconds}&nbsp;s a move.
        </p>
      )}
      {rest > 0 ? (
        <p class="prompt">
          <Icon name="clock" size={16} /> Catch your breath: ready again in {duration(rest)}.
        </p>
      ) : station.players > 1 ? (
        <RaceOffer station={station} waiting={matches.filter(wantsRival)} />
      ) : (
        <div class="buttons levels">
          {levels.map(({ name, wage }, at) =>
            arcade ? (
              <ActButton
                key={name}
                label={`Play ${name}`}
                action={playAt(station, { level: name })}
              >
                {capital(name)}
              </ActButton>
            ) : (
              <ActButton key={name} primary={!at} action={playAt(station, { level: name })}>
                Play {levels.length > 1 && name} <small>{wage} gold</small>
              </ActButton>
            ),
          )}
        </div>
      )}
    </>
  );
}

/** A list, since a button for each person would move as people come and go. */
function RaceOffer({ station, waiting }: { station: StationView; waiting: MatchView[] }) {
  const { mirror } = usePlayer();
  const [rival, setRival] = useState("");
  const people = new Set([...others(mirror.scene.value), rival].filter(Boolean));
  const joins = waiting.some(
    (match) => mayJoin(match, mirror.me) && (!rival || match.players.includes(rival)),
  );
  return (
    <div class="buttons levels race-offer">
      <label>
        Rival
        <select value={rival} onChange={({ currentTarget }) => setRival(currentTarget.value)}>
          <option value="">Anybody</option>
          {[...people].map((id) => (
            <option key={id} value={id}>
              {nameOf(mirror, id)}
            </option>
          ))}
        </select>
      </label>
      <ActButton primary action={playAt(station, { rival: rival || null })}>
        Play <small>{joins ? "a rival is waiting" : "and wait for them"}</small>
      </ActButton>
    </div>
  );
}

const mayJoin = ({ invited }: MatchView, agent: string) => !invited || invited === agent;

export function Watch({ match }: { match: MatchView }) {
  const { games } = usePlayer();
  if (games.own()) return null;
  return (
    <button onClick={() => games.watch(match.id)}>
      <Icon name="eye" size={18} /> Watch
    </button>
  );
}

/** Somebody in the room who is waiting for a rival. */
export function Challenger({ match }: { match: MatchView }) {
  const { mirror } = usePlayer();
  const station = stationOf(mirror.scene.value.room, match);
  const [id = ""] = match.players;
  if (!station || !mayJoin(match, mirror.me)) return null;
  const wants = match.invited ? "challenges you" : "wants a rival";
  const stake = station.stake > 0 ? `, for ${station.stake} gold` : "";
  return (
    <Caller id={id} wants={`${wants} at ${station.name}${stake}.`}>
      <ActButton primary action={playAt(station, { rival: id })}>
        Take them on
      </ActButton>
    </Caller>
  );
}
