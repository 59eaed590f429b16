import { useState } from "preact/hooks";
import { type Story, storyIn } from "../../mirror/story";
import type { Goal } from "../../protocol";
import { usePlayer } from "../../state/context";
import { toggled } from "../../util";
import { Checkbox } from "../../widgets/Checkbox";
import { SelectField } from "../../widgets/Select";
import { t } from "../../words/catalogue";
import { labelOf } from "../../words/names";
import { FactLine } from "../journal/FactLine";
import { FactPicker } from "../journal/FactPicker";
import { StoryEditor } from "../journal/StoryEditor";
import { AccountChoice } from "../journal/StoryNotes";
import { GoalEditor, PatternEditor } from "./PatternEditor";
import { choicesFor, type Schema, type Values } from "./schema";

const FACT_PICKS = new Set<unknown>(["fact", "evidence", "proof"]);
/** Labels for researchers, whose defaults mark a quest as a player's own, and stages, which take a program. */
const LEFT_OUT: Record<string, string[]> = { OfferQuest: ["kind", "generator", "stages"] };
const LONG_TEXT = 500;
const NO_STORY = { hide: undefined, alter: undefined, account: undefined };

interface FieldsProps {
  schema: Schema;
  values: Values;
  /** Fields that are already decided. */
  settled?: string[];
  onChange: (values: Values) => void;
}

export function Fields({ schema, values, settled = [], onChange }: FieldsProps) {
  const skipped = [...settled, ...(LEFT_OUT[schema.title ?? ""] ?? [])];
  const fields = Object.entries(schema.properties ?? {}).filter(
    ([name, field]) => !skipped.includes(name) && field["x-pick"] !== "revision",
  );
  const { journal } = usePlayer().mirror;
  const fact = typeof values.fact === "string" && journal.get(values.fact);
  const has = (name: string) => name in (schema.properties ?? {});
  // What was withheld from one fact may not be a term of the next.
  const set = (name: string, value: unknown) =>
    onChange({ ...values, ...(name === "fact" && NO_STORY), [name]: value });
  const editing = {
    story: storyIn(values),
    onChange: (story: Story) => onChange({ ...values, ...NO_STORY, ...story }),
  };
  return fields.map(([name, field]) => {
    const pick = field["x-pick"];
    if (pick === "mask") {
      return fact && <StoryEditor key={name} fact={fact} {...editing} fixed={!has("alter")} />;
    }
    if (has("hide") && (pick === "terms" || pick === "account")) return null;
    if (pick === "account") {
      const choose = ({ account }: Story) => set(name, account);
      return fact && <AccountChoice key={name} fact={fact} {...editing} onChange={choose} />;
    }
    return (
      <Field
        key={name}
        label={labelOf("page-field", name)}
        schema={field}
        required={!field.nullable && !!schema.required?.includes(name)}
        value={values[name]}
        onChange={(value) => set(name, value)}
      />
    );
  });
}

interface Props {
  label: string;
  schema: Schema;
  required: boolean;
  value: unknown;
  onChange: (value: unknown) => void;
}

function Field(props: Props) {
  const { label, schema, required, value, onChange } = props;
  const { mirror } = usePlayer();
  const pick = schema["x-pick"];
  const choices = choicesFor(mirror, schema);

  if (choices && schema.type !== "array") {
    const choose = (id: string) => schema.enum?.find((v) => String(v) === id) ?? (id || undefined);
    return (
      <SelectField
        {...{ label, choices, required }}
        blank={required ? t("page-choose-one") : t("page-form-none")}
        value={typeof value === "string" || typeof value === "number" ? String(value) : ""}
        onChange={(id) => onChange(choose(id))}
      />
    );
  }
  if (!FACT_PICKS.has(pick) && schema.type !== "array" && !schema.properties) {
    return <Typed {...props} />;
  }
  if (choices?.length === 0) return null;
  return (
    <fieldset class="group stack">
      <legend>{label}</legend>
      <Compound {...props} />
    </fieldset>
  );
}

