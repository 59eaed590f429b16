import type { ExitView, RoomView } from "../../protocol";
import { t } from "../../words/catalogue";
import { Icon } from "../Icon";
import { bearing, type Layout, type Side } from "./layout";

interface Props {
  side: Side;
  room: RoomView;
  layout: Layout;
  highlight: string | null;
  onExit: (room: string) => void;
}

function Arrow({ room, exit }: { room: RoomView; exit: ExitView }) {
  const { x, y } = bearing(room.position, exit.position);
  return (
    <svg class="art-icon" viewBox="-8 -8 16 16" width="14" height="14" aria-hidden="true">
      <path d="M-6 0H6M1-5l5 5-5 5" transform={`rotate(${(Math.atan2(y, x) * 180) / Math.PI})`} />
    </svg>
  );
}

export const longestWord = (name: string) =>
  Math.max(...name.split(/[\s-]/).map((word) => word.length));

/** The exits on one side of the room. */
export function Signs({ side, room, layout, highlight, onExit }: Props) {
  const exits = layout.exits[side];
  if (!exits.length) return null;
  const post = side === "east" || side === "west";
  return (
    <div class={`art-signs art-${side}`} style={post ? { top: `${layout.horizon - 6}px` } : {}}>
      {exits.map((exit) => (
        <button
          key={exit.id}
          type="button"
          class="art-button art-sign"
          aria-label={t("art-go-to", { room: exit.name })}
          title={exit.open ? undefined : t("art-locked")}
          data-locked={!exit.open || undefined}
          data-highlight={exit.id === highlight || undefined}
          onClick={() => onExit(exit.id)}
        >
          <span class="art-board">
            {exit.open ? <Arrow room={room} exit={exit} /> : <Icon name="lock" size={14} />}
            <span style={{ "--letters": longestWord(exit.name) }}>{exit.name}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
