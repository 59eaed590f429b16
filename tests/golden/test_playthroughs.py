from difflib import unified_diff
from itertools import islice

import pytest

from tests.golden.playthroughs import FOLDER, PLAYTHROUGHS, play


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_seed_plays_as_it_did(name):
    kept = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    difference = "\n".join(islice(unified_diff(kept, play(name).splitlines(), lineterm=""), 40))
    assert not difference, f"If this change is meant, run `make golden`.\n{difference}"
