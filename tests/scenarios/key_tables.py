"""Writes the key tables of docs/scenarios.md from the model. Run as a module to refresh them."""

import json
import re
from pathlib import Path

from overheard_scenarios import model

PAGE = Path(__file__).parents[2] / "docs" / "scenarios.md"
BLOCK = re.compile(r"(<!-- keys: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def default_of(field):
    if field.is_required():
        return "required"
    if field.default is None or isinstance(field.default, model.Table):
        return ""
    return f"`{json.dumps(field.default)}`"


def table_of(name):
    rows = ["| Key | Default | Meaning |", "|---|---|---|"]
    for key, field in getattr(model, name).model_fields.items():
        rows.append(f"| `{key}` | {default_of(field)} | {field.description} |")
    return "\n".join(rows) + "\n"


def refreshed(page):
    return BLOCK.sub(lambda block: block[1] + table_of(block[2]) + block[3], page)


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
