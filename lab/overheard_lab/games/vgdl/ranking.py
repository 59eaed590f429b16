"""Guerrero-Romero's criteria for each heuristic, and the F1 points that follow from them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from math import inf
from statistics import fmean
from typing import NamedTuple

Means = Mapping[str, float | None]
# For each game, each controller's means.
Games = Mapping[str, Mapping[str, Means]]

AWARDS = (25, 18, 15, 12, 10, 8, 6, 4, 2, 1)
MORE, LESS = -1, 1


class Column(NamedTuple):
    """A `relative` measure is a share of the game's best controller's."""

    measure: str
    title: str
    relative: bool = False
    percent: bool = True


class Goal(NamedTuple):
    title: str
    in_words: str
    criteria: dict[str, int]
    columns: tuple[Column, ...]


_GAINS = ("acknowledged", "interactions", "collision_curiosity", "action_curiosity")
_GAIN_TICKS = (
    "acknowledged_tick",
    "interaction_tick",
    "collision_curiosity_tick",
    "action_curiosity_tick",
)
GOALS = {
    "WMH": Goal(
        "Winning",
        "wins, then score, then earlier wins, then later losses",
        {"win_rate": MORE, "score": MORE, "win_tick": LESS, "loss_tick": MORE},
        (Column("win_rate", "% won"),),
    ),
    "EMH": Goal(
        "Exploration",
        "the share of navigable cells visited, then an earlier last discovery",
        {"explored": MORE, "last_new_tick": LESS},
        (Column("explored", "% explored"),),
    ),
    "KDH": Goal(
        "Knowledge discovery",
        "types acknowledged, interactions, places of collisions, places of shots, "
        "then an earlier last gain of each",
        dict.fromkeys(_GAINS, MORE) | dict.fromkeys(_GAIN_TICKS, LESS),
        (
            Column("acknowledged", "% types", relative=True),
            Column("interactions", "% interactions", relative=True),
            Column("collision_curiosity", "% collisions", relative=True),
            Column("action_curiosity", "% shots", relative=True),
        ),
    ),
    "KEH": Goal(
        "Knowledge estimation",
        "a lower squared error, then more interactions estimated",
        # The last parts errors that are equal only because a reference file rounds them.
        {"sq_error_missed_as_zero": LESS, "interactions": MORE, "sq_error": LESS},
        (
            Column("sq_error_missed_as_zero", "squared error", percent=False),
            Column("interactions", "% estimated", relative=True),
        ),
    ),
}


def mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def goal_of(heuristic: str) -> str:
    """A blend is judged as the first of the four that it names, and any other on winning."""
    return next(
        (word for word in re.findall(r"[\w.:]+", heuristic.upper()) if word in GOALS), "WMH"
    )


def points(goal: str, game: Mapping[str, Means]) -> dict[str, int]:
    """Tied controllers share the higher award, and the next places are skipped."""
    keys = {controller: _key(goal, means) for controller, means in game.items()}
    ahead = {name: sum(other < key for other in keys.values()) for name, key in keys.items()}
    return {name: AWARDS[n] if n < len(AWARDS) else 0 for name, n in ahead.items()}


def _key(goal: str, means: Means) -> list[float]:
    return [
        inf if (value := means.get(measure)) is None else sign * value
        for measure, sign in GOALS[goal].criteria.items()
    ]


def totals(goal: str, games: Games) -> dict[str, int]:
    """Each controller's points over all the games, the most first."""
    sums: Counter[str] = Counter()
    for game in games.values():
        sums.update(points(goal, game))
    return dict(sums.most_common())


def share(column: Column, game: Mapping[str, Means], controller: str) -> float | None:
    """None where there is nothing to measure, as with shots in a game that has none."""
    value = game[controller].get(column.measure)
    whole = max(means.get(column.measure) or 0 for means in game.values()) if column.relative else 1
    return (100 if column.percent else 1) * value / whole if whole and value is not None else None


def standings(goal: str, games: Games) -> dict[str, dict[str, float | None]]:
    """One of the slides' tables: each controller's points, and each column's mean over games."""
    table: dict[str, dict[str, float | None]] = {}
    for controller, total in totals(goal, games).items():
        table[controller] = {"points": total}
        for column in GOALS[goal].columns:
            figures = [share(column, game, controller) for game in games.values()]
            table[controller][column.measure] = mean(figures)
    return table
