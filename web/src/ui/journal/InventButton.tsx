import { Icon } from "../../art/Icon";
import type { Pattern } from "../../protocol";
import { usePlayer } from "../../state/context";
import type { Choice } from "../../widgets/Select";

/** The events that anybody would act on. */
export const WORTH_INVENTING: Choice[] = [
  ["Steal", "A theft"],
  ["Assault", "An assault"],
  ["Move", "An alibi"],
  ["LocatedIn", "Where something lies"],
  ["Pickup", "Something picked up"],
  ["Gave", "A handover"],
  ["Pay", "A bribe"],
  ["Arrest", "An arrest"],
];

/** The kind of event to make up for a question or a goal, if there is one. */
export function inventionFor({ fact, predicates }: Pattern): string | undefined {
  const fits = ([name]: Choice) => !predicates?.length || predicates.includes(name);
  return fact ? undefined : WORTH_INVENTING.find(fits)?.[0];
}

interface Props {
  /** What the story is to fit, and the question or quest that asks for it. */
  pattern?: Pattern;
  question?: string;
  quest?: string;
  small?: boolean;
}

export function InventButton({ pattern = {}, question, quest, small }: Props) {
  const { mirror, uiState } = usePlayer();
  if (!mirror.about.lies || !inventionFor(pattern)) return null;
  return (
    <button
      class={small ? "small" : undefined}
      onClick={() => (uiState.dialog.value = { kind: "invent", question, quest })}
    >
      <Icon name="pen" size={16} /> Make something up…
    </button>
  );
}
