import type { Mirror } from "../mirror/mirror";
import { routeTo } from "../mirror/route";
import type { PlayerMemory } from "../mirror/playerMemory";
import { nameOf } from "../words/names";
import type { Hint, HintStep } from "./hint";

export function headFor(memory: PlayerMemory, room: string, text: string): Hint {
  const { mirror } = memory;
  if (!routeTo(mirror.scene.value, room)) {
    const why = isShut(mirror, room) ? "Its door is shut to you." : "Explore to find the way.";
    return { text: `${text} ${why}`, steps: explore(memory), room };
  }
  return { text, steps: [{ label: `Head for ${nameOf(mirror, room)}`, walk: room }], room };
}

export function explore(memory: PlayerMemory): HintStep[] {
  const room = memory.elsewhere();
  return room ? [{ label: `Try ${nameOf(memory.mirror, room)}`, walk: room }] : [];
}

export function isShut(mirror: Mirror, room: string): boolean {
  const scene = mirror.scene.value;
  const barred = scene.map.some(({ exits }) => exits.some(({ id, open }) => id === room && !open));
  return barred && !routeTo(scene, room);
}
