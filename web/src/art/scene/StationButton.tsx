import type { MatchView, StationView } from "../../protocol";
import { t } from "../../words/catalogue";
import { Icon } from "../Icon";
import { Prop } from "../stations/Prop";
import { type Choosable, placed } from "./Occupants";

interface Props extends Choosable {
  station: StationView;
  matches: MatchView[];
}

/** A station, with a flag that says what it offers just now. */
export function StationButton({ station, matches, spot, choice }: Props) {
  const here = matches.filter((match) => match.station === station.id);
  const waiting =
    station.players > 1 && here.some(({ status, invited }) => status === "waiting" && !invited);
  return (
    <button
      type="button"
      class="art-button art-item art-station"
      style={{ ...placed(spot), zIndex: Math.round(spot.y) }}
      {...choice}
      data-highlight={waiting || choice["data-highlight"]}
    >
      <Prop game={station.game} art={station.art} />
      <span class="art-tag">{station.name}</span>
      <span class="art-flag" aria-hidden="true">
        <Icon name={here.length && !waiting ? "eye" : "play"} size={12} />
        {t(waiting ? "art-rival-wanted" : here.length ? "art-watch-or-play" : "art-play")}
      </span>
    </button>
  );
}
