import { Portrait } from "../../art/people/Portrait";
import { listeners, others } from "../../mirror/mirror";
import type { AnyAction } from "../../state/actions";
import { usePlayer } from "../../state/context";
import { listed, t } from "../../words/catalogue";
import { phraseOf } from "../../words/names";
import { useApproach } from "./useApproach";

interface Props {
  verb: "ask" | "tell";
  action: AnyAction;
  /** It could be sold instead, so giving it away is not what stands out. */
  free?: boolean;
  /** Those here who have had it put to them already. */
  tried?: string[];
  onDone?: () => void;
}

/** Buttons that put something to the conversation, or to somebody here after starting one. */
export function ListenerButtons({ verb, action, free, tried = [], onDone }: Props) {
  const { mirror, actions } = usePlayer();
  const approach = useApproach(action, onDone);
  const scene = mirror.scene.value;
  const group = listeners(scene);
  const rest = others(scene).filter((id) => !group.includes(id));

  if (!group.length && !rest.length) {
    return <p class="prompt">{t("page-talk-no-listener", { verb })}</p>;
  }
  const given = (ids: string[]) => ({
    verb,
    listeners: listed(ids.map((id) => phraseOf(mirror, id))),
  });
  const busy = (id: string) => scene.room.groups.some(({ members }) => members.includes(id));
  const bystanders = (
    <div class="buttons">
      {rest.map((id) => (
        <button key={id} class="small" onClick={() => void approach({ talk: id })}>
          <Portrait id={id} named={mirror.named(id)} size={22} />{" "}
          {t(busy(id) ? "page-talk-to-company" : "page-talk-to-listeners", given([id]))}
        </button>
      ))}
    </div>
  );
  const note = tried.length > 0 && <p class="quiet">{t("page-talk-tried", given(tried))}</p>;
  if (!group.length)
    return (
      <>
        {note}
        {bystanders}
      </>
    );
  const isSpent = group.every((id) => tried.includes(id));
  return (
    <>
      {note}
      <button
        class={free || isSpent ? undefined : "primary"}
        aria-busy={actions.isPending(action)}
        onClick={() => void approach({})}
      >
        {t(free ? "page-talk-for-free" : "page-talk-to-listeners", given(group))}
      </button>
      {/* A question is open only in its own conversation. */}
      {rest.length > 0 && !free && (
        <details open={isSpent}>
          <summary>{t("page-talk-somebody-else")}</summary>
          {bystanders}
        </details>
      )}
    </>
  );
}

/** Whom the dialog is waiting for. */
export function Waiting() {
  const { plans } = usePlayer();
  const progress = plans.current.value;
  if (!progress) return null;
  return (
    <div class="row">
      <p class="quiet grow" role="status">
        {progress.text}
      </p>
      <button onClick={() => plans.cancel()}>{t("page-talk-stop-waiting")}</button>
    </div>
  );
}
