import { Portrait } from "../../art";
import { listeners, others } from "../../state/mirror";
import type { Deed } from "../../state/player";
import { listed, nameOf } from "../../words/names";
import { usePlayer } from "../hooks";

/** Buttons that put something to the conversation, or to somebody here after starting one. */
export function Audience({ verb, action }: { verb: string; action: Deed }) {
  const { mirror, desk, errands } = usePlayer();
  const scene = mirror.scene.value;
  const group = listeners(scene);
  const rest = others(scene).filter((id) => !group.includes(id));
  const errand = errands.current.value;

  async function put(talk?: string) {
    if (!(await errands.run({ talk, act: [action] }))) return;
    desk.sheet.value = null;
    desk.show("talk");
  }

  if (!group.length && !rest.length) {
    return <p class="prompt">Nobody is here to {verb.toLowerCase()}. Find some company first.</p>;
  }
  const busy = (id: string) => scene.room.groups.some(({ members }) => members.includes(id));
  const bystanders = (
    <div class="buttons">
      {rest.map((id) => (
        <button key={id} class="small" onClick={() => void put(id)}>
          <Portrait id={id} named={mirror.named(id)} size={22} /> {verb} {nameOf(mirror, id)}
          {busy(id) && " and company"}
        </button>
      ))}
    </div>
  );
  return (
    <>
      {group.length > 0 && (
        <button class="primary" onClick={() => void put()}>
          {verb} {listed(group.map((id) => nameOf(mirror, id)))}
        </button>
      )}
      {group.length === 0 && bystanders}
      {group.length > 0 && rest.length > 0 && (
        <details>
          <summary>Somebody else</summary>
          {bystanders}
        </details>
      )}
      {errand && <p class="quiet">{errand.text}</p>}
    </>
  );
}
