"""The engine against GVGAI's recorded plays, and against the plain reference."""

import json
import math
import random
import statistics

import pytest

from overheard_minigames import vgdl
from overheard_minigames.vgdl import find_scenery
from overheard_minigames.vgdl import vocabulary as v
from tests.support.outside import shared
from tests.vgdl.comparing import compare, compare_odd, follow, plays, seen
from tests.vgdl.oddities import odd_game
from tests.vgdl.reference import Reference

TRACES = {"traces": 4, "traces-seeded": 16}
ODD_SEEDS = range(300)


@pytest.mark.parametrize("folder", TRACES)
def test_every_tick_of_every_recorded_play(folder):
    paths = sorted(shared(f"vgdl/{folder}").glob("*.jsonl"))
    assert len(paths) == TRACES[folder], "a recording is missing"
    for play, game, level in (recorded for path in paths for recorded in plays(path)):
        state = vgdl.load(game, level).start(play.get("seed", 0))
        assert [state.level.block, [state.level.columns, state.level.rows]] == [
            play["block"],
            play["size"],
        ]
        follow(play, state.advance, lambda state=state: seen(state))


@pytest.mark.parametrize("name", ["traces/bait", "traces/modality", "traces-seeded/seaquest"])
def test_the_reference_follows_recorded_plays(name):
    play, game, level = next(plays(shared(f"vgdl/{name}.jsonl")))
    plain = Reference(vgdl.load(game, level).description, level.read_text(), play.get("seed", 0))
    follow(play, plain.advance, plain.seen)
    play["ticks"][-1]["score"] = 999
    plain = Reference(plain.game, level.read_text(), play.get("seed", 0))
    with pytest.raises(AssertionError, match=f"tick {len(play['ticks']) - 1}"):
        follow(play, plain.advance, plain.seen)


@pytest.mark.parametrize("name", ["aliens", "bait", "missilecommand", "seaquest"])
def test_random_play_scores_as_it_does_in_java(name):
    java = json.loads(shared("vgdl/random-play.json").read_text())["games"][name]
    level = vgdl.load(
        shared(f"vgdl/games/{name}.txt"), shared(f"vgdl/games/{name}_lvl0.txt"), cap=1499
    )
    states = [level.start(seed * 7919) for seed in range(60)]
    for seed, state in enumerate(states):
        assert state.actions == java["actions"]
        state.advance_all(random.Random(seed).choices(state.actions, k=1500))
    for figure, ours in {"score": "score", "length": "tick"}.items():
        mean = statistics.mean(getattr(state, ours) for state in states)
        error = java[f"{figure}_sd"] * math.sqrt(1 / len(states) + 1 / java["playouts"])
        assert abs(mean - java[f"{figure}_mean"]) <= 4 * error


def test_odd_games_agree_with_the_reference():
    assert sum(map(compare_odd, ODD_SEEDS)) > 6000


def test_corners_of_scenery_and_reused_records_agree_with_the_reference(cap=60):
    """Bees meet buds at every angle, and are born in the places of bees that held pollen."""
    game = """BasicGame square_size=10
     SpriteSet
      hive > SpawnPoint stype=bee cooldown=3
      bee > RandomNPC speed=0.4 cons=1
      bud > Immovable
      pollen > Resource limit=3
     LevelMapping
      h > hive
      b > bud
     InteractionSet
      bee EOS > killSprite
      bee bud > changeResource resource=pollen scoreChange=1
      bud avatar > killSprite
    """
    text = "b.b.b\n.h.h.\nb.A.b"
    for seed in range(3):
        assert compare(vgdl.parse(game, text, cap=cap), text, seed, 40) == 40


def test_a_crowd_on_a_wide_level_agrees_with_the_reference():
    """So many that their cells are mapped, and so wide that the map wraps around."""
    game = """BasicGame square_size=10
     SpriteSet
      bee > RandomNPC speed=0.7
      box > Passive
     LevelMapping
      b > bee
      x > box
     InteractionSet
      box bee box > bounceForward scoreChange=1
      bee bee > stepBack scoreChange=100
    """
    text = "\n".join(["b.x." * 18, "A" + ".x.b" * 17])
    assert compare(vgdl.parse(game, text), text, 1, 15) == 15


def test_odd_games_use_every_word():
    written = {word for seed in ODD_SEEDS for word in odd_game(seed)[0].split()}
    assert written >= {word.name for word in (*v.Class, *v.Effect, *v.Termination)}


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (find_scenery, "_stacked", lambda *_: set()),
        (find_scenery, "_traits", lambda _: v.Trait.NONE),
        (Reference, "wrapAround", lambda *_, **__: None),
        (Reference, "shieldFrom", lambda *_, **__: None),
        (Reference, "route", lambda *_: None),
        (Reference, "log", lambda *_: None),
    ],
    ids=[
        "stacked scenery",
        "deathless scenery",
        "no wrapping",
        "no shields",
        "no routes",
        "no events",
    ],
)
def test_the_comparison_finds_a_planted_fault(monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match="seed"):
        sum(map(compare_odd, ODD_SEEDS))
