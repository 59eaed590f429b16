import type { Option } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { FieldForm } from "../../widgets/FieldForm";
import { t } from "../../words/catalogue";
import { labelOf } from "../../words/names";
import { schemaOf } from "../forms/schema";

/** Two items of one sort make two options that read the same, and either serves. */
const distinct = (options: Option[]) => [...new Map(options.map((o) => [o.label, o])).values()];

export function Possible({ options }: { options: Option[] }) {
  const possible = distinct(options.filter(({ refusal }) => !refusal));
  return possible.map((option) => <Control key={option.label} option={option} />);
}

/** What cannot be done, grouped by the reason. */
export function Impossible({ options }: { options: Option[] }) {
  const reasons = new Map<string, string[]>();
  for (const { label, refusal } of distinct(options)) {
    if (refusal) reasons.set(refusal.message, [...(reasons.get(refusal.message) ?? []), label]);
  }
  if (!reasons.size) return null;
  return (
    <details class="refused">
      <summary>{t("page-room-impossible")}</summary>
      <ul>
        {[...reasons].map(([reason, labels]) => (
          <li key={labels[0]}>
            <strong>{labels.join(" · ")}</strong> {reason}
          </li>
        ))}
      </ul>
    </details>
  );
}

function Control({ option: { action, label, needs } }: { option: Option }) {
  const { mirror, uiState } = usePlayer();
  const [field] = needs;
  if (!field) {
    return (
      <ActButton action={action} primary={action.type === "pickup"}>
        {label}
      </ActButton>
    );
  }
  const pick = schemaOf(mirror.about, action.type).properties?.[field]?.["x-pick"];
  if (needs.length === 1 && pick === "amount") {
    const form = { action, field, label, placeholder: labelOf("page-field", field) };
    return <FieldForm {...form} kind="amount" />;
  }
  const open = () => (uiState.dialog.value = { kind: "form", action, title: label });
  return <button onClick={open}>{label}…</button>;
}
