import type { Mirror } from "../mirror/mirror";
import { capital, language } from "../words/catalogue";
import { nameOf } from "../words/names";

export type Choice = [value: string, label: string];

/** Items of one sort share a name, and make one choice. */
export function choicesOf(mirror: Mirror, ids: string[]): Choice[] {
  const byName = new Map(ids.map((id) => [nameOf(mirror, id), id]));
  return [...byName].map(([name, id]) => [
    id,
    mirror.named(id)?.kind === "item" ? capital(name) : name,
  ]);
}

/** In the order of the world's alphabet. */
export const byLabel = ([, a]: Choice, [, b]: Choice): number => a.localeCompare(b, language());

interface Props {
  label: string;
  /** What the empty value reads as, if it may be chosen. */
  blank?: string;
  choices: Choice[];
  value: string;
  required?: boolean;
  disabled?: boolean;
  onChange: (value: string) => void;
}

export function Select({ label, blank, choices, value, required, disabled, onChange }: Props) {
  return (
    <select
      aria-label={label}
      value={value}
      required={required}
      disabled={disabled}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {blank && <option value="">{blank}</option>}
      {choices.map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** A select under its visible label. */
export function SelectField(props: Props) {
  return (
    <label class="field">
      {props.label}
      <Select {...props} />
    </label>
  );
}
