"""Seeded, balanced assignment. It goes by counts, so a restart carries on where it was."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from overheard_client.protocol.strings import name_key
from overheard_scenarios import Scenario

# Characters get names from here, so that participants give none of their own.
_FIRST = "Alder Briar Corin Dell Ember Fenn Garnet Hollis Indigo Juniper Kestrel Linden Marlow Nye Oakley Perrin Quince Robin Sorrel Tamsin"  # noqa: E501
_LAST = "Ashby Bellows Cobb Dray Fallow Harrow Larch Mallory Penny Reeve Tarn Wicks"


def condition_for(conditions: Sequence[str], seed: int, group: int) -> str:
    """Each run of as many groups as there are conditions has each once, in a shuffled order."""
    block, place = divmod(group, len(conditions))
    return Random(f"conditions {seed} {block}").sample(list(conditions), len(conditions))[place]


def factions_for(
    scenario: Scenario, seats: int, so_far: Counter[str | None], seed: int, group: int
) -> list[str | None]:
    """As even as can be within the group. Odd seats go where the condition has had fewest."""
    random = Random(f"factions {seed} {group}")
    sides: list[str | None] = [*scenario.factions] or [None]
    random.shuffle(sides)
    sides.sort(key=so_far.__getitem__)
    return random.sample([sides[seat % len(sides)] for seat in range(seats)], seats)


def names_for(scenario: Scenario, seed: int, group: int) -> list[str]:
    """More than a group and its stand-ins can use."""
    taken = {name_key(member.name) for member in scenario.cast}
    random = Random(f"names {seed} {group}")
    firsts, lasts = _FIRST.split(), _LAST.split()
    random.shuffle(firsts)
    random.shuffle(lasts)
    names = (
        f"{first} {lasts[(n + turn) % len(lasts)]}"
        for turn in range(len(lasts))
        for n, first in enumerate(firsts)
    )
    return [name for name in names if name_key(name) not in taken]
