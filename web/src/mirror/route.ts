import type { Scene } from "./mirror";

/** The rooms of the shortest known walk to a room, ending with it. */
export const routeTo = (scene: Scene, destination: string): string[] | undefined =>
  shortest(scene, (room) => room === destination);

/** The nearest room that the agent has never stood in. */
export const nearestUnexplored = (scene: Scene): string | undefined =>
  shortest(scene, (room) => !scene.map.some(({ id }) => id === room))?.at(-1);

function shortest(scene: Scene, isGoal: (room: string) => boolean): string[] | undefined {
  const places = new Map([...scene.map, scene.room].map((place) => [place.id, place]));
  const reached = new Map<string, string[]>([[scene.room.id, []]]);
  // A Map's iterator visits entries added on the way, which makes this breadth-first.
  for (const [room, route] of reached) {
    if (isGoal(room)) return route;
    for (const { id, open } of places.get(room)?.exits ?? []) {
      if (open && !reached.has(id)) reached.set(id, [...route, id]);
    }
  }
  return undefined;
}
