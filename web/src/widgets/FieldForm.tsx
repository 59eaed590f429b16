import { useDraft } from "../page/drafts";
import type { Option } from "../protocol";
import { usePlayer } from "../state/context";
import { capital } from "../words/names";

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

  async function submit(event: Event) {
    event.preventDefault();
    if (await player.act(filled)) setTyped("");
  }

  const shared = {
    required: true,
    placeholder: kind === "amount" ? capital(field) : placeholder,
    "aria-label": placeholder,
    value: typed,
  };
  return (
    <form class="field-form" onSubmit={(event) => void submit(event)}>
      <input
        {...shared}
        {...(kind === "amount" ? { type: "number", min: 1 } : { type: "text", maxLength: 280 })}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button aria-busy={player.actions.isPending(filled)}>{label}</button>
    </form>
  );
}
