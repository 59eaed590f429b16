import json
import re

import pytest

from overheard_cli.loading import check_member, check_quests
from overheard_scenarios import load_scenario, parse_scenario, starter
from overheard_scenarios.loading import shipped_scenarios
from tests.support.processes import overheard


def test_a_new_scenario_checks_and_plays(tmp_path):
    assert overheard("new", tmp_path / "town").returncode == 0
    assert overheard("check", tmp_path / "town").stdout.startswith("Little Wherry is sound")
    played = overheard("simulate", tmp_path / "town", "--minutes", 5, "--json")
    assert json.loads(played.stdout)["quests_completed"] >= 1
    again = overheard("new", tmp_path / "town")
    assert again.returncode == 1 and "File exists" in again.stderr


def test_the_starters_further_tables_work_once_uncommented():
    town, more = starter().split("of the tables below.\n")
    text = town + re.sub(r"(?m)^# ", "", more)
    whole = parse_scenario(text, "starter", check_member=check_member, check_quests=check_quests)
    assert whole.words and whole.laws and whole.roles and whole.voices and whole.art


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_copy_of_a_shipped_scenario_is_the_same_scenario(tmp_path, name):
    overheard("new", tmp_path, "--from", name.upper(), check=True)
    assert load_scenario(tmp_path) == load_scenario(name)


def test_check_names_the_place_of_a_bad_role_or_setting(tmp_path):
    overheard("new", tmp_path)
    file = tmp_path / "scenario.toml"
    text = file.read_text().replace('role = "informant"', 'role = "informer"')
    file.write_text(text + "settings = { paec = 2 }\n")
    lines = file.read_text().splitlines()
    role = next(n for n, line in enumerate(lines, 1) if "informer" in line)
    first, second = overheard("check", file).stderr.splitlines()
    assert first.startswith(f"{file}:{role}: ") and "did you mean 'informant'?" in first
    assert second.startswith(f"{file}:{len(lines)}: ") and "did you mean 'pace'?" in second


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "benthm"], "bentham"),
        (["new", "mine", "--from", "benthm"], "bentham"),
        (["simulate", "--minutes", "nan"], "--minutes"),
        (["scenario", "ring", "--rooms", 0], "rooms"),
        (["bots", "--url", "http://127.0.0.1:9"], "operator's key"),
    ],
)
def test_a_mistake_is_one_line(tmp_path, arguments, cause):
    result = overheard(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr and result.stderr.count("\n") == 1
