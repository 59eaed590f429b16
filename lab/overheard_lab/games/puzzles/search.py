"""Finding puzzles of a wanted difficulty, by climbs from random ones."""

import math
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from overheard_lab.games.puzzles.analysis import Difficulty, chance, difficulty
from overheard_lab.games.puzzles.moves import played_moves
from overheard_lab.progress import Progress
from overheard_lab.workers import Workers
from overheard_minigames import GameError, Puzzle
from overheard_minigames.generating import PuzzleShape
from overheard_minigames.tree import TooLarge, Tree

# More climbs are made than puzzles are wanted, since some get stuck far from the target.
SPARE_CLIMBS = 3
FIRST_DRAWS = 12
ROUGH_PLAYS, CAREFUL_PLAYS, FINAL_PLAYS = 200, 1000, 4000


@dataclass(frozen=True)
class Wanted:
    """A difficulty that is None may be anything."""

    shape: PuzzleShape
    strategy: float | None
    dexterity: float | None
    tolerance: float = 0.05
    tries: int = 200

    def gaps(self, found: Difficulty) -> list[float]:
        pairs = zip((self.strategy, self.dexterity), found, strict=True)
        return [0 if wanted is None else abs(wanted - value) for wanted, value in pairs]

    def distance(self, found: Difficulty) -> float:
        return math.hypot(*self.gaps(found))


@dataclass(frozen=True)
class Found:
    puzzle: Puzzle
    # Measured on plays that had no part in choosing the puzzle.
    difficulty: Difficulty
    reached: bool


def _worth_playing(puzzle: Puzzle, moves: list[str]) -> bool:
    """Its best line clears two rows, or makes two matches."""
    lasts = [played.after["last"] for played in played_moves(puzzle, moves)]
    return sum(len(last.get("cleared", ())) + bool(last.get("matched")) for last in lasts) >= 2


def _climb(wanted: Wanted, seed: int, number: int) -> tuple[float, Found] | None:
    shape, random, plays = wanted.shape, Random(f"{seed} {number}"), chance(seed, 1, number)
    nearest, held, too_large = math.inf, None, 0
    seen = set()
    for attempt in range(wanted.tries):
        if held is None or attempt < FIRST_DRAWS or random.random() < 0.25:
            puzzle = shape.draw(random)
        else:
            puzzle = shape.mutate(held, random)
            while random.random() < 0.4:
                puzzle = shape.mutate(puzzle, random)
        if puzzle.to_toml() in seen:
            continue
        seen.add(puzzle.to_toml())
        tree = Tree(puzzle)
        try:
            top, moves = tree.solve()
        except TooLarge:
            too_large += 1
            if too_large == len(seen) == min(FIRST_DRAWS, wanted.tries):
                raise TooLarge(
                    "Puzzles of this size are too large to search. "
                    "Use fewer --pieces or a smaller --width."
                ) from None
            continue
        if top <= 0 or not _worth_playing(puzzle, moves):
            continue
        # A rough measure that is lucky would stall the climb, so a promising one is repeated.
        for count in (ROUGH_PLAYS, CAREFUL_PLAYS):
            distance = wanted.distance(difficulty(shape.game, tree, top, count, plays))
            if distance >= nearest:
                break
        else:
            nearest, held = distance, replace(puzzle, par=top)
            if nearest <= 0.6 * wanted.tolerance:
                break
    if held is None or held.par is None:
        return None
    fresh = difficulty(shape.game, Tree(held), held.par, FINAL_PLAYS, chance(seed, 2, number))
    return nearest, Found(held, fresh, max(wanted.gaps(fresh)) <= wanted.tolerance)


def generate(
    wanted: Wanted, count: int, seed: int, workers: Workers, progress: Progress
) -> list[Found]:
    """Up to `count` different puzzles, the nearest first, each with its top score as its par."""
    climbs = workers.map(partial(_climb, wanted, seed), range(count + SPARE_CLIMBS), progress)
    ranked = sorted(filter(None, climbs), key=lambda climb: climb[0])
    if not ranked:
        raise GameError(
            "None of the puzzles tried could be searched and scored on. "
            "Try more --tries, or another --scoring or size."
        )
    return list({found.puzzle.to_toml(): found for _, found in ranked}.values())[:count]
