"""The server's CPU and bytes for each action, saturated, against a bare Node relay in the same run.

python benchmarks/throughput.py --agents 100 --seconds 15 --rounds 3
"""

import argparse
import asyncio
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import aiohttp
import psutil
from release import RELEASE, release_environment
from servers import AGENTS_A_ROOM, Cost, measure, ring_server, running

from overheard_lab.load.connection import BareConnection
from overheard_lab.load.crowd import agents_per_socket, crowd

RELAY = Path(__file__).parent / "relay"
# Lets Node's compiler warm up, and gives agents time to meet everybody.
WARM_UP_SECONDS = 3


class RelayWalker:
    """Walks the relay's ring, moving as often as the real agents did."""

    def __init__(self, connection: BareConnection, number: int, rooms: int, moving: float) -> None:
        self.connection, self._rooms, self._moving = connection, rooms, moving
        self._id, self._room, self._chance = f"a{number:011}", number % rooms, Random(number)

    def choose(self) -> dict[str, Any]:
        if self._chance.random() >= self._moving:
            return {"type": "pickup", "item": f"i{self._room:011}"}
        self._room = (self._room + self._chance.choice((-1, 1))) % self._rooms
        return {"type": "move", "to": f"r{self._room:011}"}

    async def act(self, action: dict[str, Any]) -> Any:
        return await self.connection.request(
            "act", {"agent": self._id, "id": "0" * 12, "action": action}
        )


async def overheard(
    agents: int, per_socket: int, seconds: float, env: dict[str, str] | None = None
) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            ring_server(Path(folder), agents, env=env) as server,
            crowd(server.url, agents_per_socket(agents, per_socket)) as walkers,
        ):
            await measure(server, walkers, WARM_UP_SECONDS)
            return await measure(server, walkers, seconds)


async def on_postgresql(agents: int, seconds: float) -> None:
    sys.path.insert(0, str(Path(__file__).parent.parent))
    from tests.support.postgres import Postgres

    postgres = Postgres(durable=True)
    try:
        async with (
            ring_server(postgres.folder, agents, postgres.new_database()) as server,
            crowd(server.url, agents_per_socket(agents, 50)) as walkers,
        ):
            await measure(server, walkers, WARM_UP_SECONDS)
            parent = psutil.Process(postgres._process.pid)
            before = {child: sum(child.cpu_times()[:2]) for child in parent.children()}
            cost = await measure(server, walkers, seconds)
            spent = sum(sum(it.cpu_times()[:2]) - before.get(it, 0) for it in parent.children())
    finally:
        postgres.remove()
    database = Cost(cost.tally, spent)
    print(
        f"On PostgreSQL, 50 agents a socket: {cost.milliseconds:.3f} ms in the server and "
        f"{database.milliseconds:.3f} in the database, "
        f"{cost.tally.summary()['actions_per_second']:,.0f} actions/s"
    )


async def relay(agents: int, moving: float, seconds: float) -> Cost:
    rooms = agents // AGENTS_A_ROOM
    async with (
        running("node", RELAY / "relay.js", rooms) as server,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        connections = [await BareConnection.open(session, server.url) for _ in range(agents)]
        walkers = [
            RelayWalker(connection, number, rooms, moving)
            for number, connection in enumerate(connections)
        ]
        await measure(server, walkers, WARM_UP_SECONDS)
        cost = await measure(server, walkers, seconds)
        await asyncio.gather(*(connection.close() for connection in connections))
        return cost


def show(name: str, costs: list[Cost], relays: list[Cost]) -> None:
    ratios = [own.milliseconds / bare.milliseconds for own, bare in zip(costs, relays, strict=True)]
    runs = [cost.tally.summary() for cost in costs]
    print(
        f"{name:20}{median(cost.milliseconds for cost in costs):8.3f}"
        f"{median(ratios):7.2f} ({min(ratios):.2f}-{max(ratios):.2f})"
        f"{median(run['actions_per_second'] for run in runs):10,.0f}"
        f"{median(run['bytes_per_action'] for run in runs):8,.0f}"
        f"{median(run['updates_per_action'] for run in runs):9.1f}"
        f"{median(cost.cores for cost in costs):8.2f}"
        f"{median(run['driver_cores'] for run in runs):8.2f}"
    )


async def compare(agents: int, seconds: float, rounds: int, release: dict[str, str]) -> None:
    """In turns, so that a busy spell of the machine's falls on all alike."""
    costs: defaultdict[str, list[Cost]] = defaultdict(list)
    for _ in range(rounds):
        costs["A socket each"].append(alone := await overheard(agents, 1, seconds))
        moving = alone.tally.accepted["move"] / alone.tally.accepted.total()
        costs["Node relay"].append(await relay(agents, moving, seconds))
        costs["50 agents a socket"].append(await overheard(agents, 50, seconds))
        costs[f"{RELEASE}, each"].append(await overheard(agents, 1, seconds, release))
        costs[f"{RELEASE}, 50"].append(await overheard(agents, 50, seconds, release))
    print(f"{agents} agents, {moving:.0%} of actions are moves; medians of {rounds} rounds")
    print(f"{'':20}  CPU ms  x relay (range)   actions/s   bytes  updates  server  driver (cores)")
    for name, own in costs.items():
        show(name, own, costs["Node relay"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--postgresql", action="store_true", help="add a run on that")
    options = parser.parse_args()
    if not (RELAY / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=RELAY, check=True)
    with release_environment() as release:
        asyncio.run(compare(options.agents, options.seconds, options.rounds, release))
    if options.postgresql:
        asyncio.run(on_postgresql(options.agents, options.seconds))


if __name__ == "__main__":
    main()