function Compound(props: Props) {
  const { schema, value, onChange } = props;
  const { mirror } = usePlayer();
  const choices = choicesFor(mirror, schema);
  if (FACT_PICKS.has(schema["x-pick"])) return <Facts {...props} />;
  if (schema.title === "Goal") {
    return <GoalEditor goal={value as Goal | undefined} onChange={onChange} />;
  }
  if (schema.title === "Pattern") {
    return <PatternEditor pattern={value ?? {}} onChange={onChange} />;
  }
  if (schema.properties) {
    return <Fields schema={schema} values={(value ?? {}) as Values} onChange={onChange} />;
  }
  const list = (value ?? []) as unknown[];
  if (!choices) return <List {...props} />;
  return choices.map(([id, name]) => (
    <Checkbox key={id} checked={list.includes(id)} onToggle={() => onChange(toggled(list, id))}>
      {name}
    </Checkbox>
  ));
}

function List({ label, schema, value, onChange }: Props) {
  const list = (value ?? []) as unknown[];
  return (
    <>
      {list.map((member, at) => (
        <Field
          key={at}
          label={`${label} ${at + 1}`}
          schema={schema.items ?? {}}
          required
          value={member}
          onChange={(changed) => onChange(list.with(at, changed))}
        />
      ))}
      <div class="buttons">
        <button type="button" onClick={() => onChange([...list, undefined])}>
          {t("page-form-add")}
        </button>
        {list.length > 0 && (
          <button type="button" onClick={() => onChange(list.slice(0, -1))}>
            {t("page-form-remove-last")}
          </button>
        )}
      </div>
    </>
  );
}

function Facts({ schema, required, value, onChange }: Props) {
  const { journal } = usePlayer().mirror;
  const many = schema.type === "array";
  const chosen = [value ?? []].flat() as string[];
  const toggle = (id: string) => onChange(many ? toggled(chosen, id) : value ? undefined : id);
  return (
    <>
      {chosen
        .flatMap((id) => journal.get(id) ?? [])
        .map((fact) => (
          <div key={fact.id} class="row">
            <FactLine fact={fact} askable={false} />
            <button type="button" class="small" onClick={() => toggle(fact.id)}>
              {t("page-form-remove")}
            </button>
          </div>
        ))}
      {(many || !value) && (
        <details open={required}>
          <summary>{t("page-journal-choose-from")}</summary>
          <FactPicker onPick={toggle} />
        </details>
      )}
    </>
  );
}

function Typed({ label, schema, required, value, onChange }: Props) {
  const { type, minimum, maximum, maxLength } = schema;
  // Set once, from a draft: what is typed would not survive being parsed and written back.
  const [defaultValue] = useState(typeof value === "string" ? value : JSON.stringify(value));
  if (type === "boolean") {
    const checked = Boolean(value ?? schema.default);
    return (
      <Checkbox checked={checked} onToggle={() => onChange(!checked)}>
        {label}
      </Checkbox>
    );
  }
  const numeric = type === "integer" || type === "number";
  function onInput({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
    const typed = currentTarget.value;
    if (!typed) onChange(undefined);
    else if (type === "string") onChange(typed);
    else onChange(numeric ? Number(typed) : parsed(typed));
  }
  const shared = { required, maxLength, onInput, defaultValue };
  return (
    <label class="field">
      {numeric || type === "string" ? label : t("page-form-as-json", { label })}
      {numeric ? (
        <input
          {...shared}
          type="number"
          min={minimum}
          max={maximum}
          step={type === "number" ? "any" : 1}
        />
      ) : (maxLength ?? 0) > LONG_TEXT ? (
        <textarea {...shared} rows={3} />
      ) : (
        <input {...shared} type="text" />
      )}
    </label>
  );
}

/** What is not JSON goes as text, and the server says what it wanted instead. */
function parsed(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed;
  }
}
