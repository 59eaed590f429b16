"""The engine as plain Python, against itself compiled and against GVGAI's recorded plays."""

from contextlib import suppress
from unittest.mock import patch

import pytest

from overheard_minigames import vgdl
from overheard_minigames.vgdl.engine import loading, uncompiled
from overheard_minigames.vgdl.state import Level
from tests.support.outside import shared
from tests.vgdl.comparing import follow, moves, plays, seen
from tests.vgdl.oddities import odd_game
from tests.vgdl.test_games import LEVELS


def without_numba(level):
    with patch.object(loading, "loaded", None):
        return Level(level.description, level.layout, level.cap)


def compare(level, seed, ticks):
    """Every byte of the world, at every tick. Returns the number of ticks compared."""
    compiled, plain = level.start(seed), without_numba(level).start(seed)
    for action in moves(seed, ticks):
        if plain.over:
            break
        plain.advance_uncompiled(action)
        compiled.advance(action)
        assert plain.saved.tobytes() == compiled.saved.tobytes(), f"seed {seed}, tick {plain.tick}"
    assert seen(plain) == seen(compiled)
    return plain.tick


@pytest.mark.parametrize("name", LEVELS)
def test_a_shipped_level_plays_the_same_and_is_never_too_heavy(name):
    level = vgdl.load(*LEVELS[name])
    assert sum(compare(level, seed, 200) for seed in range(6)) > 100


def test_odd_games_play_the_same():
    ticks = 0
    for seed in range(200):
        # Some of them breed without end.
        with suppress(loading.TooHeavy):
            ticks += compare(vgdl.parse(*odd_game(seed), cap=38), seed, 40)
    assert ticks > 4000


@pytest.mark.parametrize("folder", ["traces", "traces-seeded"])
def test_the_first_recorded_play_of_each_game(folder):
    paths = sorted(shared(f"vgdl/{folder}").glob("*.jsonl"))
    assert paths
    for play, game, level in (next(plays(path)) for path in paths):
        state = without_numba(vgdl.load(game, level)).start(play.get("seed", 0))
        follow(play, state.advance_uncompiled, lambda state=state: seen(state))


def test_numbers_wrap_and_a_masks_last_bits_count_as_they_do_compiled():
    spare = "".join(f"\n  t{n} > Immovable" for n in range(57))
    game = f"""BasicGame square_size=1000
 SpriteSet{spare}
  crumb > Immovable
  mouse > Missile orientation=RIGHT
  comet > Missile speed=100 orientation=LEFT
  ghost > RandomNPC healthPoints=1
 LevelMapping
  c > crumb
  m > mouse comet ghost
 InteractionSet
  crumb mouse > killSprite scoreChange=1
  ghost TIME > subtractHealthPoints value=-1000000 limit=-1000000 timer=1 repeating=True
"""
    level = vgdl.parse(game, "Am" + "c" * 70, cap=2500)
    assert len(level.types) == 63 and compare(level, 0, 2200) == 2200
    state = level.start()
    state.advance_all(["NIL"] * 2200)
    assert state.score == 70 and "ghost" not in state.positions(), "its health has wrapped"


def test_a_snapshot_is_restored_the_same():
    level = vgdl.load(*LEVELS["granary_rats_lvl0"])
    state = level.start()
    state.advance_all(moves(0, 30))
    with patch.object(loading, "loaded", None):
        plain = level.restore(state.snapshot())
    assert plain.saved.tobytes() == level.restore(state.snapshot()).saved.tobytes()


def test_a_tick_that_is_too_heavy_is_not_played(monkeypatch):
    state = vgdl.load(*LEVELS["granary_rats_lvl0"]).start()
    before = seen(state)
    monkeypatch.setattr(uncompiled, "MOST_REACHES", 20)
    with pytest.raises(loading.TooHeavy):
        state.advance_uncompiled("DOWN")
    assert (seen(state), state.tick) == (before, 0)
