import type { PlaceView } from "../../protocol";
import { clamp } from "../../util";

/** A room on the map. One that is not `explored` is known only as the far end of an exit. */
export interface Site {
  id: string;
  name: string;
  scene: string | null;
  landmark?: string;
  explored: boolean;
  locked: boolean;
  x: number;
  y: number;
}

export interface Chart {
  sites: Site[];
  roads: [Site, Site][];
  height: number;
  /** The size of the box that holds a site's landmark and name. */
  across: number;
  down: number;
}

function sitesOf(places: PlaceView[]): Map<string, Site> {
  const sites = new Map<string, Site>();
  for (const { id, name, position, open } of places.flatMap(({ exits }) => exits)) {
    const [x = 0, y = 0] = position;
    sites.set(id, { id, name, scene: null, explored: false, locked: !open, x, y });
  }
  for (const { id, name, scene, landmark, position } of places) {
    const [x = 0, y = 0] = position;
    const locked = sites.get(id)?.locked ?? false;
    sites.set(id, { id, name, scene, landmark, explored: true, locked, x, y });
  }
  return sites;
}

/** Pushes overlapping boxes apart, each pair the shorter way, and says whether all came clear. */
function separate({ sites, height, across, down }: Chart, width: number): boolean {
  for (let round = 0; round < 60; round++) {
    let clear = true;
    for (const [index, a] of sites.entries()) {
      for (const b of sites.slice(index + 1)) {
        const overlap = { x: across - Math.abs(a.x - b.x), y: down - Math.abs(a.y - b.y) };
        if (overlap.x <= 0 || overlap.y <= 0) continue;
        clear = false;
        const axis = overlap.x < overlap.y ? "x" : "y";
        const push = (overlap[axis] / 2 + 0.5) * (a[axis] < b[axis] ? 1 : -1);
        a[axis] -= push;
        b[axis] += push;
      }
    }
    if (clear) return true;
    for (const site of sites) {
      site.x = clamp(site.x, across / 2 + 4, width - across / 2 - 4);
      site.y = clamp(site.y, down / 2 + 8, height - down / 2 - 8);
    }
  }
  return false;
}

/** Fits what is known of the town to a width in pixels, growing taller until no names collide. */
export function chart(places: PlaceView[], width: number): Chart {
  const known = [...sitesOf(places).values()].sort((a, b) => a.id.localeCompare(b.id));
  const [across, down] = width >= 520 ? [84, 76] : [64, 60];
  const extent = (axis: "x" | "y") => {
    const values = known.length ? known.map((site) => site[axis]) : [0];
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) / 2, most - least] as const;
  };
  const [[midX, spanX], [midY, spanY]] = [extent("x"), extent("y")];
  const unitX = Math.min(110, (width - across - 20) / (spanX || 1));
  let depth = Math.min(spanY * 84, clamp(width * 0.6, 330, 440));
  for (let tries = 0; ; tries++, depth = depth * 1.2 + 30) {
    const height = Math.round(Math.max(180, depth + down + 28));
    const sites = known.map((site) => ({
      ...site,
      x: width / 2 + (site.x - midX) * unitX,
      y: height / 2 + ((site.y - midY) * depth) / (spanY || 1),
    }));
    const drawn: Chart = { sites, roads: [], height, across, down };
    if (!separate(drawn, width) && tries < 6) continue;
    const byId = new Map(sites.map((site) => [site.id, site]));
    for (const place of places) {
      for (const exit of place.exits) {
        const [a, b] = [byId.get(place.id), byId.get(exit.id)];
        if (a && b && (!b.explored || a.id < b.id)) drawn.roads.push([a, b]);
      }
    }
    return drawn;
  }
}
