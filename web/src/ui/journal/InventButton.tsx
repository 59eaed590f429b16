import { Icon } from "../../art/Icon";
import type { Pattern } from "../../protocol";
import { usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";

/** The events that anybody would act on. */
export const WORTH_INVENTING = [
  "Steal",
  "Assault",
  "Move",
  "LocatedIn",
  "Pickup",
  "Gave",
  "Pay",
  "Arrest",
];

/** The kind of event to make up for a question or a goal, if there is one. */
export function inventionFor({ fact, predicates }: Pattern): string | undefined {
  const fits = (name: string) => !predicates?.length || predicates.includes(name);
  return fact ? undefined : WORTH_INVENTING.find(fits);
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
      <Icon name="pen" size={16} /> {t("page-lies-invent")}
    </button>
  );
}
