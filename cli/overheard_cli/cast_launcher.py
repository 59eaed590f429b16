"""Starting the cast's process (`cast_process.py`), and restarting it if it dies."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict

from overheard_lab.simulation.cast_parts import cast_parts
from overheard_scenarios import Scenario

_RESTART_SECONDS = 2


class CastProcess:
    """The child exits when its standard input closes, so it cannot outlive this process."""

    def __init__(self, operator_key: str) -> None:
        self._key = operator_key
        self._orders: dict[str, list[bytes]] = {}
        self._process: asyncio.subprocess.Process | None = None

    def launch(self, world: str, town: Scenario) -> None:
        parts = [asdict(part) for part in cast_parts(town, self._key)]
        self._orders.setdefault(world, []).append(order := _json_line(world=world, parts=parts))
        self._send(order)

    def dismiss(self, world: str) -> None:
        del self._orders[world]
        self._send(_json_line(world=world))

    @asynccontextmanager
    async def running(self, url: str) -> AsyncIterator[None]:
        supervisor = asyncio.create_task(self._keep_running(url))
        try:
            yield
        finally:
            supervisor.cancel()
            if (process := self._process) and process.stdin:
                process.stdin.close()
                try:
                    await asyncio.wait_for(process.wait(), 3)
                except TimeoutError:
                    with suppress(ProcessLookupError):
                        process.kill()
                    await process.wait()

    async def _keep_running(self, url: str) -> None:
        """Bots keep nothing that the server does not, so a new process can carry on."""
        while True:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "overheard_cli.cast_process"),
                stdin=asyncio.subprocess.PIPE,
                start_new_session=True,
            )
            self._send(_json_line(url=url, path=sys.path))
            for orders in self._orders.values():
                self._send(b"".join(orders))
            await self._process.wait()
            print("The bots' process has stopped. Starting it again.", file=sys.stderr, flush=True)
            await asyncio.sleep(_RESTART_SECONDS)

    def _send(self, order: bytes) -> None:
        if (process := self._process) and process.stdin and process.returncode is None:
            process.stdin.write(order)


def _json_line(**order: object) -> bytes:
    return json.dumps(order).encode() + b"\n"
