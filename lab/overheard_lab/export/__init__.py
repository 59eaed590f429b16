"""Every world in a data folder, and its study, as tables, in JSON Lines and CSV."""

from collections import deque
from pathlib import Path
from typing import Any

from overheard_lab.export import rows
from overheard_lab.export.folder import open_export
from overheard_lab.export.study import StudyExport
from overheard_lab.replay import moment, replays_at
from overheard_server.errors import SetupError
from overheard_server.store.source import Source
from overheard_server.studies.register import read_study


def export(folder: Source, out: Path, *, identified: bool = False) -> dict[str, Any]:
    """Write the tables into `out`, and return their manifest.

    With `identified`, one more table ties a study's pseudonyms to outside ids.
    """
    with moment(folder) as connection:
        stored = read_study(connection)
        if identified and stored is None:
            raise SetupError(f"There is no study in {folder}, so leave out --identified.")
        study = StudyExport(stored, identified=identified) if stored else None
        # The columns of `facts` depend on every world's predicates.
        waiting = deque(replays_at(connection))
        terms = rows.term_columns(replay.world for replay in waiting)
        columns = study.columns(rows.columns(terms)) if study else rows.columns(terms)
        worlds = []
        with open_export(out, columns) as tables:
            while waiting:
                # Taken off, so that only one played world is in memory at a time.
                replay = waiting.popleft()
                world, found = replay.world, rows.of_world(replay, terms)
                for table, row in study.marked(replay, found) if study else found:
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
            more = study.write(tables, columns) if study else {}
            return tables.finish(**more, worlds=worlds)
