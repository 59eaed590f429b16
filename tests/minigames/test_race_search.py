"""The cuckoos' kernel against a plain reference, which draws the same random numbers."""

import math
from functools import cache
from random import Random

import pytest

from overheard_minigames.race import Race
from overheard_minigames.race.search import ETA, STEPS, ZETA, best_nest


def splitmix(state):
    while True:
        mixed = state = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield mixed ^ mixed >> 31


def plain_best_nest(race, cuckoos, iterations, discovery, seed):
    draws, steps, (px, py) = splitmix(seed), STEPS.tolist(), race.players[race.turn]

    @cache
    def fitness(cell):
        distance = math.sqrt(min((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in race.targets))
        return distance + math.sqrt(race.width + race.height) * (-1 if cell in race.targets else 1)

    def anywhere(bits):
        return (bits >> 38) % 8192 * race.width // 8192, (bits >> 51) * race.height // 8192

    def laid(nest, bits):
        if (bits >> 22) % 65536 < round(discovery * 65536):
            return anywhere(bits)
        egg = nest[0] + steps[bits % 2048], nest[1] + steps[(bits >> 11) % 2048]
        on_board = egg[0] in range(race.width) and egg[1] in range(race.height)
        return egg if on_board and fitness(egg) <= fitness(nest) else nest

    def rank(cell):
        return fitness(cell), abs(cell[0] - px) + abs(cell[1] - py)

    nests = [anywhere(next(draws)) for _ in range(cuckoos)]
    best = min(nests, key=rank)
    for _ in range(iterations):
        nests = [laid(nest, next(draws)) for nest in nests]
        best = min(best, *nests, key=rank)
    return best


def test_the_kernel_finds_the_same_nest_as_the_reference():
    random = Random(1)
    for seed in range(300):
        race = Race.scatter(
            random.randint(3, 60), random.randint(3, 60), random.randint(1, 7), seed
        )
        race.turn = seed % 2
        sizes = random.randint(1, 8), random.randint(0, 30), random.choice([0, 0.25, 0.7, 1])
        search = (race, *sizes, random.getrandbits(63))
        assert best_nest(*search) == plain_best_nest(*search), search


@pytest.mark.parametrize("length", [0, 1, 2, 10, 99])
def test_steps_follow_the_levy_distribution_either_way(length):
    share = math.erfc(math.sqrt(ETA / (2 * (length - ZETA))))
    assert (abs(STEPS) <= length).mean() == pytest.approx(share, abs=0.001)
    assert (length == STEPS).sum() == (-length == STEPS).sum()
