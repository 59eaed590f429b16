"""How many agents one world holds, each acting once a second, with 99% answered in 100 ms.

python benchmarks/crowd.py --sizes 1000 1500 2000 3000 4000 --seconds 10

A fifth have sockets of their own, and the rest are 50 to a socket. Today's server and the last
release's take turns at each size, and each stops at the first that it cannot hold.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from release import RELEASE, release_environment
from servers import measure, ring_server

from overheard_cli.tuning import for_heavy_traffic
from overheard_lab.load.crowd import agents_per_socket, crowd

PER_SOCKET, LIMIT_MS, WARM_UP_SECONDS = 50, 100, 3


async def holds(name: str, env: dict[str, str] | None, agents: int, seconds: float) -> bool:
    seats = agents_per_socket(agents, PER_SOCKET, agents // 5)
    with tempfile.TemporaryDirectory() as folder:
        async with (
            ring_server(Path(folder), agents, env=env) as server,
            crowd(server.url, seats) as walkers,
        ):
            await measure(server, walkers, WARM_UP_SECONDS, rate=1)
            cost = await measure(server, walkers, seconds, rate=1)
    run = cost.tally.summary()
    waits = "".join(f"{run['latency_ms'][at]:8.0f}" for at in ("p50", "p99", "max"))
    print(
        f"{name:8}{agents:7,}{run['actions_per_second']:12,.0f}{waits}{cost.milliseconds:8.3f}"
        f"{run['bytes_per_action']:8,}{cost.cores:8.2f}{run['driver_cores']:8.2f}",
        flush=True,
    )
    return bool(run["latency_ms"]["p99"] <= LIMIT_MS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 1500, 2000, 3000, 4000])
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    for_heavy_traffic()
    print("         agents  accepted/s  p50 ms  p99 ms  max ms  CPU ms   bytes  server  driver")
    with release_environment() as release:
        left = {RELEASE: release, "today": None}
        for agents in options.sizes:
            for name, env in list(left.items()):
                if not asyncio.run(holds(name, env, agents, options.seconds)):
                    del left[name]


if __name__ == "__main__":
    main()
