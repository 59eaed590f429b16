import type { ExitView } from "../protocol";
import type { Scene } from "./mirror";

/** The exit that starts the shortest known walk to a room. */
export const stepTo = (scene: Scene, destination: string): ExitView | undefined =>
  firstStep(scene, (room) => room === destination);

/** The exit that starts the shortest walk to a room that the agent has never stood in. */
export const stepToUnexplored = (scene: Scene): ExitView | undefined =>
  firstStep(scene, (room) => !scene.map.some(({ id }) => id === room));

function firstStep(scene: Scene, isGoal: (room: string) => boolean): ExitView | undefined {
  const places = new Map(scene.map.map((place) => [place.id, place]));
  const reached = new Map(scene.room.exits.filter((e) => e.open).map((e) => [e.id, e]));
  // A Map's iterator visits entries added on the way, which makes this breadth-first.
  for (const [room, step] of reached) {
    if (isGoal(room)) return step;
    for (const exit of places.get(room)?.exits ?? []) {
      if (exit.open && !reached.has(exit.id)) reached.set(exit.id, step);
    }
  }
  return undefined;
}
