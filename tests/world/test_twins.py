"""Worlds that differ only in a secret send the observer the same messages, whatever she tries."""

from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support.postgres import LoneStore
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
    assert 5 < compare(SECRETS[name], f"{name}:tiny") < len(tiny_cache)


@pytest.mark.parametrize("name", list(SECRETS)[:: max(8 // EFFORT, 1)])
def test_they_do_when_those_reads_go_to_postgresql(tiny_cache, name):
    probes = compare(SECRETS[name], f"{name}:shared", probes=10 * EFFORT, store=LoneStore)
    print(name, probes, "probes,", len(tiny_cache), "pages missed")
    assert 5 < probes < len(tiny_cache)
