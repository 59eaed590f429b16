"""The bots of one `overheard bots`, played in this process or shared among others."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from overheard_bots.cast import Part, run_cast
from overheard_cli.bot_files import import_file
from overheard_cli.errors import Mistake
from overheard_client import Client, Refused, connect
from overheard_client.protocol.strings import name_key
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.workers.user_files import local_path

_CONNECTION_TRIES, _RETRY_SECONDS = 30, 2
ALL_ENDED = "Every bot's session has ended. Run this again to rejoin."


@dataclass(frozen=True)
class Fleet:
    """`town` is the scenario's name, or None for a user's own bot."""

    url: str
    world: str | None
    town: str | None
    trace: bool
    size: int
    file: Path | None = None

    async def check(self) -> None:
        async with connect(self.url) as client:
            await self._announce(client)

    async def play_here(self, parts: Sequence[Part]) -> None:
        async with connect(self.url) as client:
            await self._announce(client)
            await self._play(client, parts)
        raise Mistake(ALL_ENDED)

    def play_share(self, parts: Sequence[Part]) -> None:
        """In another process. Parts hold their passwords, so a second try is the same bots."""
        if self.file:
            roles = vars(import_file(Path(local_path(str(self.file)))))
            parts = [replace(part, role=roles[str(part.role)]) for part in parts]
        asyncio.run(self._play_when_reached(parts))

    async def _play_when_reached(self, parts: Sequence[Part]) -> None:
        """The server did answer the caller, so it may only be restarting."""
        async with AsyncExitStack() as exits:
            for attempt in range(_CONNECTION_TRIES):
                try:
                    client = await exits.enter_async_context(connect(self.url))
                except ConnectionError as error:
                    if not attempt:
                        logging.getLogger("overheard.bots").warning("%s Trying again.", error)
                    await asyncio.sleep(_RETRY_SECONDS)
                else:
                    return await self._play(client, parts)
        raise Mistake(f"The bots cannot reach {self.url}. Give a --url that every worker can.")

    async def _announce(self, client: Client) -> None:
        there = (await client.about(self.world))["name"]
        if self.town and name_key(there) != name_key(self.town):
            raise Mistake(f"{self.url} is serving {there!a}, not {self.town}. Name its scenario.")
        many = "1 bot is" if self.size == 1 else f"{self.size} bots are"
        print(f"{many} joining. Ctrl-C stops everything.", flush=True)

    async def _play(self, client: Client, parts: Sequence[Part]) -> None:
        if self.trace:
            logging.getLogger("overheard.trace").setLevel(logging.DEBUG)
        try:
            with rare_garbage_collection():
                await run_cast(client, parts, self.world)
        except Refused as refusal:
            if refusal.code != "wrong_password":
                raise
            if self.town:
                raise Mistake("The server did not accept that operator's key.") from None
            raise Mistake(f"{refusal} Choose another with --name.") from None
