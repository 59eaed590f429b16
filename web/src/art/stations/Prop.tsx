import { useMemo } from "preact/hooks";
import { paint, picture } from "../drawing";
import { PLAIN_STATION } from "../plain";
import { isPlain } from "../theme";
import { propOf } from "./props";

/** The picture of a game's station. Without a `size`, its width, it fills what holds it. */
export function Prop({ game, art, size }: { game: string; art?: string; size?: number }) {
  const drawn = isPlain() ? PLAIN_STATION : propOf(game);
  return useMemo(
    () => (
      <svg class="art" viewBox="0 0 96 72" width={size} aria-hidden="true">
        {paint(art ? picture(art, 96, 72, "xMidYMax meet") : drawn)}
      </svg>
    ),
    [drawn, art, size],
  );
}

/** A station's id among those of people and items, for selecting and seating it. */
export const stationKey = (id: string): string => `station:${id}`;
