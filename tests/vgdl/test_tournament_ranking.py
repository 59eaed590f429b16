import json

import pytest

from overheard_lab.games.vgdl import measures, ranking
from overheard_lab.games.vgdl.plays import Outcome
from overheard_lab.games.vgdl.reference import read_reference
from overheard_minigames import GameError
from tests.support.outside import shared

ORDER = ["OLETS", "OLMCTS", "OSLA", "RHEA", "RS"]


@pytest.fixture
def paper():
    return read_reference(shared("vgdl/paper-results.json"), 0)


def run(won=False, score=0, ticks=9, visited=(), estimates=(), **tallies):
    return Outcome(
        won=won,
        score=score,
        ticks=ticks,
        visited=visited,
        acknowledged=[],
        tallies=tallies,
        estimates=estimates,
    )


@pytest.mark.parametrize(
    ("goal", "totals"),
    [
        ("WMH", [449, 333, 283, 224, 356]),
        ("EMH", [377, 309, 282, 204, 428]),
        ("KDH", [279, 330, 235, 342, 414]),
        ("KEH", [291, 360, 282, 342, 325]),
    ],
)
def test_the_papers_means_give_its_points(paper, goal, totals):
    assert ranking.totals(goal, paper.means[goal]) == dict(zip(ORDER, totals, strict=True))


@pytest.mark.parametrize(
    ("goal", "controller", "figures"),
    [
        ("WMH", "OLETS", [449, 59]),
        ("EMH", "OLETS", [377, 76.86]),
        ("KDH", "RHEA", [342, 99.66, 95.48, 62.48, 54.44]),
        ("KEH", "OLMCTS", [360, 0.338, 97.92]),
    ],
)
def test_and_its_tables(paper, goal, controller, figures):
    row = ranking.standings(goal, paper.means[goal])[controller]
    assert list(row.values()) == pytest.approx(figures, abs=0.005)


def test_each_criterion_of_winning_yields_to_those_before_it():
    lost = run(ticks=50)
    runs = {
        "always": [run(True, 1, 99)] * 2,
        "rich": [run(True, 9, 99), run(ticks=1)],
        "quick": [run(True, 1, 10), run(ticks=1)],
        "lasting": [run(True, 1, 20), run(ticks=51)],
        "twin": [run(True, 1, 20), lost],
        "other twin": [lost, run(True, 1, 20)],
        "never": [run(False, 500)] * 2,
    }
    awards = ranking.points("WMH", measures.of_game("WMH", runs, 1, {}))
    assert list(awards.values()) == [25, 18, 15, 12, 10, 10, 6]


def test_equal_exploration_ties_exactly_and_the_earlier_finish_wins():
    def explorer(counts, tick):
        return [run(visited=[(x, 0) for x in range(n)], last_new_tick=tick) for n in counts]

    runs = {"a": explorer([1, 2], 9), "b": explorer([3, 0], 8), "c": explorer([0, 3], 9)}
    means = measures.of_game("EMH", runs, 10, {})
    assert means["a"]["explored"] == 0.15
    assert ranking.points("EMH", means) == {"a": 18, "b": 25, "c": 18}


def test_discovery_weighs_every_count_before_any_tick():
    level = dict.fromkeys(ranking.GOALS["KDH"].criteria, 5)
    game = {
        "shooter": level | {"action_curiosity": 6, "acknowledged_tick": 99},
        "early": level | {"action_curiosity_tick": 1},
        "level": level,
        "blind": dict.fromkeys(level, 99) | {"acknowledged": 4},
    }
    assert list(ranking.points("KDH", game).values()) == [25, 18, 15, 12]


def test_what_only_a_rival_found_counts_as_an_estimate_of_nothing():
    truth = {"gem": {"collision": (0, 2)}, "pit": {"collision": (-1, -3), "action": (9, 9)}}
    pit, stray = ("pit", "collision", -1, -3), ("ghost", "action", 5, 5)
    runs = {
        "timid": [run(estimates=[("gem", "collision", 0, 2)])],
        "bold": [run(estimates=[("gem", "collision", 0, n), pit][:n]) for n in (0, 1, 1, 2)]
        + [run(estimates=[("gem", "collision", 0, 0), stray])],
    }
    assert measures.of_game("KEH", runs, 1, truth) == {
        "timid": {"sq_error_missed_as_zero": 2.5, "interactions": 1, "sq_error": 0},
        "bold": {"sq_error_missed_as_zero": 0.25, "interactions": 3, "sq_error": 0.25},
    }


def test_a_blend_is_judged_as_the_first_of_the_four_that_it_names():
    names = "0.5*EMH+WMH", "kdh.py:Mine+keh", "my_EMH:Mine"
    assert [ranking.goal_of(name) for name in names] == ["EMH", "KEH", "WMH"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"note": }', "line 2"),
        ("[" * 5000, "recursion"),
        (json.dumps({"navigable_cells": {"maze": 0}}), "navigable_cells.maze.*greater than 0"),
        (json.dumps({"keh_truth": {"a": {"b": {"action": [float("nan"), 1]}}}}), "a.b.action"),
        (json.dumps({"navigable": {}}), "navigable"),
        (json.dumps({"level": 2}), "level 2, not 0"),
    ],
)
def test_a_mistake_in_a_reference_is_placed(tmp_path, text, message):
    (path := tmp_path / "theirs.json").write_text(text, "utf-8-sig")
    with pytest.raises(GameError, match=f"theirs.json.*{message}"):
        read_reference(path, 0)
