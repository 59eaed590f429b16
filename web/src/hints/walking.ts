import type { Mirror } from "../mirror/mirror";
import { routeTo } from "../mirror/route";
import type { PlayerMemory } from "../mirror/playerMemory";
import { t } from "../words/catalogue";
import { named } from "../words/named";
import { both, type Hint, type HintStep } from "./hint";

export function headFor(memory: PlayerMemory, room: string, text: string): Hint {
  const { mirror } = memory;
  if (!routeTo(mirror.scene.value, room)) {
    const why = t(isShut(mirror, room) ? "hint-door-shut" : "hint-no-way");
    return { text: both(text, why), steps: explore(memory), room };
  }
  return {
    text,
    steps: [{ label: t("hint-step-head-for", named(mirror, room)), walk: room }],
    room,
  };
}

export function explore(memory: PlayerMemory): HintStep[] {
  const room = memory.elsewhere();
  return room ? [{ label: t("hint-step-explore", named(memory.mirror, room)), walk: room }] : [];
}

export function isShut(mirror: Mirror, room: string): boolean {
  const scene = mirror.scene.value;
  const barred = scene.map.some(({ exits }) => exits.some(({ id, open }) => id === room && !open));
  return barred && !routeTo(scene, room);
}
