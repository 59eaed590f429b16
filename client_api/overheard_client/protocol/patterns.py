"""Patterns and goals: what a fact must show. `matcher.py` tests facts against them."""

from collections.abc import Iterator
from typing import Annotated, Literal, NotRequired

from pydantic import Field, with_config
from typing_extensions import TypedDict

from overheard_client.protocol import limits
from overheard_client.protocol.fields import STRICT, Count, Id, Ids, Number, Word, Words

Value = Id | Count | Number
Values = Annotated[list[Value], Field(max_length=limits.SET_LENGTH)]
# A scenario has at most 32, and their keys at most 64 characters.
Factions = Annotated[list[Annotated[str, Field(max_length=64)]], Field(max_length=33)]


@with_config(STRICT)
class Pattern(TypedDict, total=False):
    """What a fact must show. Every part is optional, and all that are given must hold.

    An item that it names stands for every item of that sort.
    """

    predicates: Annotated[Words, Field(description="Any of these.")]
    fact: Annotated[Id, Field(description="This very fact.")]
    terms: Annotated[
        dict[Word, Value], Field(max_length=limits.LIST_LENGTH, description="Exact values.")
    ]
    one_of: Annotated[
        dict[Word, Values], Field(max_length=limits.LIST_LENGTH, description="Allowed values.")
    ]
    none_of: Annotated[
        dict[Word, Values], Field(max_length=limits.LIST_LENGTH, description="Excluded values.")
    ]
    at_least: Annotated[
        dict[Word, Number], Field(max_length=limits.LIST_LENGTH, description="Lowest numbers.")
    ]
    involving: Annotated[Ids, Field(description="Each of these ids, in any term.")]
    contraband: Annotated[bool, Field(description="Whether the item is illegal.")]
    faction: Annotated[
        dict[Word, Factions],
        Field(max_length=4, description='Factions that a person may be of. "none" is having none.'),
    ]
    since: Annotated[Number, Field(description="Happened, or was last seen, at or after then.")]
    wanted: Annotated[Words, Field(description="The unknowns: terms that must be visible.")]


@with_config(STRICT)
class Goal(TypedDict):
    """What proves a quest: an `item`, a `deed` of the receiver's own, or `news` from anywhere."""

    proof: Literal["item", "deed", "news"]
    item: NotRequired[Id]
    patterns: NotRequired[
        Annotated[list[Pattern], Field(max_length=8, description="A fact must match one of them.")]
    ]


def stated(pattern: Pattern) -> Iterator[tuple[str, Value]]:
    """Every value that the pattern names, with its term."""
    yield from pattern.get("terms", {}).items()
    yield from pattern.get("at_least", {}).items()
    for sets in (pattern.get("one_of", {}), pattern.get("none_of", {})):
        for name, values in sets.items():
            for value in values:
                yield name, value


def named_ids(pattern: Pattern) -> list[str]:
    texts = [value for _, value in stated(pattern) if isinstance(value, str)]
    return [*texts, *pattern.get("involving", ())]
