"""Playing, copying and saving a game."""

import json
import pickle
import re
import subprocess
import sys

import pytest

from overheard_minigames import vgdl
from overheard_minigames.game import GameError, IllegalMove
from overheard_minigames.vgdl.engine import entries
from overheard_minigames.vgdl.engine.numba_support import source_stamp
from tests.support.outside import shared
from tests.vgdl.comparing import moves, seen

MOTHS = """
BasicGame square_size=10
  SpriteSet
    lamp > SpawnPoint stype=moth prob=0.3
    moth > RandomNPC speed=0.5
    web > Immovable
    coin > Resource limit=9
    avatar > ShootAvatar stype=puff
    puff > Flicker
  LevelMapping
    l > lamp
    x > web
    c > coin
  InteractionSet
    avatar EOS wall > stepBack
    moth EOS > killSprite
    web moth puff > killSprite scoreChange=1
    coin avatar > collectResource
  TerminationSet
    Timeout limit=80 win=True
"""
ATTIC = "xxcxx\nxcAlx\nxxcww"


@pytest.fixture(scope="module")
def level():
    return vgdl.parse(MOTHS, ATTIC)


def played(state, seed, count):
    state.advance_all(moves(seed, count))
    return state


def test_the_slides_sokoban_plays():
    # The slide's text runs its two columns together, and has lost its line breaks.
    slide = shared("papers/guerrero-romero-2017-heuristics.txt").read_text()
    slide = slide[slide.index("BasicGame") : slide.index("GVGAI Framework 3/24")]
    row = r"\bw[w.01A]{11}w\b "
    rules = re.sub(r" (\w+Set|LevelMapping)", r"\n \1", re.sub(row, "", slide))
    starts = r"avatar wall|box avatar|box wall box|box hole|\S+"
    rules = re.sub(rf" ((?:{starts}) >|SpriteCounter)", r"\n  \1", rules)
    state = vgdl.parse(rules, "\n".join(re.findall(row, slide))).start()
    assert (state.level.columns, state.level.rows, len(state.positions()["box"])) == (13, 9, 4)
    names = {name[0]: name for name in state.actions}
    for route in (
        "RDDLDRRRRRDRU",
        "LLLUUUULDDDLDRRRRDRU",
        "DLLLLLLLLLURRRRRRRRDRU",
        "LLLUUUULLLULDDDDLDRRRRRRRDRU",
    ):
        state.advance_all(names[letter] for letter in route)
    assert (state.result, state.score) == ("win", 4)


def test_a_seed_gives_one_game_however_it_is_stepped(level):
    singly = level.start(5)
    for action in moves(1, 60):
        singly.advance(action)
    assert seen(singly) == seen(played(level.start(5), 1, 60))
    assert singly.positions() != played(level.start(6), 1, 60).positions()


def test_nothing_happens_after_the_end(level):
    state = played(level.start(), 1, 500)
    assert (state.result, state.over, state.tick) == ("win", True, 81)
    before = seen(state)
    state.advance("LEFT")
    assert (seen(state), state.tick) == (before, 81)


def test_an_undecided_game_is_lost_at_the_cap():
    state = played(vgdl.parse(MOTHS, ATTIC, cap=9).start(), 1, 50)
    assert (state.result, state.tick) == ("loss", 10)


def test_a_winner_is_reported_with_at_least_a_point():
    state = played(vgdl.parse(MOTHS, "A").start(), 1, 100)
    assert (state.score, state.final_score) == (0, 1)


def test_copies_leave_the_original_and_its_luck_alone(level):
    state, undisturbed = played(level.start(3), 1, 20), played(level.start(3), 1, 20)
    futures = {str(played(state.copy(), 2, 30).positions()) for _ in range(10)}
    assert len(futures) == 10
    twin = state.copy(same_luck=True)
    state.positions()["web"].clear()
    state.saved[:] = 0
    expected = seen(played(undisturbed, 2, 30))
    assert seen(played(state, 2, 30)) == seen(played(twin, 2, 30)) == expected
    assert str(expected["positions"]) not in futures


def test_the_luck_of_copies_follows_from_the_seed(level):
    assert level.start(3).copy().luck == level.start(3).copy().luck != level.start(4).copy().luck


