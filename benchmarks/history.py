"""What a long history costs: in memory and disk, at a restart, to others, and at a takeover.

python benchmarks/history.py --actions 5000000 [--postgresql]
"""

import argparse
import asyncio
import math
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from servers import Server, measure, ring_server

from overheard_cli.tuning import for_heavy_traffic
from overheard_client import connect
from overheard_lab.load.crowd import agents_per_socket, crowd
from overheard_lab.load.walker import Walker
from overheard_server.store.moving import move
from overheard_server.store.postgres import Database

AGENTS = 100
SEATS = agents_per_socket(AGENTS, 50)
ROUNDS = 5


async def grow(folder: Path, actions: int) -> list[str]:
    async with ring_server(folder, AGENTS) as server, crowd(server.url, SEATS) as walkers:
        before = server.memory()
        for tenth in range(1, 11):
            cost = await measure(server, walkers, math.inf, actions=actions // 10)
            grown = (server.memory() - before) / 1e6
            print(
                f"{tenth:2}/10: {cost.milliseconds:.3f} ms an action, +{grown:.0f} MB", flush=True
            )
        print(f"Memory added: {(server.memory() - before) / actions:.1f} bytes an action")
        server.process.kill()
    size = sum(file.stat().st_size for file in (folder / "data").iterdir())
    print(f"On disk: {size / actions:.0f} bytes an action")
    return [walker.token for walker in walkers]


async def restarts(folder: Path, scratch: Path, tokens: list[str]) -> None:
    """Each follows a kill at some point between two snapshots."""
    ratios = []
    for round in range(ROUNDS):
        async with ring_server(scratch / f"new-{round}", AGENTS) as new:
            pass
        async with (
            ring_server(folder, AGENTS) as old,
            crowd(old.url, SEATS, tokens=tokens) as walkers,
        ):
            await measure(old, walkers, math.inf, actions=500)
            old.process.kill()
        ratios.append(old.start_seconds / new.start_seconds)
        print(f"Restart: {old.start_seconds:.2f} s, and a new world's {new.start_seconds:.2f} s")
    print(f"Restart / new: median {median(ratios):.2f}, worst {max(ratios):.2f}")


async def delve(walker: Walker, pages: list[float]) -> None:
    """Ask for pages from all over its journal, and for a fact that there is not."""
    ask, agent = walker.connection.request_with_retry, walker.id
    length = (await ask("look", {"agent": agent}))["view"]["cursor"]
    while True:
        began, before = time.perf_counter(), (len(pages) * 104_729) % length + 500
        assert (await ask("facts", {"agent": agent, "before": before, "limit": 500}))["facts"]
        await ask("options", {"agent": agent, "subject": f"f{len(pages):011}"})
        pages.append(time.perf_counter() - began)


async def p99(server: Server, walkers: Sequence[Walker]) -> float:
    run = (await measure(server, walkers, 5, rate=3)).tally.summary()
    return float(run["latency_ms"]["p99"])


async def questions(folder: Path, tokens: list[str]) -> None:
    async with (
        ring_server(folder, AGENTS) as server,
        crowd(server.url, [1] * AGENTS, tokens=tokens) as (asker, *others),
    ):
        quiet, pages = await p99(server, others), list[float]()
        delving = asyncio.create_task(delve(asker, pages))
        disturbed = await p99(server, others)
        delving.cancel()
    print(f"Others' p99: {quiet:.0f} ms, and {disturbed:.0f} ms beside {len(pages)} old pages")
    print(f"An old page of 500 facts and a search for an id: {1000 * median(pages):.0f} ms")


async def takeover(folder: Path, token: str) -> None:
    sys.path.insert(0, str(Path(__file__).parent.parent))
    from tests.support.postgres import Postgres

    postgres = Postgres(durable=True)
    try:
        move(folder / "data", Database(url := postgres.new_database()))
        async with AsyncExitStack() as exits:
            owner = await exits.enter_async_context(ring_server(folder, AGENTS, url))
            for _ in range(3):
                heir = await exits.enter_async_context(ring_server(folder, AGENTS, url))
                async with connect(heir.url) as client:
                    me = await client.join(token=token, history=100)
                    began = time.perf_counter()
                    owner.process.terminate()
                    while client.connected:
                        await asyncio.sleep(0.005)
                    await me.move(me.room.exits[0])
                print(f"From stopping its owner to an action: {time.perf_counter() - began:.1f} s")
                owner = heir
    finally:
        postgres.remove()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=5_000_000)
    parser.add_argument("--postgresql", action="store_true", help="move it there for a takeover")
    parser.add_argument("--keep", type=Path, help="a folder for the world. One there is used again")
    options = parser.parse_args()
    for_heavy_traffic()
    with tempfile.TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        if not (kept := folder / "tokens.txt").exists():
            kept.write_text("\n".join(asyncio.run(grow(folder / "old", options.actions))))
        tokens = kept.read_text().split()
        asyncio.run(restarts(folder / "old", Path(temporary), tokens))
        asyncio.run(questions(folder / "old", tokens))
        if options.postgresql:
            asyncio.run(takeover(folder / "old", tokens[0]))


if __name__ == "__main__":
    main()
