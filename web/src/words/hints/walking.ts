import type { Leads } from "../../state/leads";
import type { Mirror } from "../../state/mirror";
import { routeTo } from "../../state/route";
import { nameOf } from "../names";
import type { Hint, Step } from "./hint";

export function headFor(mirror: Mirror, leads: Leads, room: string, text: string): Hint {
  if (!routeTo(mirror.scene.value, room)) {
    const why = isShut(mirror, room) ? "Its door is shut to you." : "Explore to find the way.";
    return { text: `${text} ${why}`, steps: explore(mirror, leads), room };
  }
  return { text, steps: [{ label: `Head for ${nameOf(mirror, room)}`, walk: room }], room };
}

export function explore(mirror: Mirror, leads: Leads): Step[] {
  const room = leads.elsewhere();
  return room ? [{ label: `Try ${nameOf(mirror, room)}`, walk: room }] : [];
}

export function isShut(mirror: Mirror, room: string): boolean {
  const scene = mirror.scene.value;
  const barred = scene.map.some(({ exits }) => exits.some(({ id, open }) => id === room && !open));
  return barred && !routeTo(scene, room);
}
