"""The guide to writing a quest works as it is typed, and the reference says what the code does."""

import re

from overheard_bots.quests.arcs.conditions import CONDITIONS
from overheard_bots.quests.arcs.kind_format import shipped_kinds
from overheard_bots.quests.arcs.names import FACT_PARTS, GROUPS
from overheard_cli.loading import check_quests
from overheard_scenarios import parse_scenario, starter
from tests.docs.pages import ROOT, code_blocks
from tests.docs.test_tutorials import type_commands
from tests.scenarios.key_tables import KINDS_PAGE, refreshed
from tests.scenarios.town import edited, problems_in

GUIDE = ROOT / "docs/guides/write-a-quest.md"
REFERENCE = KINDS_PAGE.read_text(encoding="utf-8")


def test_the_guides_kind_is_played_with_its_choice(tmp_path):
    type_commands(GUIDE, ["new"], tmp_path)
    file, (aims, *tables) = tmp_path / "wherry/scenario.toml", code_blocks(GUIDE, "toml")
    file.write_text("\n".join([re.sub(r"(?m)^aims = .*\n", aims, file.read_text()), *tables]))
    printed = type_commands(GUIDE, ["check", "playtest"], tmp_path)
    assert re.search(r"washed_up, decided [1-9].*declared.*keepsake", printed), printed
    assert "Offers that the server refused: none." in printed


def test_the_references_tables_are_current():
    assert refreshed(REFERENCE) == REFERENCE, "run `python -m tests.scenarios.key_tables`"


def test_every_condition_part_and_aim_is_explained():
    words = [*CONDITIONS, *FACT_PARTS, *(f"${group}" for group in GROUPS)]
    assert [word for word in words if f"`{word}`" not in REFERENCE] == []
    motives = REFERENCE.partition("| Motive |")[2].partition("\n\n")[0]
    assert {*re.findall(r"`(\w+)`", motives)} == {it.aim for it in shipped_kinds().values()} - {
        None
    }


def test_the_references_example_loads_and_its_sample_message_is_real():
    example = "\n".join(code_blocks(KINDS_PAGE, "toml"))
    assert parse_scenario(starter() + example, "town.toml", check_quests=check_quests).quests
    text = starter() + edited("maybe favour", "maybe favor", example)
    [problem] = problems_in(text, check_quests=check_quests)
    assert f"{problem.place}: {problem.cause}" in REFERENCE
