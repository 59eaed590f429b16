"""Writes the key tables of the two file formats from their models. Run as a module to do so."""

import json
import re
from pathlib import Path

from overheard_scenarios import model
from overheard_scenarios.studies import model as study_model

PAGE = Path(__file__).parents[2] / "docs/reference/scenario-file.md"
STUDY_PAGE = PAGE.with_name("study-file.md")
BLOCK = re.compile(r"(<!-- keys: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def default_of(field):
    if field.is_required():
        return "required"
    if field.default is None or isinstance(field.default, model.Table):
        return ""
    return f"`{json.dumps(field.default)}`"


def table_of(name):
    rows = ["| Key | Default | Meaning |", "|---|---|---|"]
    for key, field in (vars(model) | vars(study_model))[name].model_fields.items():
        rows.append(f"| `{key}` | {default_of(field)} | {field.description} |")
    return "\n".join(rows) + "\n"


def refreshed(page):
    return BLOCK.sub(lambda block: block[1] + table_of(block[2]) + block[3], page)


if __name__ == "__main__":
    for page in (PAGE, STUDY_PAGE):
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
