import { useMemo } from "preact/hooks";
import { bricks, clockTower, distance, house } from "./backdrops/buildings";
import { Sky } from "./backdrops/Sky";
import { barge, bunting, canal, lampPost, tree } from "./backdrops/street";
import { at, box, cut, type Drawing, paint } from "./drawing";
import { lightAt } from "./light";
import { BRICK, COPPER, CREAM, MOSS, PARCHMENT, ROSE, SAGE, SKY, STONE, TEAL } from "./palette";
import { addressOf, artIsKnown, isPlain, ownPicture } from "./theme";

const DUSK = 18.5;

const town = (): Drawing => [
  distance(),
  at(0, 72, 0.7, [
    house(-10, 104, 140, ROSE),
    house(92, 100, 180, CREAM),
    house(190, 106, 142, SAGE),
    tree(346, 242, 0.85),
    house(394, 100, 178, BRICK),
    house(492, 104, 138, PARCHMENT),
    house(690, 100, 142, SKY),
    house(788, 104, 182, COPPER),
    house(890, 100, 138, CREAM),
    tree(1036, 242, 0.8, MOSS, false),
    house(1082, 102, 176, BRICK),
    house(1182, 110, 140, SAGE),
    clockTower(643, DUSK, 1.28),
    bunting(400, 110, 200),
    bunting(688, 110, 200),
    [290, 580, 706, 1000].map(lampPost),
  ]),
  cut(STONE, box(-20, 240, 940, 14)),
  bricks(0, 243, 900, 8, STONE),
  canal(254, 70),
  cut(TEAL, "M370 284v-40h160v40z"),
  cut(STONE, "M340 286v-42q110-44 220 0v42h-50c-10-52-110-52-120 0z"),
  barge(220, 290, 0.62),
  barge(720, 286, 0.46),
];

/** A wide banner, which fills its container and is cropped to do so. */
export function Skyline() {
  const own = ownPicture("banner");
  if (own) return <img class="art-skyline" src={addressOf(own)} alt="" />;
  return artIsKnown() && !isPlain() ? <TownAtDusk /> : null;
}

function TownAtDusk() {
  return useMemo(() => {
    const light = lightAt(DUSK);
    return (
      <svg
        class="art art-skyline"
        viewBox="0 -200 900 500"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
      >
        <Sky hour={DUSK} light={light} />
        {paint(town(), light, true)}
      </svg>
    );
  }, []);
}
