"""From Pydantic's models to schemas that suit TOML, its editors, and what the loaders let pass."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

Schema = dict[str, Any]
TEXT: Schema = {"type": "string"}


class _ForToml(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        """An editor offers keys in the order that the model has them."""
        return value

    def nullable_schema(self, schema: Any) -> Schema:
        """TOML has no null."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> Schema:
        made = super().default_schema(schema)
        if made.get("default") is None or "$ref" in made:
            made.pop("default", None)
        return made

    def tuple_schema(self, schema: Any) -> Schema:
        """Each tuple here is of one type, and draft 7 has no `prefixItems`."""
        made = super().tuple_schema(schema)
        if "prefixItems" in made:
            made["items"] = made.pop("prefixItems")[0]
        return made

    def function_before_schema(self, schema: Any) -> Schema:
        """Asks the validator itself whether it takes a list of one bare, or a word in any case."""
        made, result = self.generate_inner(schema["schema"]), None
        with suppress(ValueError, TypeError):
            result = schema["function"]["function"]("A")
        if result in (["A"], ("A",)):
            return one_or_more(made)
        return any_case(made["enum"]) if result == "a" and "enum" in made else made


def definitions(*models: type[BaseModel]) -> dict[str, Schema]:
    """Of these models and those within them, by their names."""
    generator = _ForToml(ref_template="#/definitions/{model}")
    _, made = generator.generate_definitions(
        [(it, "validation", it.__pydantic_core_schema__) for it in models]
    )
    return {str(name): _tidied(it) for name, it in made.items()}


def _tidied(node: Any) -> Any:
    if isinstance(node, list):
        return [_tidied(it) for it in node]
    if not isinstance(node, dict):
        return node
    tidy = {key: _tidied(it) for key, it in node.items()}
    if "$ref" in tidy and len(tidy) > 1:
        # In draft 7, whatever stands beside a reference is ignored.
        tidy["allOf"] = [{"$ref": tidy.pop("$ref")}]
    if "anyOf" in tidy and "maxLength" in tidy:
        # Pydantic takes the limit of a list that may be bare for that of a text.
        tidy["maxItems"] = tidy.pop("maxLength")
    if "anyOf" in tidy and "minLength" in tidy:
        tidy["minItems"] = tidy.pop("minLength")
    if tidy.get("type") == "object" and isinstance(tidy.get("title"), str):
        # A model's name and docstring are for programmers.
        del tidy["title"]
        tidy.pop("description", None)
    return tidy


def ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def table(keys: dict[str, Any], others: Schema | bool = False) -> Schema:
    return {"type": "object", "properties": keys, "additionalProperties": others}


def one_or_more(array: Schema) -> Schema:
    return {"anyOf": [array.get("items", {}), array]}


def any_case(words: Iterable[str]) -> Schema:
    """An editor offers the words as they are. Its patterns have no flag for ignoring case."""
    words = list(words)
    either = (re.sub("[a-z]", lambda it: f"[{it[0]}{it[0].upper()}]", word) for word in words)
    pattern = "|".join(either).replace("_", "[_ ]")
    return {"anyOf": [{"enum": words}, {**TEXT, "pattern": f"^ *({pattern}) *$"}]}


def suggesting(words: Iterable[str]) -> Schema:
    """Any text, for which an editor offers these."""
    return {"anyOf": [{"enum": list(words)}, TEXT]}
