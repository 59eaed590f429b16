import { isFirstHand } from "../../mirror/accounts";
import { isOpen, type Mirror, others } from "../../mirror/mirror";
import type { About } from "../../protocol";
import { type Choice, choicesOf } from "../../widgets/Select";
import { capital } from "../../words/catalogue";
import { itemLabel, labelOf, nameOf } from "../../words/names";
import { plain, question, sentence } from "../../words/facts";

/** As much of JSON Schema as an action's declaration uses. */
export interface Schema {
  type?: string;
  title?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  anyOf?: Schema[];
  $ref?: string;
  $defs?: Record<string, Schema>;
  "x-pick"?: string;
  nullable?: boolean;
}

export type Values = Record<string, unknown>;

const DEEPEST = 6;

/** An action's schema, with its references followed and its optional fields unwrapped. */
export function schemaOf(about: About, type: unknown): Schema {
  const root: Schema = about.actions.find((spec) => spec.type === type)?.json_schema ?? {};
  function resolve({ $ref, anyOf, ...own }: Schema, depth: number): Schema {
    const inner = $ref
      ? root.$defs?.[$ref.split("/").at(-1) ?? ""]
      : anyOf?.find((kind) => kind.type !== "null");
    if (depth > DEEPEST) return own;
    if (inner) {
      const nullable = anyOf?.some((kind) => kind.type === "null");
      return { ...own, ...resolve(inner, depth + 1), nullable };
    }
    const fields = Object.entries(own.properties ?? {});
    return {
      ...own,
      items: own.items && resolve(own.items, depth + 1),
      properties:
        own.properties &&
        Object.fromEntries(fields.map(([name, field]) => [name, resolve(field, depth + 1)])),
    };
  }
  return resolve(root, 0);
}

const enumLabel = (value: string): string => labelOf("page-value", value);

/** The values that a field can take, if they make a short list. */
export function choicesFor(mirror: Mirror, schema: Schema): Choice[] | undefined {
  if (schema.enum) return schema.enum.map((value) => [String(value), enumLabel(String(value))]);
  const scene = mirror.scene.value;
  const items = (list: typeof scene.inventory) =>
    list.map(({ id, quantity }): Choice => [id, itemLabel(mirror, id, quantity)]);
  switch (schema["x-pick"]) {
    case "exit":
      return scene.room.exits.map(({ id, name }) => [id, name]);
    case "station":
      return (scene.room.stations ?? []).map(({ id, name }) => [id, capital(name)]);
    case "person":
      return choicesOf(mirror, others(scene));
    case "floor_item":
      return items(scene.room.items);
    case "own_item":
      return items(scene.inventory);
    case "any_item":
      return mirror.known("item").map((id) => [id, capital(nameOf(mirror, id))]);
    case "quest":
      return scene.quests.filter(isOpen).map(({ id, title }) => [id, title]);
    case "arrest":
      return mirror.journal
        .select(
          (it) => it.predicate === "Arrest" && it.terms.agent === mirror.me && isFirstHand(it),
        )
        .map(({ fact }) => [fact.id, plain(sentence(mirror, fact))]);
    case "question":
      return (scene.conversation?.questions ?? [])
        .filter(({ asker }) => asker !== mirror.me)
        .map(({ id, pattern }) => [id, plain(question(mirror, pattern))]);
  }
  return undefined;
}

/** What to send for a required field that the player left alone. */
export function completed(mirror: Mirror, schema: Schema, values: Values): Values {
  const filled = { ...values };
  for (const name of schema.required ?? []) {
    const field = schema.properties?.[name] ?? {};
    if (field["x-pick"] === "revision") filled[name] = mirror.scene.peek().trade?.revision ?? 0;
    else if (field.nullable) filled[name] ??= null;
    else if (field.type === "boolean") filled[name] ??= false;
    else if (field.type === "array") filled[name] ??= [];
    else if (field.type === "object") filled[name] ??= {};
  }
  return filled;
}
