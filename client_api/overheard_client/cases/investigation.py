"""One detective's side of a case."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Self, cast

import aiohttp

from overheard_client.protocol import cases as c
from overheard_client.protocol.refusals import Refused

# Takes a request's name and its fields. It returns the reply, or raises Refused.
Send = Callable[[str, dict[str, Any]], Awaitable[c.CaseReply]]
# A new case may wait for others to be made.
_PATIENCE_SECONDS = 180


class Investigation:
    """`view` is all that the page is sent. Each method brings it up to date, or raises Refused."""

    def __init__(self, send: Send, reply: c.CaseReply) -> None:
        self._send, self.token, self.view = send, reply["token"], reply["view"]

    @classmethod
    async def begin(cls, send: Send, **which: Any) -> Self:
        name = "look" if "token" in which else "join" if "game" in which else "start"
        return cls(send, await send(name, which))

    @property
    def brief(self) -> c.Brief:
        return self.view["brief"]

    @property
    def clues(self) -> list[c.Clue]:
        return self.view["clues"]

    async def ask(self, suspect: str, time: int) -> c.Statement:
        """Where were you, and with whom? To ask again costs nothing."""
        await self._do("ask", suspect=suspect, time=time)
        return cast(c.Statement, self._clue(c.question_id(suspect, time)))

    async def search_room(self, room: str) -> c.RoomSearch:
        await self._do("search_room", room=room)
        return cast(c.RoomSearch, self._clue(c.search_id("room", room)))

    async def search_suspect(self, suspect: str) -> c.PersonSearch:
        await self._do("search_suspect", suspect=suspect)
        return cast(c.PersonSearch, self._clue(c.search_id("person", suspect)))

    async def pin(self, one: str, other: str, pinned: bool = True) -> None:
        """Put two statements that contradict each other on the board, by their ids."""
        await self._do("pin", clues=[one, other], pinned=pinned)

    async def clear(self, suspect: str, cleared: bool = True) -> None:
        """Cross a suspect off the board. It is only a note."""
        await self._do("clear", suspect=suspect, cleared=cleared)

    async def accuse(self, suspect: str, evidence: Iterable[str] = ()) -> c.CaseEnding:
        """End the case, citing clues by their ids."""
        await self._do("accuse", suspect=suspect, evidence=list(evidence))
        return cast(c.CaseEnding, self.view["ending"])

    async def wait(self) -> None:
        """Until another detective does something, or 25 seconds pass."""
        await self._do("look", after=self.view["version"])

    async def _do(self, name: str, /, **fields: Any) -> None:
        view = (await self._send(name, {"token": self.token, **fields}))["view"]
        if view["version"] >= self.view["version"]:
            self.view = view

    def _clue(self, id: str) -> c.Clue:
        return next(clue for clue in self.clues if clue["id"] == id)


@asynccontextmanager
async def investigate(url: str, **which: Any) -> AsyncIterator[Investigation]:
    """Start a case by `seed` and `difficulty`, a link's `case`, or `today=True`.

    Or join a friend's `game`, or go on with a `token`. Raises ConnectionError or Refused.
    """
    timeout = aiohttp.ClientTimeout(total=_PATIENCE_SECONDS)
    async with aiohttp.ClientSession(timeout=timeout) as session:
        yield await Investigation.begin(partial(_post, session, url), **which)


async def _post(
    session: aiohttp.ClientSession, url: str, name: str, fields: dict[str, Any]
) -> c.CaseReply:
    try:
        async with session.post(f"{url.rstrip('/')}/api/case/{name}", json=fields) as response:
            reply = await response.json()
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise ConnectionError(f"No server of cases answers at {url} ({error}).") from None
    if not reply["ok"]:
        raise Refused(reply["code"], reply["message"], reply.get("retry_after"))
    return cast(c.CaseReply, reply)
