"""The solver, against brute force on cases that are small enough."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from overheard_bots.cases.examiner import person_search, room_search, statement
from overheard_client.cases import Reasoner
from tests.cases import brute_force

SEEDS = range(24)


def small_case(rng):
    """A real evening, in which a few answers are then changed at random."""
    suspects, periods, rooms = rng.choice([("abc", 2, "xyz"), ("abcd", 2, "xyz"), ("abc", 3, "xy")])
    brief = {
        **{"suspects": [*suspects], "rooms": [*rooms], "times": [""] * periods},
        **{"taken_from": "x", "taken_in": list(range(periods - 1)), "scenes": [*rooms[1:]]},
        **{"used_at": rng.choice([None, periods - 1])},
        **{role: rng.random() < 0.6 for role in ("secret", "accomplice")},
    }
    _, keeper, _, taken, used, scene, whereabouts = rng.choice(list(brute_force.evenings(brief)))
    clues = [room_search(it, used if it == scene else None) for it in brief["scenes"]]
    clues += [person_search(it, it == keeper) for it in rng.sample(suspects, brief["secret"])]
    for speaker, time in product(suspects, range(periods)):
        room = whereabouts[time][speaker]
        party = [it for it in suspects if whereabouts[time][it] == room]
        if rng.random() < 0.25:
            room, party = rng.choice(rooms), rng.sample(suspects, rng.randrange(2))
        clues.append(statement(speaker, time, room, party, time < taken if room == "x" else None))
    return brief, clues


@cache
def judged(seed):
    brief, clues = small_case(Random(seed))
    return brief, clues, brute_force.outcomes(brief, clues)


def compare(seed):
    (brief, clues, outcomes), rng, seen = judged(seed), Random(seed), Counter()
    reasoner, ids = Reasoner(brief, clues), [clue["id"] for clue in clues]
    for _ in range(60):
        some = rng.sample(ids, rng.randint(0, len(ids)))
        fitting = brute_force.suspects(outcomes, {*some})
        assert {*reasoner.suspects(some)} == fitting, (seed, some)
        seen[f"{min(len(fitting), 2)} fit"] += 1
    for suspect in brief["suspects"]:
        proof = reasoner.shortest_proof(suspect, len(ids))
        assert (proof and len(proof)) == brute_force.shortest_proof(outcomes, ids, suspect), seed
        assert not proof or brute_force.suspects(outcomes, {*proof}) <= {suspect}
        assert not proof or reasoner.shortest_proof(suspect, len(proof) - 1) is None
        seen[f"proof of {proof and min(len(proof), 4)}"] += 1
    return seen


def test_it_agrees_with_brute_force_on_who_fits_and_on_the_shortest_proof():
    seen = sum(map(compare, SEEDS), Counter())
    wanted = ["0 fit", "1 fit", "2 fit", "proof of None", "proof of 2", "proof of 3", "proof of 4"]
    assert [it for it in wanted if not seen[it]] == []


@pytest.mark.parametrize("forgotten", ["accomplice", "slipped", "alone", "taken"])
def test_the_comparison_finds_a_forgotten_rule(forgotten, monkeypatch):
    """Each mention of that proposition is made a new variable, which nothing else binds."""
    original, fresh = Reasoner._is, iter(range(10**9))

    def faulty(self, name, *of):
        return original(self, name, *of, *[next(fresh)] * (name == forgotten))

    monkeypatch.setattr(Reasoner, "_is", faulty)
    with pytest.raises(AssertionError):
        for seed in SEEDS:
            compare(seed)
