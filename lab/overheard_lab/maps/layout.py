"""Where the rooms' cards go, and the lines between them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, count
from statistics import median

from overheard_lab.maps.shapes import Point

GAP = 34
# One pair of close rooms may spread the map this much more than the others need.
_MOST_SPREAD = 1.6
# Of the longer side. The room that is further away than this allows is drawn nearer.
_LONGEST_JUMP = 4
_BENDS = (40, -40, 80, -80, 130, -130, 190, -190)
_CURVE_POINTS = 32


@dataclass(frozen=True)
class Spot:
    """A card's centre and size."""

    x: float
    y: float
    width: float
    height: float

    def touches(self, other: "Spot", gap: float) -> bool:
        across, down = (self.width + other.width) / 2, (self.height + other.height) / 2
        return abs(self.x - other.x) < across + gap and abs(self.y - other.y) < down + gap


def place(positions: Mapping[str, Point], sizes: Mapping[str, Point]) -> dict[str, Spot]:
    """As the positions have it, but with no card over another and no wide, empty stretch."""
    wide, tall = (median(size[axis] for size in sizes.values()) + GAP for axis in (0, 1))
    spread = _spread({k: (x * wide, y * tall) for k, (x, y) in positions.items()}, sizes)
    longest = _LONGEST_JUMP * max(wide, tall)
    xs = _closed_up({key: x * wide * spread for key, (x, _) in positions.items()}, longest)
    ys = _closed_up({key: y * tall * spread for key, (_, y) in positions.items()}, longest)
    spots: dict[str, Spot] = {}
    for key, size in sizes.items():
        tries = (Spot(xs[key] + x * wide, ys[key] + y * tall, *size) for x, y in _outwards())
        spots[key] = next(
            it for it in tries if not any(it.touches(other, GAP / 2) for other in spots.values())
        )
    return spots


def _spread(positions: Mapping[str, Point], sizes: Mapping[str, Point]) -> float:
    """The factor that parts the cards."""
    needs: dict[str, float] = {}
    for one, other in combinations(positions, 2):
        factors = [
            ((sizes[one][axis] + sizes[other][axis]) / 2 + GAP) / apart
            for axis in (0, 1)
            if (apart := abs(positions[one][axis] - positions[other][axis])) > 1e-6
        ]
        for key in (one, other) if factors else ():
            needs[key] = max(needs.get(key, 0), min(factors))
    return min(max(needs.values()), _MOST_SPREAD * median(needs.values())) if needs else 1


def _closed_up(places: Mapping[str, float], longest: float) -> dict[str, float]:
    closed, before, at = {}, min(places.values()), 0.0
    for key in sorted(places, key=places.__getitem__):
        at += min(places[key] - before, longest)
        closed[key], before = at, places[key]
    return closed


def _outwards() -> Iterator[Point]:
    """Offsets in cards, nearest first. Further out they are further apart, to end a long search."""
    yield 0, 0
    for ring in count(1):
        radius = 0.25 * ring * (1 + ring / 8)
        for step in range(12):
            angle = math.tau * (step + ring % 2 / 2) / 12
            yield radius * math.cos(angle), radius * math.sin(angle)


def line_between(start: Spot, end: Spot, cards: list[Spot]) -> list[Point]:
    """It bends around other cards, since a line that ran under one would seem to lead there."""
    reach = math.dist((start.x, start.y), (end.x, end.y))
    around = Spot((start.x + end.x) / 2, (start.y + end.y) / 2, reach + 400, reach + 400)
    others = [it for it in cards if it not in (start, end) and it.touches(around, 0)]

    def crossings(bend: float) -> int:
        points = [Spot(x, y, 0, 0) for x, y in _curve(start, end, bend)]
        return sum(any(card.touches(point, 6) for point in points) for card in others)

    if not crossings(0):
        return [(start.x, start.y), (end.x, end.y)]
    return _curve(start, end, min(_BENDS, key=crossings))


def _curve(start: Spot, end: Spot, bend: float) -> list[Point]:
    """Its middle is `bend` to one side."""
    x, y = end.x - start.x, end.y - start.y
    bend /= math.hypot(x, y)
    shares = (n / _CURVE_POINTS for n in range(_CURVE_POINTS + 1))
    offsets = ((along, 4 * bend * along * (1 - along)) for along in shares)
    return [(start.x + x * on - y * off, start.y + y * on + x * off) for on, off in offsets]
