"""The rows of `plays`, in the form that `overheard puzzle fit` reads."""

from collections.abc import Iterator
from itertools import pairwise

from overheard_server.world.apply import FinishedMatch
from overheard_server.world.state import World

_PAGE_MARGIN_SECONDS = 1


def of_match(world: World, finish: FinishedMatch) -> Iterator[dict[str, object]]:
    """One for each player. A match that was called off has none."""
    match, end = finish.match, finish.end
    for result in end.results:
        yield {
            "id": match.id,
            "game": match.start["game"],
            "player": result.agent,
            "name": world.name(result.agent),
            "rival": next((id for id in match.players if id != result.agent), None),
            "station": match.station,
            "level": match.level,
            "puzzle_name": match.puzzle,
            "seed": match.seed,
            "stake": match.stake,
            "par": match.par,
            "start": match.start,
            "moves": end.moves,
            "times": end.times,
            "began": match.began,
            "ended": world.time,
            "step": world.step,
            "ending": end.ending,
            "outcome": result.outcome,
            "score": result.score,
            "percent": result.percent,
            "gold": result.gold,
            "automatic": _automatic(world, finish),
        }


def _automatic(world: World, finish: FinishedMatch) -> list[int]:
    """Where the log does not mark them, their times do: the page moves in a turn's last second."""
    match, end = finish.match, finish.end
    if end.automatic is not None:
        return end.automatic
    seconds = world.scenario.stations[match.station].seconds
    allowed = seconds - min(_PAGE_MARGIN_SECONDS, seconds / 3)
    turns = pairwise([(match.began or 0) + seconds, *end.times])
    return [n for n, (began, moved) in enumerate(turns) if round(moved - began, 3) >= allowed]
