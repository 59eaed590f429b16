import { useEffect, useState } from "preact/hooks";
import { Spectate } from "../games/Spectate";
import { ARCADE } from "../mirror/matches";
import { useQuery } from "./api";
import { moment, pinned } from "./place";
import type { Replies } from "./replies";
import { refreshes, useEvery, useShownWorld } from "./state";
import "./board.css";

const LOOK_MS = 250;
const MOVE_MS = 700;

interface Props {
  id: string;
  logged: Replies["board"] | null | undefined;
  /** Whether a match that has yet to end is shown as it stands now. */
  now: boolean;
}

/** The log has a match's moves once it has ended. Until then only its server has them. */
function Board({ id, logged, now }: Props) {
  const { world } = useShownWorld();
  const [looks, setLooks] = useState(0);
  const following = world.live && now && logged?.match === null;
  useEvery(following ? LOOK_MS : null, () => setLooks((count) => count + 1));
  const live = useQuery("playing", following ? { id } : null, looks);
  const match = logged?.match ?? (following ? live?.match : null);
  function whyNoBoard(): string {
    if (logged === null) return "This game cannot be shown.";
    if (!logged || following) return "Setting up the board…";
    return world.live
      ? "This game is still being played. Go back to now to watch it."
      : "The record stops before this game ended, and has none of its moves.";
  }
  return (
    <div class="board">
      {logged && match ? (
        <Spectate match={match} station={logged.station} named={(who) => logged.names[who]} />
      ) : (
        <p class="empty">{whyNoBoard()}</p>
      )}
    </div>
  );
}

/** A match as it stood at the timeline's moment. */
export function BoardAtMoment({ id }: { id: string }) {
  const { town } = useShownWorld();
  const logged = useQuery("board", { id, ...moment.value }, town.last_step);
  return <Board id={id} logged={logged} now={!pinned.value} />;
}

/** A match with a timeline of its own, once it has ended. */
export function Game({ id }: { id: string }) {
  const [move, setMove] = useState<number | null>(null);
  const [playing, setPlaying] = useState(false);
  const [ended, setEnded] = useState(false);
  const at = move === null ? moment.value : { move };
  const logged = useQuery("board", { id, ...at }, ended ? 0 : refreshes.value);
  const [made, last] = [move ?? logged?.match?.moves ?? 0, logged?.moves ?? 0];
  const pace = logged?.station.game === ARCADE ? logged.station.seconds * 1000 : MOVE_MS;
  useEvery(playing ? pace : null, () => setMove((before) => Math.min((before ?? 0) + 1, last)));
  useEffect(() => setEnded(!!logged?.match), [logged]);
  useEffect(() => setPlaying(playing && made < last), [made]);

  function show(wanted: number, play = false): void {
    setMove(wanted);
    setPlaying(play);
  }

  return (
    <>
      <Board id={id} logged={logged} now />
      {last > 0 && (
        <div class="controls moves">
          <button
            data-repeats
            aria-label="Back one move"
            disabled={made === 0}
            onClick={() => show(made - 1)}
          >
            ‹
          </button>
          <button
            class="primary"
            onClick={() => (playing ? show(made) : show(made < last ? made : 0, true))}
          >
            {playing ? "Stop" : made < last ? "Play" : "Replay"}
          </button>
          <button
            data-repeats
            aria-label="Next move"
            disabled={made >= last}
            onClick={() => show(made + 1)}
          >
            ›
          </button>
          <input
            type="range"
            aria-label="Move"
            max={last}
            value={made}
            onInput={(event) => show(event.currentTarget.valueAsNumber)}
          />
          <span class="faint">
            Move {made} of {last}
          </span>
        </div>
      )}
    </>
  );
}
