import { useEffect } from "preact/hooks";
import { RoomScene } from "../../art/scene/RoomScene";
import type { Hint } from "../../hints/hint";
import type { Named } from "../../protocol";
import { useNow, usePlayer } from "../../state/context";
import { ShrinkToFit } from "../../widgets/ShrinkToFit";
import { t } from "../../words/catalogue";
import { townHour } from "../../words/time";
import { loadMatchPanel } from "./LazyMatchPanel";
import { RoomDetails } from "./RoomDetails";

const LIGHT_SECONDS = 10;

export function RoomPanel({ hint }: { hint: Hint }) {
  const player = usePlayer();
  const { mirror, uiState, events } = player;
  const { room, invitations } = mirror.scene.value;
  const selected = uiState.selected.value;
  const roomEvents = events.roomEvents.value.filter(
    ({ kind, agent = "" }) => kind !== "invite" || invitations.received.includes(agent),
  );
  // On a phone, the page may have been scrolled down to a panel.
  useEffect(() => {
    if (uiState.tab.peek() !== "map") scrollTo(0, 0);
  }, [uiState, room.id]);
  // The clock starts with a game, so its board had better be here by then.
  useEffect(() => {
    if (room.stations) void loadMatchPanel();
  }, [room.id]);
  const hour = townHour(mirror.about, useNow(LIGHT_SECONDS));

  const names: Record<string, Named> = {};
  const shown = [...room.people, ...room.items, ...room.exits, room].map(({ id }) => id);
  for (const id of [
    ...shown,
    ...roomEvents.flatMap((roomEvent) => [roomEvent.agent, roomEvent.target, roomEvent.item]),
  ]) {
    const named = id && mirror.named(id);
    if (named) names[id] = named;
  }

  function select(id: string) {
    if (id === mirror.me) uiState.show("you");
    uiState.selected.value = id === mirror.me ? null : id;
  }

  return (
    <section class="room-panel" aria-label={t("page-room-panel")}>
      <h2 class="room-name" aria-live="polite">
        {room.name}
      </h2>
      <ShrinkToFit>
        <RoomScene
          room={room}
          names={names}
          me={mirror.me}
          hour={hour}
          selected={selected}
          highlight={hint.focus ?? null}
          roomEvents={roomEvents}
          onSelect={select}
          onExit={(to) => void player.act({ type: "move", to })}
        />
      </ShrinkToFit>
      <RoomDetails />
    </section>
  );
}
