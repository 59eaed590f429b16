import type { ExitView } from "../protocol";
import type { Scene } from "./mirror";

/** The exit that starts the shortest known walk to a room. */
export function firstStep(scene: Scene, destination: string): ExitView | undefined {
  const places = new Map(scene.map.map((place) => [place.id, place]));
  const reached = new Map(scene.room.exits.filter((e) => e.open).map((e) => [e.id, e]));
  // A Map's iterator visits entries added on the way, which makes this breadth-first.
  for (const [room, step] of reached) {
    if (room === destination) return step;
    for (const exit of places.get(room)?.exits ?? []) {
      if (exit.open && !reached.has(exit.id)) reached.set(exit.id, step);
    }
  }
  return undefined;
}
