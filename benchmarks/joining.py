"""What a join costs in a world with a long history, against younger ones in the same run.

python benchmarks/joining.py --facts 1000000
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import orjson

from overheard_scenarios import parse_scenario, ring
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.host import Host
from overheard_server.gateway.local import LocalLine
from overheard_server.gateway.opening import found_world, open_gateway
from overheard_server.gateway.outbox import Reply
from overheard_server.gateway.runtime import Runtime, inline
from overheard_server.store.folder import Store
from overheard_server.world.views.viewer import FACTS_IN_VIEW


@dataclass
class Cost:
    token: str
    facts: int
    size: int = 0
    seconds: list[float] = field(default_factory=list)


async def join(gateway: Gateway, **request: str) -> Reply:
    reply: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
    line = LocalLine(gateway, lambda updates: None)
    line.request("join", request, reply.set_result)
    joined = await reply
    line.hang_up()
    return joined


async def age(gateway: Gateway, host: Host, facts: int) -> Cost:
    """Make an agent, and walk it about by the real rules until it knows this many facts."""
    world = host.world
    joined = await join(gateway, name="Walker", password="benchmark", world=world.id)
    agent = world.agents[joined["agent"]]
    journal = world.knowledge.journal(agent.id)
    while len(journal) < facts:
        host.act(agent.id, str(world.step), {"type": "move", "to": world.town.exits[agent.room][0]})
        if world.step % 1_000 == 0:
            await gateway.outbox.settle()
    return Cost(joined["token"], len(set(journal)))


async def measure(folder: Path, facts: int, joins: int) -> dict[str, Cost]:
    """Joins are by token, since hashing a password would hide every other cost."""
    template = parse_scenario(ring(2), "ring")
    rules = template.rules.model_copy(update={"absence_seconds": 604_800})
    # With no items to see again, each entry of the journal is a different fact.
    rooms = {key: room.model_copy(update={"items": []}) for key, room in template.rooms.items()}
    template = template.model_copy(update={"rules": rules, "rooms": rooms})
    # A young world has just enough history to fill a view.
    ages = {"new": 0, "young": FACTS_IN_VIEW + 20, "old": facts}
    scenarios = [template.model_copy(update={"name": name}) for name in ages]
    runtime = Runtime(disk=inline, hashing=inline)
    async with open_gateway(Store(folder, durable=False), scenarios[0], runtime) as gateway:
        for scenario in scenarios[1:]:
            found_world(gateway, scenario)
        costs = {name: await age(gateway, gateway.host(name), ages[name]) for name in ages}
        # In turns, so that a busy moment of the machine's falls on all alike.
        for _ in range(joins):
            for cost in costs.values():
                start = time.perf_counter()
                cost.size = len(orjson.dumps(await join(gateway, token=cost.token)))
                cost.seconds.append(time.perf_counter() - start)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--facts", type=int, default=100_000)
    parser.add_argument("--joins", type=int, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        costs = asyncio.run(measure(Path(folder), options.facts, options.joins))
        start = time.perf_counter()
        Store(Path(folder)).close()
        opening = time.perf_counter() - start
    median = {name: statistics.median(cost.seconds) for name, cost in costs.items()}
    for name, cost in costs.items():
        print(f"{name:6}{cost.facts:>10,} facts{median[name] * 1000:8.2f} ms{cost.size:>9,} bytes")
    for name in ("young", "new"):
        slower, larger = median["old"] / median[name], costs["old"].size / costs[name].size
        print(f"old / {name}: {slower:.2f} in time, {larger:.2f} in bytes")
    print(f"Opening the store again took {opening:.1f} s.")


if __name__ == "__main__":
    main()
