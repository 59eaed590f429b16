"""What several `study` commands read from the command line."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli.errors import Mistake
from overheard_cli.operator_api import operator_key
from overheard_cli.stores import store_at

if TYPE_CHECKING:
    from overheard_lab.studies.tables import StudyTables

StudyData = Annotated[Path, typer.Option(help="The folder that keeps the study.")]
DEFAULT_STUDY_DATA = Path("study-data")


def study_key(key: str | None, data: Path, database: str | None) -> str:
    if key or database is None:
        return operator_key(key, data)
    from overheard_server.studies.reader import read_shared_study

    return read_shared_study(database).operator_key


def study_tables(data: str) -> "StudyTables":
    from overheard_lab.studies.tables import read_tables

    tables = read_tables(store_at(data), replay=False)
    if tables is None:
        raise Mistake(f"There is no study in {store_at(data)}.")
    return tables
