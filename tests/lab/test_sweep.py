"""A few seeds of the sweep for crashes. `make sweep` runs a hundred of each kind."""

import pytest

from benchmarks.sweep import attempt
from overheard_bots.roles.cast_member import Townsperson


@pytest.mark.parametrize(
    "kind, seed",
    [("simulation", seed) for seed in (90_210, 4_003, 77)]
    + [("rehearsal", seed) for seed in (8_123, 31_337, 560)],
)
def test_nothing_crashes(kind, seed):
    failure, _ = attempt((kind, seed, 1))
    assert failure is None, failure


@pytest.mark.parametrize("kind", ["simulation", "rehearsal"])
def test_a_planted_crash_is_found_and_its_seed_named(kind, monkeypatch):
    async def trip(self):
        raise ZeroDivisionError

    monkeypatch.setattr(Townsperson, "play", trip)
    failure, _ = attempt((kind, 5, 0.25))
    assert f"The {kind} of seed 5 failed" in failure and "--seed 5 " in failure
    assert "crashed" in failure
