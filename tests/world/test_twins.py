"""Worlds that differ only in a secret send the observer the same messages, whatever she tries."""

from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.world.effort import EFFORT
from tests.world.hidden import SECRETS
from tests.world.twins import compare


@pytest.mark.parametrize("name", SECRETS)
def test_twin_worlds_look_alike(name):
    totals = Counter()

    @settings(max_examples=2 * EFFORT, phases=[Phase.generate])
    @given(st.integers(0, 2**32))
    def alike(seed):
        totals.update(pairs=1, probes=compare(SECRETS[name], f"{name}:{seed}"))

    alike()
    print(name, dict(totals))
    assert totals["probes"] > 10 * totals["pairs"]


@pytest.mark.parametrize("name", SECRETS)
def test_they_do_when_most_reads_miss_the_cache(tiny_cache, name):
    assert compare(SECRETS[name], f"{name}:tiny") > 5
