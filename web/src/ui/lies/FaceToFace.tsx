import type { ComponentChildren } from "preact";
import { isHere } from "../../mirror/mirror";
import { PlayerMemory } from "../../mirror/playerMemory";
import { usePlayer } from "../../state/context";
import { nameOf, phraseOf } from "../../words/names";

/** What needs somebody to be here, or else the way to them. The dialog stays open on the walk. */
export function FaceToFace({ agent, children }: { agent: string; children: ComponentChildren }) {
  const { mirror, plans } = usePlayer();
  if (isHere(mirror.scene.value, agent)) return children;
  const memory = new PlayerMemory(mirror);
  const known = memory.room(agent);
  const walk = known ?? memory.elsewhere();
  return (
    <div class="prompt buttons">
      <p class="grow">
        {nameOf(mirror, agent)} is not here{known ? "" : ", and you do not know where they are"}.
      </p>
      {walk && (
        <button onClick={() => void plans.run({ walk, seeking: agent })}>
          Look in {phraseOf(mirror, walk)}
        </button>
      )}
    </div>
  );
}
