"""Every world in a data folder as tables, in JSON Lines and CSV."""

from collections import deque
from pathlib import Path
from typing import Any

from overheard_lab.export import rows
from overheard_lab.export.folder import open_export
from overheard_lab.replay import replays


def export(folder: Path, out: Path) -> dict[str, Any]:
    """Write the tables into `out`, and return their manifest."""
    with replays(folder) as found:
        # The columns of `facts` depend on every world's predicates.
        waiting = deque(found)
        terms = rows.term_columns(replay.world for replay in waiting)
        worlds = []
        with open_export(out, rows.columns(terms)) as tables:
            while waiting:
                # Taken off, so that only one played world is in memory at a time.
                replay = waiting.popleft()
                world = replay.world
                for table, row in rows.of_world(replay, terms):
                    tables.write(table, {"world": world.id, **row})
                worlds.append(
                    {
                        "world": world.id,
                        "scenario": world.scenario.name,
                        "seed": replay.seed,
                        "version": replay.version,
                        "steps": world.step,
                        "seconds": world.time,
                    }
                )
            return tables.finish(worlds=worlds)
