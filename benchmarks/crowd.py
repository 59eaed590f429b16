"""How long acknowledgements take in one crowded world, at each of some paces.

python benchmarks/crowd.py --agents 1500 --own-sockets 300 --rates 0.5 1 --seconds 60
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from servers import measure, ring_server

from overheard_lab.load.crowd import agents_per_socket, crowd

PER_SOCKET = 50


async def compare(agents: int, own_sockets: int, rates: list[float], seconds: float) -> None:
    seats = agents_per_socket(agents, PER_SOCKET, own_sockets)
    print(f"{agents} agents on {len(seats)} sockets, {seconds:.0f} s at each pace")
    print("  pace  accepted/s  p50 ms  p99 ms  max ms  CPU ms   bytes  server  driver (cores)   MB")
    with tempfile.TemporaryDirectory() as folder:
        async with ring_server(Path(folder), agents) as server, crowd(server.url, seats) as walkers:
            for rate in rates:
                cost = await measure(server, walkers, seconds, rate=rate or None)
                run = cost.tally.summary()
                waits = "".join(f"{run['latency_ms'][at]:8.0f}" for at in ("p50", "p99", "max"))
                print(
                    f"{rate or 'flat':>6}{run['actions_per_second']:12,.0f}{waits}"
                    f"{cost.milliseconds:8.3f}{run['bytes_per_action']:8,}{cost.cores:8.2f}"
                    f"{run['driver_cores']:8.2f}{server.memory() / 1e6:13.0f}",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=1500)
    parser.add_argument("--own-sockets", type=int, default=300)
    parser.add_argument("--rates", type=float, nargs="+", default=[1], help="0 is flat out")
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    asyncio.run(compare(options.agents, options.own_sockets, options.rates, options.seconds))


if __name__ == "__main__":
    main()
