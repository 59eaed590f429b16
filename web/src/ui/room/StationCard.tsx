import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { Prop } from "../../art/stations/Prop";
import { ARCADE, playAt, stationOf, wantsRival } from "../../mirror/matches";
import { others, restLeft } from "../../mirror/mirror";
import type { MatchView, StationView } from "../../protocol";
import { useNow, usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { racers } from "../../words/games";
import { capital, money, rich, t } from "../../words/catalogue";
import { word } from "../../words/facts";
import { nameOf } from "../../words/names";
import { duration } from "../../words/time";
import { Caller } from "./Caller";
import "./station-card.css";

export function StationHead({ station }: { station: StationView }) {
  return (
    <>
      <Prop game={station.game} art={station.art} size={60} />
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
                {rich("page-room-playing", {
                  names: <bdi class="person">{racers(mirror, match)}</bdi>,
                  count: match.players.length,
                })}
              </p>
              <Watch match={match} />
            </div>
          ),
      )}
      {arcade ? (
        <p class="quiet">{t("page-room-arcade-terms", { gold: levels[0]?.wage ?? 0 })}</p>
      ) : (
        <p class="quiet">
          {levels.length
            ? t("page-room-wage-terms")
            : stake > 0 && t("page-room-stake-terms", { gold: stake })}{" "}
          {t("page-room-move-time", { seconds })}
        </p>
      )}
      {rest > 0 ? (
        <p class="prompt">
          <Icon name="clock" size={16} /> {t("page-room-resting", { wait: duration(rest) })}
        </p>
      ) : station.players > 1 ? (
        <RaceOffer station={station} waiting={matches.filter(wantsRival)} />
      ) : (
        <div class="buttons levels">
          {levels.map(({ name, wage }, at) =>
            arcade ? (
              <ActButton
                key={name}
                label={t("page-room-play-level", { level: word("level", name) })}
                action={playAt(station, { level: name })}
              >
                {capital(word("level", name))}
              </ActButton>
            ) : (
              <ActButton key={name} primary={!at} action={playAt(station, { level: name })}>
                {t(levels.length > 1 ? "page-room-play-level" : "page-room-play", {
                  level: word("level", name),
                })}{" "}
                <small>{money(wage)}</small>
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
        {t("page-room-rival")}
        <select value={rival} onChange={({ currentTarget }) => setRival(currentTarget.value)}>
          <option value="">{t("page-room-any-rival")}</option>
          {[...people].map((id) => (
            <option key={id} value={id}>
              {nameOf(mirror, id)}
            </option>
          ))}
        </select>
      </label>
      <ActButton primary action={playAt(station, { rival: rival || null })}>
        {t("page-room-play")}{" "}
        <small>{joins ? t("page-room-rival-waits") : t("page-room-wait-for-rival")}</small>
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
      <Icon name="eye" size={18} /> {t("page-room-watch")}
    </button>
  );
}

/** Somebody in the room who is waiting for a rival. */
export function Challenger({ match }: { match: MatchView }) {
  const { mirror } = usePlayer();
  const station = stationOf(mirror.scene.value.room, match);
  const [id = ""] = match.players;
  if (!station || !mayJoin(match, mirror.me)) return null;
  const wants = match.invited ? "page-room-challenges" : "page-room-wants-rival";
  return (
    <Caller id={id} wants={wants} given={{ game: station.name, stake: station.stake }}>
      <ActButton primary action={playAt(station, { rival: id })}>
        {t("page-room-take-on")}
      </ActButton>
    </Caller>
  );
}
