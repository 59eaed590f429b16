import { useDraft } from "../page/drafts";
import { submitting } from "../page/forms";
import type { Option } from "../protocol";
import { usePlayer } from "../state/context";
import { labelOf } from "../words/names";

interface Props {
  action: Option["action"];
  field: string;
  kind: "amount" | "text";
  label: string;
  placeholder: string;
}

/** An action that lacks one typed value. */
export function FieldForm({ action, field, kind, label, placeholder }: Props) {
  const player = usePlayer();
  const [typed, setTyped] = useDraft(
    `field:${JSON.stringify([action.type, action.target, field])}`,
  );
  const filled = { ...action, [field]: kind === "amount" ? Number(typed) : typed };

  async function submit() {
    if (await player.act(filled)) setTyped("");
  }

  return (
    <form class="field-form" onSubmit={submitting(submit)}>
      <input
        required
        placeholder={kind === "amount" ? labelOf("page-field", field) : placeholder}
        aria-label={placeholder}
        value={typed}
        {...(kind === "amount" ? { type: "number", min: 1 } : { type: "text", maxLength: 280 })}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button aria-busy={player.actions.isPending(filled)}>{label}</button>
    </form>
  );
}

export const GoldForm = (props: Omit<Props, "field" | "kind">) => (
  <FieldForm {...props} field="gold" kind="amount" />
);
