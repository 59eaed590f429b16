import { useEffect } from "preact/hooks";
import { Scene } from "../../art";
import type { Named } from "../../protocol";
import type { Hint } from "../../words/hints";
import { townHour } from "../../words/time";
import { useNow, usePlayer } from "../hooks";
import { Fitted } from "./Fitted";
import { loadTable } from "./LazyTable";
import { Surroundings } from "./Surroundings";

const LIGHT_SECONDS = 10;

export function Stage({ hint }: { hint: Hint }) {
  const player = usePlayer();
  const { mirror, desk, happenings } = player;
  const { room, invitations } = mirror.scene.value;
  const selected = desk.selected.value;
  const cues = happenings.cues.value.filter(
    ({ kind, agent = "" }) => kind !== "invite" || invitations.received.includes(agent),
  );
  // On a phone, the page may have been scrolled down to a panel.
  useEffect(() => {
    if (desk.tab.peek() !== "map") scrollTo(0, 0);
  }, [desk, room.id]);
  // The clock starts with a game, so its board had better be here by then.
  useEffect(() => {
    if (room.stations) void loadTable();
  }, [room.id]);
  const hour = townHour(mirror.about, useNow(LIGHT_SECONDS));

  const names: Record<string, Named> = {};
  const shown = [...room.people, ...room.items, ...room.exits, room].map(({ id }) => id);
  for (const id of [...shown, ...cues.flatMap((cue) => [cue.agent, cue.target, cue.item])]) {
    const named = id && mirror.named(id);
    if (named) names[id] = named;
  }

  function select(id: string) {
    if (id === mirror.me) desk.show("you");
    desk.selected.value = id === mirror.me ? null : id;
  }

  return (
    <section class="stage" aria-label="Room">
      <h2 class="stage-sign" aria-live="polite">
        {room.name}
      </h2>
      <Fitted>
        <Scene
          room={room}
          names={names}
          me={mirror.me}
          hour={hour}
          selected={selected}
          highlight={hint.focus ?? null}
          cues={cues}
          onSelect={select}
          onExit={(to) => void player.act({ type: "move", to })}
        />
      </Fitted>
      <Surroundings />
    </section>
  );
}
