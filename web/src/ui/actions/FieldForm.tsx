import { useState } from "preact/hooks";
import type { Option } from "../../protocol";
import { capital } from "../../words/names";
import { usePlayer } from "../hooks";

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
  const [typed, setTyped] = useState("");

  async function submit(event: Event) {
    event.preventDefault();
    const value = kind === "amount" ? Number(typed) : typed;
    if (await player.act({ ...action, [field]: value })) setTyped("");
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
      <button>{label}</button>
    </form>
  );
}
