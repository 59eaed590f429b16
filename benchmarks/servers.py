"""Real servers for the benchmarks beside this file, and what they spend."""

import asyncio
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from overheard_lab.load.driving import Actor, Tally, drive
from overheard_scenarios import ring

AGENTS_A_ROOM = 10
# Or making thousands of characters would take minutes. No benchmark times that.
_WITH_CHEAP_PASSWORDS = """
import argon2, runpy
cheap = argon2.PasswordHasher(1, 8, 1)
argon2.PasswordHasher = lambda **_: cheap
runpy.run_module("overheard_cli", run_name="__main__")
"""


@dataclass
class Server:
    process: psutil.Process
    url: str
    start_seconds: float

    def cpu_seconds(self) -> float:
        """Of all its threads, in user and system time."""
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        return int(self.process.memory_info().rss)


@dataclass
class Cost:
    tally: Tally
    cpu_seconds: float

    @property
    def milliseconds(self) -> float:
        """Of the server's CPU for each accepted action."""
        return 1000 * self.cpu_seconds / self.tally.accepted.total()

    @property
    def cores(self) -> float:
        return self.cpu_seconds / self.tally.seconds


async def measure(server: Server, actors: Sequence[Actor], seconds: float, **how: Any) -> Cost:
    before = server.cpu_seconds()
    tally = await drive(actors, seconds, **how)
    if tally.failure:
        raise SystemExit(tally.failure)
    return Cost(tally, server.cpu_seconds() - before)


@asynccontextmanager
async def running(*command: object, env: dict[str, str] | None = None) -> AsyncIterator[Server]:
    """A process whose first line gives its address."""
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        *map(str, command), stdout=subprocess.PIPE, env=env
    )
    try:
        assert process.stdout
        address = re.search(r"http://\S+", (await process.stdout.readline()).decode())
        if address is None:
            raise SystemExit(f"{command[0]} did not start.")
        yield Server(psutil.Process(process.pid), address[0], time.perf_counter() - began)
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


@asynccontextmanager
async def ring_server(
    folder: Path, agents: int, database: str = "", env: dict[str, str] | None = None
) -> AsyncIterator[Server]:
    """`overheard serve`, on a ring that has a room for every ten agents."""
    folder.mkdir(parents=True, exist_ok=True)
    (scenario := folder / "ring.toml").write_text(ring(agents // AGENTS_A_ROOM))
    store = ["--database", database] if database else ["--data", folder / "data"]
    serve = [sys.executable, "-c", _WITH_CHEAP_PASSWORDS, "serve", scenario, *store]
    async with running(*serve, "--host", "127.0.0.1", "--port", 0, env=env) as server:
        yield server
