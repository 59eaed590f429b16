import { useId, useMemo } from "preact/hooks";
import type { PlaceView } from "../../protocol";
import { clamp, entry } from "../../util";
import { pick } from "../chance";
import { type Drawing, paint } from "../drawing";
import { lightAt, quarter } from "../light";
import { CREAM, ROSE, SAGE, SKY } from "../palette";
import { plainRoom } from "../plain";
import { addressOf, isPlain } from "../theme";
import { ground, type Paving } from "./ground";
import { cellar, mansion, parlour, watchHouse } from "./halls";
import { cafe, cardRoom, inn, loft, tavern } from "./inns";
import { alley, docks, gatehouse, market, orchard, street, weavers } from "./outdoors";
import { Sky } from "./Sky";

type Setting = [
  draw: (room: string, hour: number) => Drawing,
  paving: Paving,
  floor: string,
  indoors?: true,
];

const STREET: Setting = [street, "cobbles", "#d6c5a5"];
const PARLOUR: Setting = [
  (id) => parlour(pick([CREAM, SAGE, ROSE, SKY], id)),
  "boards",
  "#c79e6e",
  true,
];

const BACKDROPS: Record<string, Setting> = {
  market: [market, "cobbles", "#dcc9a4"],
  weavers: [weavers, "cobbles", "#d9bfa8"],
  orchard: [orchard, "grass", "#9dba72"],
  docks: [docks, "boards", "#bfa07a"],
  gatehouse: [gatehouse, "cobbles", "#cfc2a8"],
  alley: [alley, "cobbles", "#b5aca6"],
  street: STREET,
  cafe: [cafe, "tiles", "#ead7b4", true],
  inn: [inn, "boards", "#cfa878", true],
  tavern: [tavern, "boards", "#b98a5c", true],
  card_room: [cardRoom, "boards", "#9a7254", true],
  loft: [loft, "boards", "#c49a68", true],
  watch_house: [watchHouse, "tiles", "#bdb8ad", true],
  cellar: [cellar, "cobbles", "#a89a98", true],
  mansion: [mansion, "tiles", "#eee4d0", true],
  parlour: PARLOUR,
};

interface Props {
  room: PlaceView;
  hour: number;
  /** In pixels. The `horizon` is how far down the ground begins. */
  layout: { width: number; height: number; horizon: number };
}

export const Backdrop = (props: Props) =>
  props.room.art ? <OwnBackdrop file={props.room.art} {...props} /> : <DrawnBackdrop {...props} />;

/** The picture's middle is put on the horizon. Its floor is stretched if a crowd needs more. */
function OwnBackdrop({ file, layout: { width, height, horizon } }: Props & { file: string }) {
  const scale = Math.max(width / 900, horizon / 300);
  const half = 300 * scale;
  const box = { top: `${horizon - half}px`, width: `${3 * half}px`, height: `${2 * half}px` };
  const floor = { clipPath: "inset(50% 0 0)", scale: `1 ${(height - horizon) / half}` };
  return (
    <div class="art-backdrop">
      <img src={addressOf(file)} alt="" style={box} />
      {height - horizon > half && <img src={addressOf(file)} alt="" style={{ ...box, ...floor }} />}
    </div>
  );
}

function DrawnBackdrop({ room, hour, layout: { width, height, horizon } }: Props) {
  const usual = isPlain() ? null : room.private ? PARLOUR : STREET;
  const setting = entry(BACKDROPS, room.scene) ?? usual;
  const id = useId();
  // A narrow page shows the middle of the canvas, and a low one adds its reflection at each side.
  const full = Math.max(0.6, width / 900);
  const scale = clamp((horizon - 8) / 240, Math.max(0.6, width / 1200), full);
  const [time, top] = [quarter(hour), 240 - horizon / scale];
  const bottom = Math.ceil((top + height / scale) / 200) * 200;
  const drawn = useMemo(() => {
    if (!setting) return <g>{paint(plainRoom(room.id, bottom))}</g>;
    const [draw, paving, floor, indoors] = setting;
    const light = lightAt(time, indoors);
    return (
      <g>
        {!indoors && <Sky hour={time} light={light} />}
        {paint([ground(paving, floor, bottom), draw(room.id, time)], light, true)}
      </g>
    );
  }, [setting, room.id, time, bottom]);
  const frame = [450 - width / scale / 2, top, width / scale, height / scale];
  return (
    <svg
      class="art art-backdrop"
      viewBox={frame.join(" ")}
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      {width / scale > 901 &&
        [1, 1799].map((x) => <use key={x} href={`#${id}`} transform={`matrix(-1 0 0 1 ${x} 0)`} />)}
      <svg
        id={id}
        y="-200"
        width="900"
        height={bottom + 200}
        viewBox={`0 -200 900 ${bottom + 200}`}
      >
        {drawn}
      </svg>
    </svg>
  );
}
