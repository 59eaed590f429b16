"""What a rehearsal takes people to be like."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

_BLOCK = 10


@dataclass(frozen=True)
class Mishaps:
    """Each is a share of those who get far enough for it to happen."""

    decline: float = 0.04
    leave: float = 0.03
    drop_out: float = 0.1
    withdraw: float = 0.02
    abandon: float = 0.03
    careless: float = 0.05


@dataclass(frozen=True)
class Assumptions:
    """`arrivals` are people a minute. `effects` go by condition, in standard deviations."""

    participants: int = 24
    seed: int = 0
    arrivals: float = 2
    icc: float = 0.1
    effects: Mapping[str, float] = field(default_factory=dict)
    mishaps: Mishaps = Mishaps()

    def random(self, *about: object) -> Random:
        """A stream for each purpose, so that changing one assumption leaves the rest alone."""
        return Random(repr((self.seed, *about)))


def dealt(rate: float, random: Random) -> Iterator[bool]:
    """True at this rate. It is dealt in tens, so that even a small rehearsal gets its share."""
    while True:
        count = int(rate * _BLOCK + random.random())
        yield from (place < count for place in random.sample(range(_BLOCK), _BLOCK))
