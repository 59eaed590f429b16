import type { PersonView } from "../../protocol";
import { talksTo } from "../../state/mirror";
import { itemLabel, standing } from "../../words/names";
import { ActButton } from "../actions/ActButton";
import { usePlayer } from "../hooks";
import { Panel } from "../Panel";
import { Entry, ItemEntry } from "./Entry";

export function RoomPanel() {
  const { mirror } = usePlayer();
  const { room } = mirror.scene.value;
  const others = room.people.filter(({ id }) => id !== mirror.me);
  return (
    <Panel name="Room" title={room.name}>
      <p class="prose">{room.description}</p>

      <h3>Exits</h3>
      <div class="buttons" role="group" aria-label="Exits">
        {room.exits.map(({ id, name, open }) => (
          <ActButton key={id} action={{ type: "move", to: id }}>
            {name} {!open && <span class="tag">private</span>}
          </ActButton>
        ))}
      </div>

      <h3>People</h3>
      {others.length === 0 && <p class="quiet">Nobody else is here.</p>}
      <ul aria-label="People">
        {others.map((person) => (
          <Person key={person.id} person={person} />
        ))}
      </ul>

      <h3>Lying here</h3>
      {room.items.length === 0 && <p class="quiet">Nothing.</p>}
      <ul aria-label="Lying here">
        {room.items.map((item) => (
          <ItemEntry
            key={item.id}
            item={item}
            shortcut={
              <ActButton
                action={{ type: "pickup", item: item.id }}
                label={`Pick up ${itemLabel(mirror, item.id, item.quantity)}`}
              >
                Pick up
              </ActButton>
            }
          />
        ))}
      </ul>
    </Panel>
  );
}

function Person({ person: { id, name, rank } }: { person: PersonView }) {
  const { mirror } = usePlayer();
  const scene = mirror.scene.value;
  const withMe = talksTo(scene, id);
  const busy = scene.room.groups.some(({ members }) => members.includes(id));
  const notes = [standing(mirror, id, rank), withMe ? "talking with you" : busy && "talking"];
  const shortcut = !withMe && (
    <ActButton action={{ type: "converse", target: id }} label={`Talk to ${name}`}>
      Talk
    </ActButton>
  );
  return <Entry id={id} name={name} note={notes.filter(Boolean).join(" · ")} shortcut={shortcut} />;
}
