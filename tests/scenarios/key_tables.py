"""Run as a module, to write the file formats' tables from their models and the shipped kinds."""

import json
import re
from pathlib import Path

from pydantic.json_schema import SkipJsonSchema

from overheard_bots import duties
from overheard_bots.quests.arcs import kind_format
from overheard_bots.quests.arcs.aims import OTHER_AIMS, POLICE_AIMS
from overheard_scenarios import model
from overheard_scenarios.studies import model as study_model

PAGE = Path(__file__).parents[2] / "docs/reference/scenario-file.md"
STUDY_PAGE = PAGE.with_name("study-file.md")
KINDS_PAGE = PAGE.with_name("quest-kinds.md")
DUTIES_PAGE = PAGE.with_name("duties.md")
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
BLOCK = re.compile(r"(<!-- keys: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def default_of(field):
    if field.is_required():
        return "required"
    if isinstance(field.default, kind_format.Reward):
        return f"{field.default.gold} gold, {field.default.rank} rank"
    if field.default is None or isinstance(field.default, model.Table):
        return ""
    return f"`{json.dumps(field.default)}`"


def table_of(name):
    rows = ["| Key | Default | Meaning |", "|---|---|---|"]
    table = (vars(duties) | vars(kind_format) | vars(model) | vars(study_model))[name]
    # What a class adds says more about it than what it inherits.
    fields = sorted(table.model_fields.items(), key=lambda it: it[0] not in table.__annotations__)
    for key, field in fields:
        if not any(isinstance(it, SkipJsonSchema) for it in field.metadata):
            rows.append(f"| `{field.alias or key}` | {default_of(field)} | {field.description} |")
    return "\n".join(rows) + "\n"


def listed(words):
    return ", ".join(f"`{word}`" for word in words)


def default_aims():
    yield "| Leader | Aims |\n|---|---|"
    for who, aims in (("With the power `arrest`", POLICE_AIMS), ("Any other", OTHER_AIMS)):
        yield f"| {who} | {', '.join(f'`{aim}` {weight}' for aim, weight in aims.items())} |"


def needs():
    yield "| Need | Brought by |\n|---|---|"
    bringers = {}
    for name, kind in kind_format.shipped_kinds().items():
        if kind.brings:
            bringers.setdefault(kind.brings.split()[0], (kind.brings, []))[1].append(name)
    yield from (f"| `{need}` | {listed(names)} |" for need, names in sorted(bringers.values()))


def aims():
    yield "| Aim | Kind | Given by | Reason | Receiver's powers | Its own choice |"
    yield "|---|---|---|---|---|---|"
    kinds = [(name, kind) for name, kind in kind_format.shipped_kinds().items() if kind.aim]
    for name, kind in sorted(kinds, key=lambda it: (it[1].aim, it[1].given_by, it[0])):
        reason = ", ".join(kind.grounds[0].predicates) if kind.grounds else "None"
        reason += f", after {listed(kind.follows)}" if kind.follows else ""
        cells = (kind.given_by, reason, listed(kind.powers), listed(kind.branches))
        yield f"| `{kind.aim}` | `{name}` | {' | '.join(cells)} |"


def refreshed(page):
    page = GENERATED.sub(lambda it: it[1] + "\n".join([*globals()[it[2]](), it[3]]), page)
    return BLOCK.sub(lambda block: block[1] + table_of(block[2]) + block[3], page)


if __name__ == "__main__":
    for page in (PAGE, STUDY_PAGE, KINDS_PAGE, DUTIES_PAGE):
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
