"""docs/reference/scenario-file.md says what the code does."""

import re

from overheard_scenarios import model, parse_scenario, starter
from overheard_scenarios.laws import laws_in_force
from tests.scenarios.key_tables import BLOCK, PAGE, refreshed
from tests.scenarios.town import edited, problems_in

TEXT = PAGE.read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", TEXT, re.DOTALL)


def test_the_key_tables_are_current():
    assert refreshed(TEXT) == TEXT, "run `.venv/bin/python -m tests.scenarios.key_tables`"


def test_every_table_and_power_is_documented():
    tables = {
        table.__name__ for table in model.Table.__subclasses__() if table.__name__ in vars(model)
    }
    assert {block[2] for block in BLOCK.finditer(TEXT)} == tables
    assert [power for power in model.POWERS if f"`{power}`" not in TEXT] == []


def test_each_example_loads_when_added_to_those_before():
    towns = [parse_scenario("\n".join(EXAMPLES[: n + 1]), "docs") for n in range(len(EXAMPLES))]
    assert towns[-1].admits("attic", None, 0, "Old Pym")


def test_the_sample_message_is_real():
    [problem] = problems_in(edited('["mill"]', '["mil"]', EXAMPLES[0]))
    assert str(problem) in TEXT


def test_the_examples_of_laws_can_be_added_to_a_new_town():
    page = PAGE.with_name("laws.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    town = parse_scenario("\n".join([starter(), *examples]), "docs")
    assert {*laws_in_force(town)} - {"false_witness"} == {"theft", "assault", "curfew", "tipping"}
