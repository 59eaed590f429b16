"""Seeded, balanced assignment. It goes by counts, so a restart carries on where it was."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from overheard_client.protocol.strings import name_key
from overheard_client.words import Catalogue
from overheard_scenarios import Scenario
from overheard_scenarios.studies.model import character_names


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


def names_for(scenario: Scenario, catalogue: Catalogue, seed: int, group: int) -> Iterator[str]:
    """Without end: once all have been used, they come round again with a number."""
    taken = {name_key(member.name) for member in scenario.cast}
    random = Random(f"names {seed} {group}")
    firsts, lasts = character_names(catalogue)
    random.shuffle(firsts)
    random.shuffle(lasts)
    for turn in count():
        number = f" {turn // len(lasts) + 1}" if turn >= len(lasts) else ""
        for n, first in enumerate(firsts):
            name = f"{first} {lasts[(n + turn) % len(lasts)]}{number}"
            if name_key(name) not in taken:
                taken.add(name_key(name))
                yield name
