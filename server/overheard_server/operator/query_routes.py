"""Passes each of the operator's queries to `reader_process`, and its answer back unparsed.

The reader is a process and not a thread, which would take the interpreter's lock from the players.
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

import orjson
from aiohttp import web

from overheard_client.protocol.refusals import Refused
from overheard_server.gateway.listener import Handler
from overheard_server.operator import reader_process
from overheard_server.store.source import Source

_ANSWER_BYTES = 64_000_000


def link(url: str, key: str) -> str:
    """A browser sends the part after # to no server, so the key reaches no proxy's log."""
    return f"{url}operator#key={quote(key, safe='')}"


class _ReaderProcess:
    """It starts with the first query, and lives no longer than its standard input."""

    def __init__(self, store: Source, world: str, live: bool) -> None:
        folder, url = (str(store), "") if isinstance(store, Path) else ("", store.url)
        mode = "live" if live else "stored"
        self._command = (sys.executable, "-P", "-m", reader_process.__name__, folder, world, mode)
        self._environment = {**os.environ, "OVERHEARD_DATABASE": url}
        self._process: asyncio.subprocess.Process | None = None
        self._lock = asyncio.Lock()

    async def answer(self, name: str, request: web.Request) -> web.Response:
        async with self._lock:
            try:
                line = await self._exchange(orjson.dumps([name, dict(request.query)]))
            except BaseException as error:
                # An answer left in the pipe would be taken for the next query's.
                await self.stop()
                if isinstance(error, OSError | EOFError):
                    raise Refused("unavailable", "The log's reader stopped. Try again.") from None
                raise
        if line.startswith(b'{"ok":false'):
            refusal = orjson.loads(line)
            raise Refused(refusal["code"], refusal["message"])
        return web.Response(body=line, content_type="application/json")

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, query: bytes) -> bytes:
        self._process = self._process or await asyncio.create_subprocess_exec(
            *self._command,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=self._environment,
            limit=_ANSWER_BYTES,
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(query + b"\n")
        await self._process.stdin.drain()
        return await self._process.stdout.readuntil()


@asynccontextmanager
async def query_handlers(
    store: Source, world: str, *, live: bool
) -> AsyncIterator[dict[str, Handler]]:
    """Handlers by name, for `listen`. A query that names no world means this one."""
    reader = _ReaderProcess(store, world, live)
    try:
        yield {name: partial(reader.answer, name) for name in reader_process.QUERIES}
    finally:
        await reader.stop()
