"""How long other people's commits wait while somebody withdraws, beside how long they always do.

    python benchmarks/withdrawal.py [MEGABYTES]

The store is padded to that size, and an export's reader is held open through the second withdrawal.
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from overheard_cli import tuning
from overheard_server.store.database import DATABASE
from overheard_server.store.folder import Store
from overheard_server.store.source import read_transaction
from overheard_server.studies.startup import open_study
from tests.studies.lab import Lab, Stagehands, plan

SECONDS = 3


async def longest_commit(runner, bystander):
    longest, end = 0.0, time.perf_counter() + SECONDS
    while (began := time.perf_counter()) < end:
        runner.record_store.save(bystander)
        await runner.gateway.outbox.settle()
        longest = max(longest, time.perf_counter() - began)
        await asyncio.sleep(0.005)
    return longest


async def measure(folder, ids):
    async with open_study(Store(folder), None, Stagehands()) as runner:
        bystander, first, second = (runner.find(id) for id in ids[:3])
        usual = await longest_commit(runner, bystander)
        runner.withdraw(first)
        alone = await longest_commit(runner, bystander)
        with read_transaction(folder):
            runner.withdraw(second)
            read = await longest_commit(runner, bystander)
    for name, seconds in (("usually", usual), ("a withdrawal", alone), ("and an export", read)):
        print(f"{name:14} longest commit {seconds * 1000:7.1f} ms  {seconds / usual:6.1f}x")


async def fill(lab):
    await lab.open(plan(places=500, group_size=10, play_minutes=60, drop_out_minutes=30))
    ids = [lab.arrive(f"person{number}").id for number in range(500)]
    await lab.close()
    return ids


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lab = Lab(Path(scratch))
        ids = lab.loop.run_until_complete(fill(lab))
        with closing(sqlite3.connect(lab.folder / DATABASE)) as store, store:
            store.execute("CREATE TABLE padding (bytes BLOB)")
            for _ in range(int(sys.argv[1]) if sys.argv[1:] else 200):
                store.execute("INSERT INTO padding VALUES (randomblob(1000000))")
        tuning.for_heavy_traffic()
        asyncio.run(measure(lab.folder, ids))
