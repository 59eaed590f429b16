import { t } from "../words/catalogue";
import { ownWords } from "../words/games";
import { spaced } from "../words/names";
import type { BoardProps } from "./board";
import { useLastMoment } from "./hooks";

/** A list of strings is most likely a board, drawn row by row. */
function written(value: unknown): string {
  if (typeof value === "string") return value;
  const rows = Array.isArray(value) && value.every((row) => typeof row === "string");
  return rows ? value.join("\n") : JSON.stringify(value);
}

/** Any game that has no board of its own: its state as text, and a button for each move. */
export function TextBoard({ state, legal, controls }: BoardProps<Record<string, unknown>>) {
  useLastMoment(controls, () => legal[0]);
  const parts = Object.entries(state).filter(([key]) => key !== "game" && key !== "score");
  return (
    <div class="field plain" role="group" aria-label={t("board-plain")} tabIndex={0}>
      <dl>
        {parts.map(([key, value]) => (
          <div key={key}>
            <dt class="eyebrow">{ownWords("board-part", key) ?? spaced(key)}</dt>
            <dd>{written(value)}</dd>
          </div>
        ))}
      </dl>
      {controls && (
        <div class="buttons" role="group" aria-label={t("board-moves")} data-repeats>
          {legal.map((move) => (
            <button key={move} onClick={() => controls.ready && controls.send(move)}>
              {ownWords("board-move", move) ?? move}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
