import { useMemo } from "preact/hooks";
import { entry, times } from "../../util";
import { t } from "../../words/catalogue";
import { chance } from "../chance";
import { at, cut, type Drawing, flat, line, oval, paint, picture, Stamp, star } from "../drawing";
import { useSize } from "../hooks";
import { Icon } from "../Icon";
import { BRICK, CREAM, INK, lighter, OAK, PAPER, PINE, SAGE, WATER, WOOD } from "../palette";
import { plainLandmark } from "../plain";
import { longestWord } from "../scene/Signs";
import { Prop } from "../stations/Prop";
import { addressOf, isPlain, ownPicture } from "../theme";
import type { TownMapProps } from "../types";
import { chart, type Chart, type Site } from "./chart";
import { COTTAGE, LANDMARKS } from "./landmarks";
import "./map.css";

const QUESTION = line("M19 25c0-7 11-7 11 0 0 4-5.5 4-5.5 8M24.5 38v.3", "#8c7f78", 2.6);
const MIST = [
  flat(PAPER, "M10 42C-2 42-1 27 8 26 6 12 24 7 30 17c10-4 17 4 13 12 8 4 4 13-4 13z"),
  QUESTION,
];
const UNKNOWN = [flat(PAPER, oval(24.5, 29, 15)), QUESTION];

const SCENERY = [
  [line("M0 0v7", WOOD, 1.5), flat(SAGE, oval(0, -4, 6.5) + oval(9, 2, 4.5))],
  [flat(PINE, "M-6 6v-8H6v8z", 0.7), flat(lighter(BRICK, 0.4), "M-9-2l5-7h8l5 7z")],
  line("M-5 4l-2-5M0 4v-7M5 4l2-5", SAGE, 1.5),
];

const LIFT = 12;

/** A lane between two landmarks, with a bend of its own. */
function lane([a, b]: [Site, Site]): string {
  const bend = (chance(...[a.id, b.id].sort()) - 0.5) * (a.id < b.id ? 0.3 : -0.3);
  const [x, y] = [(a.x + b.x) / 2 + (b.y - a.y) * bend, (a.y + b.y) / 2 - (b.x - a.x) * bend];
  return `M${a.x} ${a.y - LIFT}Q${x} ${y - LIFT} ${b.x} ${b.y - LIFT}`;
}

function land({ sites, roads, height, across }: Chart, width: number): Drawing {
  const explored = sites.filter((site) => site.explored);
  const paved = roads
    .filter(([, b]) => b.explored)
    .map(lane)
    .join("");
  if (ownPicture("map") || isPlain()) return [line(paved, INK, 8), line(paved, PAPER, 4.5)];
  const nearest = (among: Site[], x: number, y: number) =>
    Math.min(...among.map((site) => Math.hypot(site.x - x, site.y - y)));
  const corner = [
    [width - 30, 34],
    [30, 34],
    [width - 30, height - 30],
    [30, height - 30],
  ].find(([x = 0, y = 0]) => nearest(sites, x, y) > across);
  const scenery = times(Math.floor((width * height) / 1900), (i) => {
    const [x, y] = [16 + chance(i, "x") * (width - 32), 18 + chance(i, "y") * (height - 36)];
    const fits = nearest(sites, x, y) > across * 0.62 && nearest(explored, x, y) < across * 1.25;
    return fits && at(x, y, SCENERY[i % 3] ?? false);
  });
  return [
    flat(
      "#dfe0b4",
      explored.map(({ x, y }) => oval(x, y - 4, across * 0.86, across * 0.72)).join(""),
      0.8,
    ),
    scenery,
    explored
      .filter(({ scene }) => scene === "docks")
      .map(({ x, y }) => {
        const canal = `M${x - 30} ${height + 9}Q${x - 34} ${y} ${x + 10} ${y}T${(x + width) / 2} ${y + 26}T${width + 20} ${y + 44}`;
        return [line(canal, WATER, 17), line(canal, lighter(WATER, 0.55), 14)];
      }),
    line(paved, WOOD, 8),
    line(paved, PAPER, 5.5),
    !!corner &&
      at(corner[0] ?? 0, corner[1] ?? 0, 0.7, [
        line(oval(0, 0, 17), OAK),
        cut(CREAM, star(0, 0, 26, 4, 0.26)),
        cut(BRICK, "M0-26l5 21-5 5-5-5z"),
      ]),
  ];
}

