"""Solve a case: a whodunit of medium difficulty."""

from collections.abc import Iterable
from random import Random
from typing import Any, cast

from overheard_bots.cases.careful import careful
from overheard_client.cases import Investigation
from overheard_client.controls import CaseControls
from overheard_client.protocol.cases import Difficulty, search_id
from overheard_lab.bench.episode import Episode

HOUSE = "thistledown"
DIFFICULTY: Difficulty = "medium"
GOAL = "You are a detective. Ask and search until only one suspect is left, and accuse them."


class _ByLists:
    """Stands for the investigation, so that the careful detective has to use the lists too."""

    def __init__(self, episode: Episode, case: Investigation) -> None:
        self._take, self._case = episode.take, case

    def __getattr__(self, name: str) -> Any:
        return getattr(self._case, name)

    async def ask(self, suspect: str, time: int) -> None:
        await self._take("ask", time, suspect)

    async def search_room(self, room: str) -> object:
        await self._take("room", room)
        return next(it for it in self._case.clues if it["id"] == search_id("room", room))

    async def search_suspect(self, suspect: str) -> None:
        await self._take("person", suspect)

    async def accuse(self, suspect: str, _: Iterable[str]) -> None:
        await self._take("accuse", suspect)


async def expert(episode: Episode) -> None:
    assert isinstance(episode.controls, CaseControls)
    await careful(cast(Investigation, _ByLists(episode, episode.controls.case)), Random(0))
