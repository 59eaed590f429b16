"""How long players wait when a world's owner is stopped, killed or frozen, and what they lose.

Two `overheard serve --database` processes with default settings share a PostgreSQL that waits for
the disk. Each round signals the owner at a random moment, while every agent writes notes.
"""

import argparse
import asyncio
import logging
import random
import signal
import statistics
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from overheard_client import Agent, Client, connect
from overheard_scenarios import ring
from overheard_server.history.replay import replays
from tests.cluster.servers import serve_shared
from tests.support.postgres import Postgres, sql
from tests.support.processes import Running

SIGNALS = {"stop": signal.SIGTERM, "kill": signal.SIGKILL, "freeze": signal.SIGSTOP}
OWNER = "SELECT url FROM servers JOIN leases ON server = id WHERE name LIKE 'world:%'"


class Player:
    def __init__(self, client: Client, agent: Agent) -> None:
        self.client, self.agent, self.playing = client, agent, True
        # When each acknowledged action was sent, and when it was acknowledged.
        self.actions: list[tuple[float, float]] = []

    async def play(self) -> None:
        while self.playing:
            sent = time.monotonic()
            await self.agent.remember("count", str(len(self.actions)))
            self.actions.append((sent, time.monotonic()))
            await asyncio.sleep(0.2)

    async def back_after(self, moment: float) -> float:
        """Seconds from then to the end of its longest wait for an acknowledgement."""
        while not self.actions or self.actions[-1][0] < moment + 1:
            await asyncio.sleep(0.1)
        _, answered = max(
            (action for action in self.actions if action[1] > moment), key=lambda a: a[1] - a[0]
        )
        return answered - moment


async def measure(database: str, scenario: Path, agents: int, rounds: int) -> None:
    async with AsyncExitStack() as stack:
        servers: dict[str, Running] = {}

        async def add_server() -> None:
            server = stack.enter_context(serve_shared(database, scenario=scenario))
            await asyncio.to_thread(server.wait_for, "operator's page")
            servers[server.url] = server

        await add_server()
        await add_server()
        await asyncio.sleep(1)
        players = []
        for number in range(agents):
            client = await stack.enter_async_context(connect(next(iter(servers))))
            players.append(Player(client, await client.join(f"Player {number}", "a password")))
        playing = asyncio.gather(*(player.play() for player in players))
        print("Signal   Seconds until the last agent is back: least, median, most")
        for name, number in SIGNALS.items():
            waits = []
            for _ in range(rounds):
                # A client hears of a new server when it next joins or asks.
                for player in players:
                    await player.client.request("about", {})
                await asyncio.sleep(random.uniform(1, 6))
                owner, moment = servers.pop(sql(database, OWNER)[0][0]), time.monotonic()
                owner.process.send_signal(number)
                try:
                    async with asyncio.timeout(90):
                        back = await asyncio.gather(*(p.back_after(moment) for p in players))
                finally:
                    owner.stop(signal.SIGKILL)
                waits.append(max(back))
                await add_server()
                await asyncio.sleep(1)
            figures = (min(waits), statistics.median(waits), max(waits))
            print(f"{name:<9}{', '.join(f'{figure:.1f}' for figure in figures)}", flush=True)
        for player in players:
            player.playing = False
        await playing
        with replays(database) as worlds:
            stored = Counter(it.agent for it, _ in next(worlds) if it.cause == "remember")
        extra = [stored.get(player.agent.id, 0) - len(player.actions) for player in players]
        print(
            f"Of {sum(len(player.actions) for player in players):,} acknowledged actions, "
            f"{sum(-n for n in extra if n < 0)} were lost and {sum(n for n in extra if n > 0)} "
            "took effect twice."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=10, help="each on a socket of its own")
    parser.add_argument("--rounds", type=int, default=3, help="for each signal")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    postgres = Postgres(durable=True)
    try:
        (scenario := postgres.folder / "ring.toml").write_text(ring(options.agents // 10 + 3))
        asyncio.run(measure(postgres.new_database(), scenario, options.agents, options.rounds))
    finally:
        postgres.remove()


if __name__ == "__main__":
    main()
