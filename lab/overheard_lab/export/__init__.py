"""Every world in a data folder, and its study, as tables: JSON Lines, CSV and a workbook."""

import os
from collections import deque
from pathlib import Path
from typing import Any

from overheard_lab.export import rows
from overheard_lab.export.folder import open_export
from overheard_lab.export.study import StudyExport
from overheard_lab.output.subjects import subject_at
from overheard_lab.studies.exclusions import Exclusions
from overheard_server.errors import SetupError
from overheard_server.history.replay import replays_at
from overheard_server.history.seeds import simulation_seeds
from overheard_server.store.source import Source, read_transaction
from overheard_server.studies.record_store import read_study


def export(
    folder: Source,
    out: str | os.PathLike[str],
    *,
    identified: bool = False,
    exclusions: Exclusions | None = None,
) -> dict[str, Any]:
    """Write the tables into `out`, and return their manifest.

    With `identified`, one more table ties a study's pseudonyms to outside ids.
    """
    with read_transaction(folder) as connection:
        stored = read_study(connection)
        if identified and stored is None:
            raise SetupError(f"There is no study in {folder}, so leave out --identified.")
        study = StudyExport(stored, exclusions, identified=identified) if stored else None
        # The columns of `facts` depend on every world's predicates.
        waiting = deque(replays_at(connection))
        terms = rows.term_columns(replay.world for replay in waiting)
        columns = study.columns(rows.columns(terms)) if study else rows.columns(terms)
        about = study.about() if study else {}
        # A seed foretells every roll, and a town that was served can be served again.
        if stored:
            over = {group.world for group in stored.groups.values() if group.ended is not None}
        else:
            over = set(simulation_seeds(connection))
        worlds = []
        with open_export(Path(out), columns, subject_at(connection)) as tables:
            while waiting:
                # Taken off, so that only one played world is in memory at a time.
                replay = waiting.popleft()
                world, found = replay.world, rows.of_world(replay, terms)
                for table, row in study.with_study_columns(replay, found) if study else found:
                    tables.write(table, {"world": world.id, **row})
                worlds.append(
                    {
                        "world": world.id,
                        "scenario": world.scenario.name,
                        "seed": replay.seed if world.id in over else None,
                        "version": replay.version,
                        "steps": world.step,
                        "seconds": world.time,
                    }
                )
            if study:
                study.write(tables, columns)
            return tables.finish(**about, worlds=worlds)
