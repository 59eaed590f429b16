import type { MatchView, StationView } from "../../protocol";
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
      <Prop game={station.game} />
      <span class="art-tag">{station.name}</span>
      <span class="art-flag" aria-hidden="true">
        <Icon name={here.length && !waiting ? "eye" : "play"} size={12} />
        {waiting ? "Rival wanted!" : here.length ? "Watch or play" : "Play"}
      </span>
    </button>
  );
}
