"""What a long history costs: in CPU and memory, at a restart, and to whoever joins.

python benchmarks/history.py --actions 1000000
"""

import argparse
import asyncio
import math
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

import aiohttp
from servers import Cost, Server, measure, ring_server

from overheard_lab.load.connection import BareConnection
from overheard_lab.load.crowd import agents_per_socket, crowd
from overheard_lab.load.walker import Walker

AGENTS = 100
SEATS = agents_per_socket(AGENTS, 50)
TURNS = 25
JOINS = 50
# Enough for each agent's view to have its full hundred facts.
FULL_VIEW_ACTIONS = 1_000

Played = tuple[Server, Sequence[Walker]]


def milliseconds(costs: list[Cost]) -> float:
    actions = sum(cost.tally.accepted.total() for cost in costs)
    return 1000 * sum(cost.cpu_seconds for cost in costs) / actions


async def play(exits: AsyncExitStack, folder: Path) -> Played:
    server = await exits.enter_async_context(ring_server(folder, AGENTS))
    return server, await exits.enter_async_context(crowd(server.url, SEATS))


async def act(world: Played, actions: int) -> Cost:
    return await measure(*world, math.inf, actions=actions)


async def grow(folder: Path, actions: int) -> list[str]:
    """A machine's speed drifts, so the last tenth takes turns with a second world's first."""
    async with AsyncExitStack() as exits:
        old, tenth = await play(exits, folder / "old"), actions // 10
        memory, tenths = old[0].memory(), []
        for _ in range(9):
            tenths.append(milliseconds([await act(old, tenth)]))
        new, last, first = await play(exits, folder / "second"), [], []
        for _ in range(TURNS):
            last.append(await act(old, tenth // TURNS))
            first.append(await act(new, tenth // TURNS))
        tenths.append(milliseconds(last))
        print("CPU ms an action, by tenths:", *(f"{cost:.3f}" for cost in tenths))
        print(f"Last tenth / first: {tenths[-1] / tenths[0]:.2f}")
        print(f"Last tenth / a first beside it: {tenths[-1] / milliseconds(first):.2f}")
        print(f"Memory added: {(old[0].memory() - memory) / actions:.0f} bytes an action")
        old[0].process.kill()
        return [walker.token for walker in old[1]]


async def join(session: aiohttp.ClientSession, server: Server, who: dict[str, str]) -> float:
    connection = await BareConnection.open(session, server.url)
    began = time.perf_counter()
    assert (await connection.request("join", who))["ok"]
    seconds = time.perf_counter() - began
    await connection.close()
    return seconds


async def restart(folder: Path, tokens: list[str], actions: int) -> None:
    async with AsyncExitStack() as exits:
        old = await exits.enter_async_context(ring_server(folder / "old", AGENTS))
        size = sum(file.stat().st_size for file in (folder / "old" / "data").iterdir())
        print(f"Restart after kill -9: {old.start_seconds:.1f} s, with {old.memory() / 1e6:.0f} MB")
        print(f"On disk: {size / actions:.0f} bytes an action")
        await exits.enter_async_context(crowd(old.url, SEATS, tokens=tokens))
        new, walkers = await play(exits, folder / "new")
        print(f"Start of a new world: {new.start_seconds:.1f} s")
        await act((new, walkers), FULL_VIEW_ACTIONS)
        session = await exits.enter_async_context(aiohttp.ClientSession())
        returning = [({"token": tokens[n]}, {"token": walkers[n].token}) for n in range(JOINS)]
        newcomers = [({"name": f"New {n}", "password": "benchmark"},) * 2 for n in range(JOINS)]
        for name, pairs in (("Returning", returning), ("New", newcomers)):
            times = [(await join(session, old, a), await join(session, new, b)) for a, b in pairs]
            slow, fast = (1000 * median(column) for column in zip(*times, strict=True))
            print(f"{name} agent: {slow:.1f} ms, and {fast:.1f} in a new world ({slow / fast:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the worlds")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        tokens = asyncio.run(grow(folder, options.actions))
        asyncio.run(restart(folder, tokens, options.actions))


if __name__ == "__main__":
    main()
