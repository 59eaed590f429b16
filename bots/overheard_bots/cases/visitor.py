"""What all who are in the house on the evening can do."""

import asyncio
from functools import cached_property
from typing import ClassVar, TypeVar

import networkx as nx

from overheard_bots import settings
from overheard_bots.bot import Bot
from overheard_client import Fact
from overheard_client.things import Thing

T = TypeVar("T", bound=Thing)


class VisitorSettings(settings.Settings):
    """People and rooms are named by their keys, so an evening is the same in every language."""

    # The rooms next to each.
    plan: dict[str, list[str]]
    periods: int
    # The room from which something is missed, once the evening is over.
    missed_from: str


class Visitor(Bot):
    Settings: ClassVar[type[VisitorSettings]] = VisitorSettings

    @property
    def period_seconds(self) -> float:
        """A period is half an hour of the house's clock."""
        return self.me.about["seconds_per_hour"] / 2

    async def wait_for(self, period: float) -> None:
        await asyncio.sleep(max(period * self.period_seconds - self.me.now, 0))

    async def walk_to(self, room: str) -> None:
        for onward in nx.shortest_path(self._plan, self.me.room.name, room)[1:]:
            await self.me.move(onward)

    @cached_property
    def _plan(self) -> "nx.Graph[str]":
        return nx.from_dict_of_lists(self.settings.plan)

    def known(self, kind: type[T]) -> dict[str, T]:
        return {thing.name: thing for thing in self.me.heard_of(kind)}


def name_in(fact: Fact, term: str) -> str:
    name: str = fact[term].name
    return name
