import { times } from "../../util";
import { chance } from "../chance";
import { oval, star } from "../drawing";
import type { Light } from "../light";
import { mix, PAPER } from "../palette";

const cloud = (x: number, y: number) =>
  `M${x} ${y}c-4-14 12-20 22-14 6-18 36-18 42 0 14-4 26 4 22 14z`;
const STARS = times(88, (i) =>
  star(i * 10.5, chance(i, "star") * 330 - 200, 1.5 + chance(i) * 2.5, 4, 0.4),
).join("");

/** Bands of sky, with the sun or the moon where the hour puts it. */
export function Sky({ hour, light }: { hour: number; light: Light }) {
  const day = hour >= 5.5 && hour < 20;
  const journey = day ? (hour - 5.5) / 14.5 : ((hour + 4) % 24) / 9.5;
  const [x, y] = [170 + journey * 560, 110 - Math.sin(journey * Math.PI) ** 0.5 * 78];
  const dark = Math.max(0, light.lamps - 0.8) * 5;
  return (
    <g stroke="none">
      <path d="M-20-200H920V242H-20z" fill={light.sky} />
      {[1, 2, 3].map((band) => (
        <path
          key={band}
          d={`M-20 ${band * 42}q120 -22 240 0t240 0 240 0 240 0V242H-20z`}
          fill={mix(light.sky, light.haze, band / 3)}
        />
      ))}
      <path d={STARS} fill={PAPER} opacity={dark} />
      <path d={oval(x, y, 32)} fill={PAPER} opacity={day ? 0.3 : 0.08} />
      <path
        d={day ? oval(x, y, 21) : `M${x + 4} ${y - 19}a19 19 0 1 0 14 28 17 17 0 0 1-14-28z`}
        fill={day ? "#fbd873" : "#f8efcf"}
      />
      <path
        d={
          cloud(40, 40) +
          cloud(270, 54) +
          cloud(560, 36) +
          cloud(790, 22) +
          cloud(130, -90) +
          cloud(700, -120)
        }
        fill={mix(PAPER, light.haze, light.lamps)}
        opacity="0.85"
      />
    </g>
  );
}
