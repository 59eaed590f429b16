import { addressOf, isPlain, ownPicture } from "./theme";
import "./art.css";

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const BUBBLE = "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";

const STROKES = {
  quest:
    "M7 3h11a3 3 0 0 1 3 3v1h-4M7 3a2 2 0 0 0-2 2v12M17 5v13a3 3 0 0 1-3 3H5a2 2 0 0 1-2-2v-2h10v1a3 3 0 0 0 1 3M9 8h4M9 12h4",
  journal: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  talk: `${BUBBLE}M8 10.5h.1M12 10.5h.1M16 10.5h.1`,
  bag: "M9 8C5 11 4 14 4 17c0 3 3 4 8 4s8-1 8-4c0-3-1-6-5-9zL7 3l5 1 5-1-2 5",
  gold: `${ring(12, 12, 9)}M8 15V9l2.5 2.5L12 8l1.5 3.5L16 9v6z`,
  rank: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  clock: `${ring(12, 12, 9)}M12 7v5l3 2`,
  trade: "M4 8h15l-4-4M20 16H5l4 4",
  ask: `${ring(12, 12, 9)}M9 9.5c0-3.5 6-3.5 6 0 0 2-3 2-3 4M12 17h.1`,
  tell: `${BUBBLE}M8 8.5h8M8 12.5h5`,
  search: `${ring(10.5, 10.5, 6.5)}M15.5 15.5L21 21`,
  close: "M6 6l12 12M18 6L6 18",
  mute: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
  flag: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  check: "M4 13l5 5L20 6",
  warning: "M12 3l10 17H2zM12 10v4M12 17h.1",
  play: "M7 4l13 8-13 8z",
  left: "M20 12H4l7-7M4 12l7 7",
  right: "M4 12h16l-7-7M20 12l-7 7",
  up: "M12 20V4l-7 7M12 4l7 7",
  down: "M12 4v16l-7-7M12 20l7-7",
  turn: "M20 13a8 8 0 1 1-3-7l3 3V3M20 9h-6",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  scales: "M12 4v16M7 20h10M5 7h14M5 7l-3 7c1 2 5 2 6 0zM19 7l-3 7c1 2 5 2 6 0z",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${ring(12, 12, 3)}`,
};

export type IconName = keyof typeof STROKES;

/** In place of the scroll, the sack and the crowned coin. */
const PLAIN: Partial<typeof STROKES> = {
  quest: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  bag: "M3 8h18v12H3zM9 8V4h6v4M3 13h18",
  gold: ring(12, 12, 9) + ring(12, 12, 4),
};

/** A line icon in the colour of the text around it. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }) {
  const own = name === "gold" && ownPicture("money");
  return (
    <svg class="art-icon" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      {own ? (
        <image href={addressOf(own)} width="24" height="24" />
      ) : (
        <path d={(isPlain() && PLAIN[name]) || STROKES[name]} />
      )}
    </svg>
  );
}
