import { useState } from "preact/hooks";
import { spaced } from "../../words/names";
import { usePlayer } from "../hooks";
import { Fields } from "./Fields";
import { completed, schemaOf, type Values } from "./schema";

/** Any action at all, asked for field by field as its schema declares. */
export function ActionForm({ given }: { given: Values }) {
  const player = usePlayer();
  const { mirror, desk } = player;
  const [values, setValues] = useState(given);
  const schema = schemaOf(mirror.about, given.type);

  async function submit(event: Event) {
    event.preventDefault();
    if (await player.act(completed(mirror, schema, values))) desk.sheet.value = null;
  }

  return (
    <form class="stack" onSubmit={(event) => void submit(event)}>
      <p class="quiet">{summary(schema.description)}</p>
      <Fields schema={schema} values={values} settled={Object.keys(given)} onChange={setValues} />
      <button class="primary">Do it</button>
    </form>
  );
}

export function AllActions() {
  const { mirror, desk } = usePlayer();
  const actions = mirror.about.actions.toSorted((a, b) => a.type.localeCompare(b.type));
  return (
    <ul class="facts">
      {actions.map(({ type, description }) => (
        <li key={type} class="row">
          <p class="grow quiet">{summary(description)}</p>
          <button onClick={() => (desk.sheet.value = { kind: "form", action: { type } })}>
            {spaced(type)}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A description's later paragraphs are for programmers. */
const summary = (description = "") => description.split("\n\n")[0]?.replaceAll("`", "");
