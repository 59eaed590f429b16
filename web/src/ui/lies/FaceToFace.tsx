import type { ComponentChildren } from "preact";
import { isHere } from "../../mirror/mirror";
import { PlayerMemory } from "../../mirror/playerMemory";
import { usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";
import { nameOf, nounOf } from "../../words/names";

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
        {t(known ? "page-lies-not-here" : "page-lies-not-found", { name: nameOf(mirror, agent) })}
      </p>
      {walk && (
        <button onClick={() => void plans.run({ walk, seeking: agent })}>
          {t("page-lies-look-in", { room: nounOf(mirror, walk) })}
        </button>
      )}
    </div>
  );
}
