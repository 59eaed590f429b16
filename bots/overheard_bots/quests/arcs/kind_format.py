"""A kind of quest as an author writes it. The shipped ones are in shipped/, without lines."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from overheard_bots.quests.arcs.kind_fields import (
    Exact,
    Folded,
    Least,
    Value,
    Values,
    Versions,
    Words,
    listed,
)
from overheard_bots.quests.quest_kind import Reward
from overheard_bots.settings import Record, Seconds


class Match(Record):
    """A `Pattern` in which "$name" stands for somebody or something."""

    predicates: Exact = Field((), description="Any of these.")
    fact: Folded | None = Field(None, description="This very fact.")
    terms: dict[str, Value] = Field({}, description="Values. A name that has none yet takes one.")
    none_of: dict[str, Values] = Field({}, description="Excluded values.")
    at_least: dict[str, Least] = Field({}, description="Lowest numbers.")
    involving: Words = Field((), description="Each of these, in any term.")
    contraband: bool | None = Field(None, description="Whether the item is illegal.")
    faction: dict[str, Words] = Field({}, description="Factions that a term's person may be of.")
    wanted: Exact = Field((), description="Terms that must be visible.")
    within: Seconds | None = Field(None, description="How many seconds old it may be at the offer.")
    around: Folded | None = Field(
        None, description="In grounds: a fact that it came shortly before."
    )
    name: Folded | None = Field(None, description="A name for the fact that matches.")


class Way(Record):
    """A goal, which is one of `deed`, `news` and `item`, and what follows from meeting it."""

    deed: Match | None = Field(None, description="Something that the receiver must do.")
    news: Match | None = Field(None, description="Something that the receiver must learn.")
    item: Folded | None = Field(None, description="Something that the receiver must get.")
    task: Versions = Field((), description="The goal as an order, in a few words.")
    outcome: Versions = Field((), description="What is told once it is met.")
    where: dict[Folded, Folded] = Field(
        {}, max_length=8, description="Conditions on names, and further names."
    )
    powers: Words = Field((), description="What the receiver must be able to do, beyond the deed.")
    then: Words = Field((), description="Needs that are met afterwards.")


class BranchKind(Way):
    means: Versions = Field((), description="What would come of taking it.")
    recall: Versions = Field((), description="What the giver says of it in a later quest.")
    pays: float = Field(1, ge=0, le=1, description="Its share of the reward.")
    ends: bool = Field(False, description="Whether the stages after the choice are left out.")
    walks_away: bool = Field(False, description="Whether it ends the quest on the spot, unpaid.")


class TwistKind(Record):
    text: Versions = Field((), description="What is told when it happens. Required.")
    when: Match | None = Field(None, description="News that brings it about.")
    after: Seconds | None = Field(None, ge=1, description="Or so many seconds of the stage.")
    then: Words = Field((), description="Needs that are met in place of the stage.")
    carries_on: bool = Field(False, description="Whether the quest goes on without the stage.")
    throughout: bool = Field(
        False, description="With an `aim`: whether it can come in any stage, and replaces the rest."
    )


class Kind(Way):
    aim: Folded | None = Field(None, description="The aim that it serves, as a quest of its own.")
    brings: Folded | None = Field(None, description="The need that it meets, as part of another.")
    given_by: Annotated[
        Literal["leader", "townsfolk"], BeforeValidator(lambda it: str(it).lower())
    ] = Field("leader", description="With an `aim`: whose.")
    follows: Words = Field((), description="Choices, as `kind.branch`, that its reason came of.")
    grounds: Annotated[tuple[Match, ...], BeforeValidator(listed)] = Field(
        (), max_length=4, description="What the giver must know. The first is the reason."
    )
    needs: Words = Field((), description="What must be brought about first.")
    if_met: Words = Field((), description="Needs that follow its goal, but not one of its twists.")
    branches: dict[Folded, BranchKind] = Field(
        {}, max_length=4, description="A choice, in place of a goal."
    )
    twists: tuple[TwistKind, ...] = Field((), max_length=3, description="If the world moves on.")
    weight: float = Field(1, ge=0, le=1_000, description="How often it is drawn.")
    reward: Reward = Field(Reward(gold=8, rank=10), description="Each further stage adds 3 gold.")
    title: Versions = Field((), description="With an `aim`: the quest's title.")
    offer: Versions = Field((), description="With an `aim`: what the giver wants, and why.")
    voices: dict[Folded, Versions] = Field({}, description="Further versions of `offer`, by voice.")
    preface: Versions = Field((), description="What is told first, if its needs take any stage.")
    text: Versions = Field((), description="What is told when its stage opens.")

    @property
    def has_stage(self) -> bool:
        return bool(self.deed or self.news or self.item or self.branches)


@cache
def shipped_tables() -> dict[str, dict[str, Any]]:
    folder = files(__package__).joinpath("shipped")
    texts = (it.read_text("utf-8") for it in sorted(folder.iterdir(), key=lambda it: it.name))
    return {name: table for text in texts for name, table in tomllib.loads(text).items()}


@cache
def shipped_kinds() -> dict[str, Kind]:
    return {name: Kind.model_validate(table) for name, table in shipped_tables().items()}


def inherited(name: str, table: Mapping[str, Any]) -> dict[str, Any]:
    """The shipped table that this one changes in part, if any.

    A whole kind takes nothing, so that it is not spoilt if a later release ships one of its name.
    """
    is_whole = "brings" in table or {"aim", "title"} <= table.keys()
    return {} if is_whole else shipped_tables().get(name, {})


def with_own_kinds(own: Mapping[str, Mapping[str, Any]]) -> dict[str, Kind]:
    changed = {name: {**inherited(name, table), **table} for name, table in own.items()}
    return shipped_kinds() | {name: Kind.model_validate(it) for name, it in changed.items()}
