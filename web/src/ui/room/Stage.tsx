import { Portrait, Scene } from "../../art";
import type { Named, QuestView } from "../../protocol";
import type { Hint } from "../../words/hints";
import { nameOf } from "../../words/names";
import { townHour } from "../../words/time";
import { ActButton } from "../actions/ActButton";
import { useNow, usePlayer } from "../hooks";
import { Guide } from "../quests/Guide";
import { Selection } from "./Selection";
import { Surroundings } from "./Surroundings";

const LIGHT_SECONDS = 10;

export function Stage({ quest, hint }: { quest: QuestView | undefined; hint: Hint }) {
  const player = usePlayer();
  const { mirror, desk, happenings } = player;
  const { room, invitations } = mirror.scene.value;
  const [selected, cues] = [desk.selected.value, happenings.cues.value];
  const hour = townHour(mirror.about, useNow(LIGHT_SECONDS));

  const names: Record<string, Named> = {};
  const shown = [...room.people, ...room.items, ...room.exits, room].map(({ id }) => id);
  for (const id of [...shown, ...cues.flatMap((cue) => [cue.agent, cue.target, cue.item])]) {
    const named = id && mirror.named(id);
    if (named) names[id] = named;
  }

  function select(id: string) {
    if (id === mirror.me) desk.tab.value = "you";
    desk.selected.value = id === mirror.me ? null : id;
  }

  return (
    <section class="stage" aria-label="Room">
      <div class="stage-frame">
        <h2 class="stage-sign" aria-live="polite">
          {room.name}
        </h2>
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
      </div>
      <div class="apron">
        <div class="callers" aria-live="polite">
          {invitations.received.map((target) => (
            <div key={target} class="prompt row">
              <Portrait id={target} named={mirror.named(target)} size={32} />
              <p class="grow">
                <bdi class="person">{nameOf(mirror, target)}</bdi> wants a word.
              </p>
              <ActButton primary action={{ type: "converse", target }}>
                Listen
              </ActButton>
              <ActButton action={{ type: "decline", target }}>Not now</ActButton>
            </div>
          ))}
        </div>
        {selected && <Selection key={selected} id={selected} />}
        {!selected && desk.guided.value && <Guide quest={quest} />}
        {!selected && <Surroundings />}
      </div>
    </section>
  );
}
