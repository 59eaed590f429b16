"""What full bots cost: Bentham's cast, multiplied, in this process against a real server.

python benchmarks/fleet.py [--bots 200] [--minutes 10]
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import psutil
from servers import running

from overheard_bots.cast import run_cast
from overheard_client import connect
from overheard_client.transports import OnReply, OnUpdates, SocketTransport
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.tasks import cancel_all
from overheard_scenarios import load_scenario
from overheard_scenarios.loading import shipped_scenarios

TICK_SECONDS = 0.05


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def crowded_bentham(bots: int) -> str:
    """The same rooms and leaders, and everybody else over again until there are enough."""
    cast = load_scenario("bentham").cast
    text = shipped_scenarios()["bentham"].read_text()
    text = text.replace("[rules]\n", "[rules]\njoins_per_minute = 10000\n")
    doubles = islice(cycle(member for member in cast if not member.leader), bots - len(cast))
    for number, member in enumerate(doubles, 1):
        keys = member.model_dump(exclude_defaults=True) | {"name": f"{member.name} {number}"}
        text += "\n[[cast]]\n" + "".join(f"{key} = {toml(value)}\n" for key, value in keys.items())
    return text


class CountingTransport(SocketTransport):
    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.accepted: Counter[str] = Counter()
        self.actors: set[str] = set()
        self.joined = self.losses = self.updates = 0

    async def open(self, on_updates: OnUpdates, on_lost: Callable[[], None]) -> None:
        def updated(updates: Any) -> None:
            self.updates += len(updates)
            on_updates(updates)

        def lost() -> None:
            self.losses += 1
            on_lost()

        await super().open(updated, lost)

    def send(self, event: str, data: dict[str, Any], on_reply: OnReply) -> None:
        def answered(reply: Any) -> None:
            self.joined += reply["ok"] and event == "join"
            if reply["ok"] and event == "act":
                self.accepted[data["action"]["type"]] += 1
                self.actors.add(data["agent"])
            on_reply(reply)

        super().send(event, data, answered)


async def worst_lag(until: Callable[[], bool]) -> float:
    worst = 0.0
    while not until():
        began = time.perf_counter()
        await asyncio.sleep(TICK_SECONDS)
        worst = max(worst, time.perf_counter() - began - TICK_SECONDS)
    return worst


async def watch(
    transport: CountingTransport, label: object, until: Callable[[], bool]
) -> tuple[float, float]:
    """Prints a row, and returns the cores used and the worst lag."""
    began, cpu = time.perf_counter(), time.process_time()
    actions, updates = transport.accepted.total(), transport.updates
    transport.actors.clear()
    lag = await worst_lag(until)
    seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
    actions, updates = transport.accepted.total() - actions, transport.updates - updates
    print(
        f"| {label} | {cpu / seconds:.2f} | {1000 * lag:.0f} | {len(transport.actors)} "
        f"| {actions / seconds:.0f} | {updates / seconds:.0f} | {1000 * cpu / max(actions, 1):.1f} "
        f"| {psutil.Process().memory_info().rss / 1e6:.0f} |",
        flush=True,
    )
    return cpu / seconds, lag


async def measure(folder: Path, bots: int, minutes: int) -> bool:
    (town := folder / "town.toml").write_text(crowded_bentham(bots))
    serve = [sys.executable, "-m", "overheard_cli", "serve", town, "--data", folder / "data"]
    async with running(*serve, "--host", "127.0.0.1", "--port", 0) as server:
        key = (folder / "data/operator.key").read_text().strip()
        transport = CountingTransport(server.url)
        print("| Minute | Cores | Worst lag, ms | Bots that acted | Actions/s | Updates/s ", end="")
        print("| CPU ms an action | Memory, MB |\n" + "|---" * 8 + "|")
        # As `overheard bots` runs them.
        with Crashes() as crashes, rare_garbage_collection():
            async with connect(transport) as client:
                cast = asyncio.create_task(run_cast(client, cast_parts(load_scenario(town), key)))
                await watch(transport, "joining", lambda: transport.joined >= bots or cast.done())
                rows = []
                for minute in range(1, minutes + 1):
                    end = time.perf_counter() + 60
                    rows.append(
                        await watch(transport, minute, lambda t=end: time.perf_counter() > t)
                    )
                if cast.done():
                    cast.result()
                losses = transport.losses
                await cancel_all([cast])
    cores, lags = zip(*rows, strict=True)
    third = max(minutes // 3, 1)
    print(f"\nCores: {sum(cores) / minutes:.2f} on average, {max(cores):.2f} in the worst minute.")
    print(f"The last third cost {sum(cores[-third:]) / sum(cores[:third]):.2f} times the first.")
    print(f"Worst lag: {max(lags):.2f} s. Disconnections: {losses}. ", end="")
    print(f"Bots' exceptions: {len(crashes.errors)}.")
    print("Actions:", ", ".join(f"{kind} {n}" for kind, n in transport.accepted.most_common()))
    return max(cores) < 1 and not losses and not crashes.errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=200)
    parser.add_argument("--minutes", type=int, default=10)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if not asyncio.run(measure(Path(folder), given.bots, given.minutes)):
            raise SystemExit("The target is missed: under one core, with no disconnection.")


if __name__ == "__main__":
    main()