@pytest.mark.parametrize("seed", range(6))
def test_a_restored_or_unpickled_game_goes_on_the_same(level, seed):
    state = played(level.start(seed), seed, 10 * seed)
    snapshot = json.loads(json.dumps(state.snapshot()))
    restored, unpickled = (
        vgdl.parse(MOTHS, ATTIC).restore(snapshot),
        pickle.loads(pickle.dumps(state)),
    )
    assert restored.snapshot() == snapshot
    restored.luck = state.luck
    for action in moves(seed, 40):
        for each in state, restored, unpickled:
            each.advance(action)
        assert seen(state) == seen(restored) == seen(unpickled)


@pytest.mark.parametrize(
    "damage",
    [
        {"sprites": [[63, *[0] * 15]]},
        {"sprites": [[-1, *[0] * 15]]},
        {"sprites": [[1, float("nan"), *[0] * 14]]},
        {"sprites": [[1, 2]]},
        {"sprites": [[2, *[0] * 15]] * 8193},
        {"gone": [999]},
        {"avatar": [0, 0, 0]},
        {"steered": 99},
        {"steered": -1},
        {"steered": 0},
        {"steered": 0.5},
        {"result": "draw"},
        {"tick": -1},
        {"score": None},
        {"timers": [[0, 5]]},
        {"timers": [[-1, 5]]},
        {"timers": [[-2000, 5]]},
        {"altered": [[99, 1, 0, -1, 0, 0, -1]]},
        {"altered": [[0, 1, 0, 1, 0, 0, -1]]},
        {"altered": [[0, 1, 0, 99, 0, 0, -1]]},
        {"altered": [[0, 1, 0, -1, 0, 0, 99]]},
    ],
)
def test_a_damaged_snapshot_is_refused(level, damage):
    with pytest.raises(GameError, match="not a snapshot of this level"):
        level.restore(level.start().snapshot() | damage)


def test_scenery_cannot_be_gone_twice_under_two_numbers():
    rules = "    wall avatar > killSprite\n  TerminationSet"
    level = vgdl.parse(MOTHS.replace("  TerminationSet", rules), "wAw")
    assert len(level.restore(level.start().snapshot() | {"gone": [1]}).positions()["wall"]) == 1
    with pytest.raises(GameError, match="not a snapshot of this level"):
        level.restore(level.start().snapshot() | {"gone": [1, -1]})


@pytest.mark.parametrize("ticks", [0, 1, 6, 7])
def test_a_snapshot_that_lists_no_timers_keeps_its_time_rules(ticks):
    rules = "    avatar TIME > addHealthPoints timer=3 repeating=True scoreChange=10\n"
    rules += "    avatar TIME > addHealthPoints scoreChange=1000\n  TerminationSet"
    level = vgdl.parse(MOTHS.replace("  TerminationSet", rules), "A")
    snapshot = played(level.start(), 0, ticks).snapshot()
    del snapshot["timers"], snapshot["altered"]
    assert played(level.restore(snapshot), 0, 10 - ticks).score == 1040


def test_actions_are_read_kindly_or_refused_before_any_is_played(level):
    state = level.start()
    state.advance(" action_left ")
    state.advance_all(["Left"])
    assert (state.avatar.cell, state.avatar.resources) == ((1, 1), {"coin": 1})
    assert state.events == [("avatar", "coin", 10, 10)]
    for wrong in "JUMP", 3, None, ["UP"]:
        with pytest.raises(IllegalMove, match="is not one of UP"):
            state.advance(wrong)
        with pytest.raises(IllegalMove, match="is not one of UP"):
            state.advance_all(["UP", wrong])
    with pytest.raises(IllegalMove, match="takes a list"):
        state.advance_all("UP")
    assert state.tick == 2


def test_a_step_frees_the_state_that_it_replaces(level):
    state = played(level.start(), 1, 1)
    replaced = state._bytes
    state.advance("UP")
    # This name, and the argument.
    assert sys.getrefcount(replaced) == 2


def test_another_process_loads_the_engine_from_disk(level):
    script = (
        "from overheard_minigames.vgdl.engine import entries; entries.player();"
        "print(len(entries._play.stats.cache_hits), len(entries._play.stats.cache_misses))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["1", "0"]


def test_the_cache_is_keyed_by_the_source(tmp_path):
    stamps = set()
    for text in "a = 1", "a = 2":
        (tmp_path / "part.py").write_text(text)
        stamps.add(source_stamp.__wrapped__(tmp_path))
    assert len(stamps) == 2
    for entry in entries._play, entries.populate:
        assert [cell.cell_contents for cell in entry.py_func.__closure__] == [source_stamp()]
