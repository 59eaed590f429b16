import type { MatchView, RoomView, StationView } from "../protocol";

export const ARCADE = "vgdl";

export const inArcade = ({ state }: MatchView): boolean => state.game === ARCADE;

export const wantsRival = (match: MatchView): boolean =>
  match.status === "waiting" && !inArcade(match);

/** An arcade game has not until its first tick. */
export const hasBegun = (match: MatchView): boolean =>
  match.status !== "waiting" && !(inArcade(match) && match.moves === 0);

interface Choices {
  level?: string | null;
  rival?: string | null;
}

/** The action that begins a game. A person is given time to read an arcade game's aim. */
export const playAt = (station: StationView, choices: Choices = {}) => ({
  type: "play",
  station: station.id,
  ...choices,
  wait_for_key: station.game === ARCADE,
});

/** An arcade game's ticks leave out what does not change, which the match as last seen has. */
export function completed(match: MatchView, known: MatchView[] = []): MatchView {
  const before = inArcade(match) && known.find(({ id }) => id === match.id);
  return before ? { ...match, state: { ...before.state, ...match.state } } : match;
}

export const matchOf = (room: RoomView, agent: string): MatchView | undefined =>
  room.matches?.find(({ players }) => players.includes(agent));

export const stationOf = (room: RoomView, match: MatchView): StationView | undefined =>
  room.stations?.find(({ id }) => id === match.station);
