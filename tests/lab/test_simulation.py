import json

import pytest

from overheard_cli.commands.simulate import summary_lines
from overheard_lab.playtest.stories.run import read_store
from overheard_lab.simulation.run import simulate
from overheard_scenarios import load_scenario
from overheard_server.errors import SetupError
from tests.support.processes import overheard


def test_the_stages_that_are_counted_are_those_of_the_log(tmp_path):
    run = simulate(load_scenario("bentham"), 5, 3, tmp_path)
    assert run["bot_crashes"] == 0 and run["quests_completed"] >= 2
    [stored] = read_store(tmp_path)
    stages = [stage for story in stored.stories for stage in story.stages if stage.branches]
    choices = [stage for stage in stages if stage.branches[1:]]
    assert run["stages_opened"] == len(stages) > run["quests_accepted"]
    assert run["stages_met"] == sum(stage.taken is not None for stage in stages)
    assert run["choices_opened"] == len(choices)
    assert run["choices_made"] == sum(stage.taken is not None for stage in choices) > 0
    assert run["quests_with_three_stages"] == sum(len(it.stages) >= 3 for it in stored.stories)


def test_ten_minutes_of_bentham(tmp_path):
    # Stories leave the cast too little time off for every game to come up in ten minutes.
    options = "--minutes", 10, "--seed", 3, "--generator", "story"
    result = overheard("simulate", *options, "--data", tmp_path, "--json")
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


def test_the_summary_stays_short_with_forty_kinds(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    kinds = {f"a_kind_of_quest_{number}": number for number in range(40)}
    shown = list(summary_lines({"assigned_by_kind": kinds, "stages_opened": 0, "choices_made": 0}))
    assert len(shown) <= 5 and max(map(len, shown)) <= 80
    assert "a_kind_of_quest_39 39," in shown[0] and shown[-1].endswith("and 32 more")
