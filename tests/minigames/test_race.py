import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overheard_lab.games.races import play
from overheard_minigames import GameError, IllegalMove, check_game, from_state
from overheard_minigames.race import Race
from overheard_minigames.race.opponents import Cuckoo, Nearest, Random


def corridor(*targets, **more):
    return Race(6, 2, ((0, 0), (5, 1)), targets, **{"step_limit": 50, **more})


def after(race, moves):
    for move in moves.split():
        race.step(move)
    return race


def test_it_keeps_the_interface():
    race = Race.scatter(5, 4, 5, 1)
    check_game(race, plays=3)
    assert from_state(race.state()) == race


def test_more_than_half_wins_and_half_does_not():
    race = after(corridor((1, 0), (2, 0), (3, 0), (0, 1)), "RIGHT UP RIGHT DOWN")
    assert (race.taken, race.winner, race.score) == ((2, 0), None, 2)
    race.step("RIGHT")
    assert (race.winner, race.legal_moves(), race.targets) == (0, [], ((0, 1),))
    for act in (lambda: race.step("UP"), lambda: Nearest().move(race, 0)):
        with pytest.raises(IllegalMove, match="over"):
            act()


def test_an_even_split_is_a_draw():
    assert after(corridor((1, 0), (4, 1)), "RIGHT LEFT").winner == "draw"


@pytest.mark.parametrize(("moves", "winner"), [("DOWN UP", "draw"), ("DOWN LEFT", 1)])
def test_the_step_limit_ends_an_idle_race(moves, winner):
    assert after(corridor((2, 0), (3, 0), (4, 1), step_limit=2), moves).winner == winner


def test_nobody_leaves_the_board():
    with pytest.raises(IllegalMove, match="go DOWN or RIGHT"):
        corridor((2, 0)).step("UP")


@settings(max_examples=60)
@given(st.integers(2, 9), st.integers(2, 9), st.data())
def test_targets_are_distinct_and_all_but_two_as_far_from_one_corner_as_the_other(
    width, height, data
):
    count = data.draw(st.integers(1, width * height - 2))
    race = Race.scatter(width, height, count, data.draw(st.integers()))
    cells = {(x, y) for x in range(width) for y in range(height)} - set(race.players)
    assert len(set(race.targets) & cells) == len(race.targets) == count
    near = Counter(x + y for x, y in race.targets)
    far = Counter(width + height - 2 - x - y for x, y in race.targets)
    assert (near - far).total() <= 2 - count % 2


def test_an_even_number_of_targets_does_not_favour_whoever_moves_first():
    winners = Counter()
    for seed in range(600):
        race = Race.scatter(9, 7, 10, seed)
        while race.winner is None:
            race.step(Nearest().move(race, seed))
        winners[race.winner] += 1
    assert abs(winners[0] - winners[1]) < 50


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: Race.scatter(1, 5, 1), "width"),
        (lambda: Race.scatter(5, 101, 1), "height"),
        (lambda: Race.scatter(3, 3, 8), "targets"),
        (lambda: Cuckoo(cuckoos=0), "cuckoos"),
        (lambda: Cuckoo(iterations=10**9), "iterations"),
        (lambda: Cuckoo(discovery=float("nan")), "discovery"),
    ],
)
def test_limits(make, key):
    with pytest.raises(GameError, match=f"^{key}: must be"):
        make()


def test_the_feeblest_cuckoo_takes_what_is_next_to_it():
    race = Race(20, 20, ((5, 5), (19, 19)), ((6, 6), (4, 5), (15, 15)), 100)
    assert {Cuckoo(1, 0).move(race, seed) for seed in range(20)} == {"LEFT"}
    race = replace(race, targets=((6, 6), (15, 0)))
    assert {Cuckoo(1, 0).move(race, seed) for seed in range(20)} == {"RIGHT", "DOWN"}


def detours(opponent):
    """How many of its steps bring it no closer to the nearest target."""
    count = 0
    for seed in range(4):
        race = Race.scatter(16, 16, 9, seed)
        while race.winner is None:
            seat, targets = race.turn, race.targets
            before = race.players[seat]
            race.step(opponent.move(race, seed))
            was, now = (
                min(abs(x - a) + abs(y - b) for a, b in targets)
                for x, y in (before, race.players[seat])
            )
            count += now != was - 1
    return count


def test_a_strong_cuckoo_never_dithers():
    assert detours(Cuckoo()) == detours(Nearest()) == 0 < detours(Cuckoo(3, 3))


def wins(opponent):
    races = ((Race.scatter(14, 14, 9, seed), seed) for seed in range(40))
    return sum(play(race, (opponent, Nearest()), seed)[0].won for race, seed in races)


def test_cuckoos_and_iterations_each_set_the_difficulty():
    weak = max(wins(Cuckoo(2, 2)), wins(Random()))
    assert weak + 10 < min(wins(Cuckoo(200, 2)), wins(Cuckoo(2, 500)))


def test_the_rules_and_plain_opponents_load_no_numpy():
    script = (
        "import sys; from overheard_minigames.race import Race, opponents as o; o.Cuckoo();"
        "o.Nearest().move(Race.scatter(9, 9, 3), 0); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
