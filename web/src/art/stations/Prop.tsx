import { useMemo } from "preact/hooks";
import { paint } from "../drawing";
import { propOf } from "./props";

/** The picture of a game's station. Without a `size`, its width, it fills what holds it. */
export function Prop({ game, size }: { game: string; size?: number }) {
  return useMemo(
    () => (
      <svg class="art" viewBox="0 0 96 72" width={size} aria-hidden="true">
        {paint(propOf(game))}
      </svg>
    ),
    [game, size],
  );
}

/** A station's id among those of people and items, for selecting and seating it. */
export const stationKey = (id: string): string => `station:${id}`;
