import { mix } from "./palette";

/** `tint` multiplies every colour but those of lights; `lamps` runs from 0 (out) to 1 (lit). */
export interface Light {
  sky: string;
  haze: string;
  tint: string;
  lamps: number;
}

const NIGHT: Light = { sky: "#1e2347", haze: "#3d4273", tint: "#8c8cbe", lamps: 1 };
const DAWN: Light = { sky: "#b4abd0", haze: "#fbcfa8", tint: "#f4dad6", lamps: 0.3 };
const DUSK: Light = { sky: "#7d629b", haze: "#f4a568", tint: "#eabca8", lamps: 0.85 };
export const DAY: Light = { sky: "#a5d2d8", haze: "#e9f0d9", tint: "#ffffff", lamps: 0 };

const HOURS: [number, Light][] = [
  [4.5, NIGHT],
  [6, DAWN],
  [8, DAY],
  [17, DAY],
  [19, DUSK],
  [21, NIGHT],
];

export function lightAt(hour: number, indoors = false): Light {
  const next = HOURS.findIndex(([start]) => start > hour);
  const [from, a] = HOURS[next - 1] ?? [0, NIGHT];
  const [to, b] = next > 0 ? (HOURS[next] ?? [24, NIGHT]) : [24, NIGHT];
  const share = (hour - from) / (to - from);
  const lamps = a.lamps + (b.lamps - a.lamps) * share;
  return {
    sky: mix(a.sky, b.sky, share),
    haze: mix(a.haze, b.haze, share),
    tint: indoors ? mix(DAY.tint, "#dcbcae", lamps) : mix(a.tint, b.tint, share),
    lamps: indoors ? 0.35 + 0.65 * lamps : lamps,
  };
}

/** Scenery is repainted four times in a town hour, however often the clock ticks. */
export const quarter = (hour: number) => Math.floor((((hour % 24) + 24) % 24) * 4) / 4;
