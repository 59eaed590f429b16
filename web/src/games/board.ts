// What a board is given. A new game needs one such component, and a line in `boards.ts`.

import type { ReadonlySignal } from "@preact/signals";
import type { MatchView, Named, Pattern, StationView } from "../protocol";

export interface Controls {
  /** Whether a move would be taken now: it is the player's turn, and none is on its way. */
  ready: boolean;
  /** `automatic` is for `useLastMoment`. */
  send: (move: string, automatic?: boolean) => void;
  /** When the board must move for the player, by `Date.now`. Null while the clock stands. */
  due: number | null;
}

export interface BoardProps<State> {
  /** The game's own `state()`. */
  state: State;
  /** How many moves have been made. */
  number: number;
  legal: string[];
  seats: { id: string; named?: Named }[];
  /** The viewer's seat, or -1. */
  mine: number;
  /** The share of this move's time that has gone, from 0 to 1. */
  used: ReadonlySignal<number>;
  /** Null for somebody watching. */
  controls: Controls | null;
}

/** What the panel of a match is given, and hands on to a turn-based or an arcade game. */
export interface MatchProps {
  match: MatchView;
  station: StationView;
  /** What the followed quest asks for. */
  goal?: Pattern;
  online: boolean;
}