function landmarkOf({ id, scene, landmark, explored }: Site): Drawing {
  if (!explored) return isPlain() ? UNKNOWN : MIST;
  if (landmark) return picture(landmark);
  return entry(LANDMARKS, scene) ?? (isPlain() ? plainLandmark(id) : COTTAGE);
}

/** The town as far as it is known, with a button for each room. */
export function TownMap(props: TownMapProps) {
  const { places, here, route = [], goal, badges = {}, verb, onPick } = props;
  const { ref, width } = useSize(330);
  const drawn = useMemo(() => chart(places, width), [places, width]);
  const ground = useMemo(() => <g>{paint(land(drawn, width))}</g>, [drawn]);
  const { sites, roads, height, across, down } = drawn;
  const backdrop = ownPicture("map");
  const landmarks = sites.map(landmarkOf);
  const steps = route[0] === here ? route : [here, ...route];
  const travelled = ([a, b]: [Site, Site]) =>
    steps.some((id, i) => id === a.id && [steps[i - 1], steps[i + 1]].includes(b.id));
  const stationsIn = (id: string) => places.find((place) => place.id === id)?.stations ?? [];
  const style = { height: `${height}px`, "--across": `${across}px`, "--down": `${down}px` };
  return (
    <div ref={ref} class="art-map" style={style} data-wide={across > 64 || undefined}>
      {backdrop && <img src={addressOf(backdrop)} alt="" />}
      <svg class="art" width={width} height={height} aria-hidden="true">
        {ground}
        <path
          class="art-trail"
          d={roads
            .filter(([, b]) => !b.explored)
            .map(lane)
            .join("")}
        />
        <path class="art-route" d={roads.filter(travelled).map(lane).join("")} />
      </svg>
      {sites.map(({ id, name, explored, locked, x, y }, n) => (
        <button
          key={id}
          type="button"
          class="art-button art-site"
          style={{ left: `${x}px`, top: `${y}px` }}
          aria-label={verb ? `${verb} ${name}` : t("art-walk-to", { room: name })}
          aria-current={id === here ? "location" : undefined}
          title={[
            name,
            locked && t("art-site-locked"),
            !explored && t("art-site-unexplored"),
            id === goal && t("art-site-goal"),
            entry(badges, id),
            ...stationsIn(id).map(({ name }) => name),
          ]
            .filter(Boolean)
            .join(", ")}
          data-unexplored={!explored || undefined}
          onClick={() => onPick(id)}
        >
          <Stamp drawing={landmarks[n] ?? false} size={down - 26} />
          <span class="art-name" style={{ "--letters": longestWord(name) }}>
            {name}
          </span>
          {stationsIn(id)
            .slice(0, 1)
            .map(({ game, art }) => (
              <span key={game} class="art-venue">
                <Prop game={game} art={art} size={22} />
              </span>
            ))}
          {(id === goal || locked) && (
            <span class="art-mark" data-goal={id === goal || undefined}>
              <Icon name={locked ? "lock" : "flag"} size={12} />
            </span>
          )}
        </button>
      ))}
      {sites
        .filter(({ id }) => entry(badges, id))
        .map(({ id, x, y }) => (
          <span
            key={id}
            class="art-badge"
            style={{ left: `${x + 10}px`, top: `${y - down / 2 - 2}px` }}
            aria-hidden="true"
          >
            {badges[id]}
          </span>
        ))}
    </div>
  );
}
