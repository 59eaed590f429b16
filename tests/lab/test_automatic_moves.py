"""Moves that the page makes for a player who is out of time are not fitted as theirs."""

import json
from dataclasses import replace

import pytest

from overheard_lab.export import export
from overheard_lab.export.rows import of_match
from overheard_minigames import GameError
from overheard_minigames.fitting import fit, read_plays
from overheard_minigames.fitting.likelihood import choices
from overheard_server.world.apply import FinishedMatch
from overheard_server.world.changes import MatchEnded
from overheard_server.world.records import Result
from tests.world.scenario import small_town
from tests.world.test_stations import STATIONS, move
from tests.world.town import Town


@pytest.fixture
def town():
    with Town(small_town(stations=STATIONS), stored=True) as town:
        town.ann.do("play", station="crates")
        yield town


@pytest.mark.parametrize("name", ["plays.jsonl", "plays.csv"])
def test_an_export_marks_them_and_the_fit_leaves_them_out(town, tmp_path, name):
    move(town.ann, "0 1", automatic=True)
    move(town.ann, "0 0")
    export(town.folder, tmp_path / "out")
    [play] = read_plays(tmp_path / "out" / name).plays
    assert (play.moves, play.automatic) == (("0 1", "0 0"), {0})

    later = play.start.copy()
    later.step("0 1")
    own = replace(play, start=later, moves=("0 0",), automatic=frozenset())
    assert choices([play], None).keys() == choices([own], None).keys()
    assert fit([play], depth=None).moves == 1
    with pytest.raises(GameError, match="no move to fit"):
        fit([replace(play, automatic=frozenset([0, 1]))])


def test_in_a_log_that_does_not_mark_them_their_times_do(town):
    [match] = town.world.matches.values()
    town.ann.do("quit_game")
    result = {"agent": town.ann.id, "outcome": "gave up", "score": 0, "percent": 0, "gold": 0}
    times = [match.began + seconds for seconds in (12, 21.05, 29.9, 38.9)]
    end = MatchEnded(match.id, "quit", ["0 0"] * 4, times, [Result(**result)])
    [row] = of_match(town.world, FinishedMatch(match, None, end))
    assert row["automatic"] == [1, 3]


@pytest.mark.parametrize("automatic", [[1], [-1], [True], "first", 0])
def test_a_mark_that_names_no_move_is_a_mistake(town, tmp_path, automatic):
    [match] = town.world.matches.values()
    path = tmp_path / "plays.jsonl"
    path.write_text(json.dumps({"start": match.start, "moves": ["0 0"], "automatic": automatic}))
    with pytest.raises(GameError, match=r"line 1: .*automatic.*counted from 0"):
        read_plays(path)
