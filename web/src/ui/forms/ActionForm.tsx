import { useDraft } from "../../page/drafts";
import { submitting } from "../../page/forms";
import { usePlayer } from "../../state/context";
import { language, t } from "../../words/catalogue";
import { labelOf } from "../../words/names";
import { Fields } from "./Fields";
import { completed, schemaOf, type Values } from "./schema";

/** Any action at all, asked for field by field as its schema declares. */
export function ActionForm({ given }: { given: Values }) {
  const player = usePlayer();
  const { mirror, uiState } = player;
  const [values, setValues] = useDraft(`form:${JSON.stringify(given)}`, given);
  const schema = schemaOf(mirror.about, given.type);
  const spec = mirror.about.actions.find(({ type }) => type === given.type);
  const action = completed(mirror, schema, values);

  async function submit() {
    const dialog = uiState.dialog.peek();
    if (!(await player.act(action))) return;
    setValues(given);
    if (uiState.dialog.peek() === dialog) uiState.dialog.value = null;
  }

  return (
    <form class="stack" onSubmit={submitting(submit)}>
      <p class="quiet">{summary(spec?.description)}</p>
      <Fields schema={schema} values={values} settled={Object.keys(given)} onChange={setValues} />
      <button class="primary" aria-busy={player.actions.isPending(action)}>
        {t("page-form-do-it")}
      </button>
    </form>
  );
}

export function AllActions() {
  const { mirror, uiState } = usePlayer();
  const actions = mirror.about.actions
    .map(({ type, description }) => ({ type, description, name: labelOf("page-action", type) }))
    .sort((a, b) => a.name.localeCompare(b.name, language()));
  return (
    <ul class="facts">
      {actions.map(({ type, description, name }) => (
        <li key={type} class="row">
          <p class="grow quiet">{summary(description)}</p>
          <button
            onClick={() =>
              (uiState.dialog.value =
                type === "invent" ? { kind: type } : { kind: "form", action: { type } })
            }
          >
            {name}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A description's later paragraphs are for programmers. */
const summary = (description = "") => description.split("\n\n")[0]?.replaceAll("`", "");
