"""JSON Schemas of the files that authors write, with which editors complete and check them."""

import json

from overheard_cli.schemas.minigames import populations_schema, puzzle_schema
from overheard_cli.schemas.models import Schema
from overheard_cli.schemas.scenario import scenario_schema, study_schema

SCHEMAS = {
    "scenario": scenario_schema,
    "study": study_schema,
    "puzzle": puzzle_schema,
    "populations": populations_schema,
}


def file_name(kind: str) -> str:
    return f"{kind}.schema.json"


def schema_text(kind: str) -> str:
    head: Schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Written by `overheard schema`. `overheard check` finds more than this can.",
        "title": f"Overheard {kind}",
    }
    return json.dumps(head | SCHEMAS[kind](), indent=1) + "\n"


def with_schema_line(kind: str, text: str) -> str:
    """Taplo and Tombi read the line. Tombi needs the blank one after it."""
    return text if text.startswith("#:schema") else f"#:schema ./{file_name(kind)}\n\n{text}"
