import type { About, Option } from "../../protocol";
import { capital } from "../../words/names";
import { useOptions, usePlayer } from "../hooks";
import { ActButton } from "./ActButton";
import { FieldForm } from "./FieldForm";

/** These have buttons of their own, in the room's lists, the conversation and the quest's card. */
const ELSEWHERE = new Set<unknown>(["converse", "decline", "pickup", "turn_in"]);

/** What the server says can be done with a person or an item, and why the rest cannot. */
export function Menu({ subject }: { subject: string }) {
  const { about } = usePlayer().mirror;
  const options = useOptions(subject);
  if (!options) return <p class="quiet">…</p>;

  // Two items of one sort make two options that read the same, and either serves.
  const usable = options.filter((option) => hasControl(about, option));
  const shown = [...new Map(usable.map((option) => [option.label, option])).values()];
  const refused = shown.filter(({ refusal }) => refusal);
  return (
    <>
      <div class="buttons">
        {shown.map((option) => !option.refusal && <Control key={option.label} option={option} />)}
      </div>
      {refused.length > 0 && (
        <details class="quiet">
          <summary>Not possible now</summary>
          <ul>
            {refused.map(({ label, refusal }) => (
              <li key={label}>
                <strong>{label}:</strong> {refusal?.message}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Control({ option: { action, label, needs } }: { option: Option }) {
  const [field] = needs;
  if (!field) return <ActButton action={action}>{label}</ActButton>;
  return (
    <FieldForm
      action={action}
      field={field}
      kind="amount"
      label={label}
      placeholder={capital(field)}
    />
  );
}

/** The page has no trade table, and of the fields that an option may need it asks only amounts. */
function hasControl(about: About, { action, needs }: Option): boolean {
  if (action.type === "trade" || ELSEWHERE.has(action.type)) return false;
  const schema = about.actions.find(({ type }) => type === action.type)?.json_schema;
  const fields = schema?.properties as Record<string, { "x-pick"?: string }> | undefined;
  return needs.length <= 1 && needs.every((field) => fields?.[field]?.["x-pick"] === "amount");
}
