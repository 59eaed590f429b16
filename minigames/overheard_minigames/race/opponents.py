"""Rivals for the race. None remembers anything: a move depends on the position and the seed."""

import random
from dataclasses import dataclass
from typing import Protocol

from overheard_minigames.game import IllegalMove
from overheard_minigames.race.rules import Cell, Race
from overheard_minigames.settings import BadKey, shown, whole

__all__ = ["Cuckoo", "Nearest", "Opponent", "Random"]

MOST_CUCKOOS = 1000
MOST_ITERATIONS = 100_000


class Opponent(Protocol):
    def move(self, race: Race, seed: int = 0) -> str:
        """A step for whoever's turn it is. One seed may serve a whole race."""


@dataclass(frozen=True)
class Random:
    """Takes any legal step."""

    def move(self, race: Race, seed: int = 0) -> str:
        return _dice(race, seed).choice(race.legal_moves())


@dataclass(frozen=True)
class Nearest:
    """Walks to the target that is the fewest steps away."""

    def move(self, race: Race, seed: int = 0) -> str:
        dice = _dice(race, seed)
        return _towards(race, dice.choice(_nearest(race, race.targets)), dice)


@dataclass(frozen=True)
class Cuckoo:
    """Winnicka's opponent: a target in the 3 by 3 neighbourhood, or else where cuckoos find one."""

    cuckoos: int = 100
    iterations: int = 1000
    discovery: float = 0.25  # The chance that a host throws an egg out.

    def __post_init__(self) -> None:
        whole(vars(self), "cuckoos", 0, 1, MOST_CUCKOOS)
        whole(vars(self), "iterations", 0, 0, MOST_ITERATIONS)
        if not isinstance(self.discovery, int | float) or not 0 <= self.discovery <= 1:
            raise BadKey("discovery", f"must be a chance from 0 to 1, not {shown(self.discovery)}")

    def move(self, race: Race, seed: int = 0) -> str:
        dice = _dice(race, seed)
        x, y = race.players[race.turn]
        around = tuple(t for t in race.targets if abs(t[0] - x) <= 1 and abs(t[1] - y) <= 1)
        if around:
            return _towards(race, dice.choice(_nearest(race, around)), dice)
        # Importing Numba takes a second, which a server that only judges races never pays.
        from overheard_minigames.race.search import best_nest

        cuckoos, iterations = int(self.cuckoos), int(self.iterations)
        nest = best_nest(race, cuckoos, iterations, self.discovery, dice.getrandbits(63))
        return _towards(race, nest, dice)


def _dice(race: Race, seed: int) -> random.Random:
    if race.winner is not None:
        raise IllegalMove("The race is over.")
    return random.Random(f"{seed} {race.steps}")


def _nearest(race: Race, targets: tuple[Cell, ...]) -> list[Cell]:
    x, y = race.players[race.turn]
    steps = [abs(target[0] - x) + abs(target[1] - y) for target in targets]
    fewest = min(steps)
    return [target for target, away in zip(targets, steps, strict=True) if away == fewest]


def _towards(race: Race, goal: Cell, dice: random.Random) -> str:
    """Closes the wider gap, which is the step that shortens the straight line the most."""
    x, y = race.players[race.turn]
    gaps = {"UP": y - goal[1], "DOWN": goal[1] - y, "LEFT": x - goal[0], "RIGHT": goal[0] - x}
    widest = max(gaps.values())
    return dice.choice([move for move in race.legal_moves() if gaps[move] == widest])
