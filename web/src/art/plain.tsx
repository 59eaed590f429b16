import type { Named } from "../protocol";
import type { SceneProps, TownMapProps } from "./types";

export function Scene({ room, onSelect, onExit }: SceneProps) {
  return (
    <div>
      {[...room.people, ...room.items].map(({ id, name }) => (
        <button key={id} type="button" onClick={() => onSelect(id)}>
          {name}
        </button>
      ))}
      {room.exits.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => onExit(id)}>
          Go to {name}
        </button>
      ))}
    </div>
  );
}

export function TownMap({ places, onPick }: TownMapProps) {
  return (
    <div>
      {places.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => onPick(id)}>
          Walk to {name}
        </button>
      ))}
    </div>
  );
}

const Dot = ({ size = 32 }: { size?: number }) => (
  <svg class="art" viewBox="0 0 32 32" width={size} height={size} aria-hidden="true">
    <circle cx="16" cy="16" r="14" fill="#e9b44c" />
  </svg>
);

export const Portrait = (p: { id: string; named?: Named; size?: number }) => <Dot size={p.size} />;
export const ItemIcon = (p: { named?: Named; size?: number }) => <Dot size={p.size} />;
export const Emblem = (p: { faction?: string | null; size?: number }) => <Dot size={p.size} />;
export const Skyline = (p: { hour: number }) => <Dot size={p.hour} />;
