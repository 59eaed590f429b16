import json

import pytest

from overheard_lab.simulation.run import simulate
from overheard_scenarios import load_scenario
from overheard_server.errors import SetupError
from tests.support.processes import overheard


def test_ten_minutes_of_bentham(tmp_path):
    result = overheard("simulate", "--minutes", 10, "--seed", 3, "--data", tmp_path, "--json")
    assert result.stderr == "", "no bot crashed"
    run = json.loads(result.stdout)
    assert run["actions"] > run["quests_assigned"] >= run["quests_completed"] >= 5
    assert min(run["completed_by_faction"].values()) >= 1
    assert run["completed_from_hearsay"] >= 2
    assert run["longest_stillness_seconds"] < 300
    assert min(run["games_played"][game] for game in ("tetris", "bobble", "race")) >= 2
    with pytest.raises(SetupError, match="already holds a world"):
        simulate(load_scenario("bentham"), 1, 3, tmp_path)


def test_a_bot_that_does_nothing_shows_as_still(tmp_path):
    bentham = load_scenario("bentham")
    statue = bentham.cast[-1].model_copy(update={"role": "overheard_bots:Bot", "settings": {}})
    run = simulate(bentham.model_copy(update={"cast": [statue]}), 6, 0, tmp_path)
    assert run["longest_stillness_seconds"] == 360
