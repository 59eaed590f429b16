import { useEffect, useRef, useState } from "preact/hooks";
import type { Hint } from "../hints/hint";
import { hintFor } from "../hints/hintFor";
import { progressOf } from "../mirror/stages";
import type { Option, QuestView } from "../protocol";
import { usePlayer } from "../state/context";
import { watchOptions } from "../state/options";
import { t } from "../words/catalogue";

/**
 * The server's options for a subject, or all of them for null, kept current. Null until the first
 * reply, and while there is nothing to ask about. A change of `epoch` discards the last reply.
 */
export function useOptions(subject: string | null | undefined, epoch = ""): Option[] | null {
  const player = usePlayer();
  const [reply, setReply] = useState<[string | null, string, Option[]] | null>(null);
  useEffect(() => {
    if (subject === undefined) return;
    return watchOptions(player, subject, (options) => setReply([subject, epoch, options]));
  }, [player, subject, epoch]);
  return reply && reply[0] === subject && reply[1] === epoch ? reply[2] : null;
}

/** Draws the component again at a time on the world's clock, which no update tells of. */
function useAlarm(time: number | undefined): void {
  const { mirror } = usePlayer();
  const [, refresh] = useState({});
  useEffect(() => {
    if (time === undefined) return;
    const timer = setTimeout(() => refresh({}), Math.max(time - mirror.now(), 0) * 1000 + 50);
    return () => clearTimeout(timer);
  });
}

/** The next step of an open quest, or towards getting one. */
export function useHint(quest: QuestView | undefined): Hint {
  const { mirror, uiState } = usePlayer();
  const picked = quest && uiState.pickedBranch(quest);
  const progress = quest ? progressOf(quest) : "";
  const active = quest?.status === "active" ? quest.id : undefined;
  // Once an item is gained or lost, only a fresh verdict will do. The hint stands until it comes.
  const carried = mirror.scene.value.inventory.map(({ id }) => id).join();
  const proofs = useOptions(active, `${progress} ${carried}`);
  const last = useRef<{ pursued: string; hint: Hint } | null>(null);

  const unchecked = hintFor(mirror, quest, proofs ?? [], [], picked);
  const nearby = useOptions(unchecked.subject);
  let hint = nearby ? hintFor(mirror, quest, proofs ?? [], nearby, picked) : unchecked;
  const pursued = `${progress} ${picked ?? ""}`;
  if (active && !proofs) {
    const same = last.current?.pursued === pursued;
    hint = same && last.current ? last.current.hint : { text: t("page-one-moment"), steps: [] };
  }
  last.current = { pursued, hint };
  useAlarm(hint.until);
  return hint;
}
