"""What several `study` commands read from the command line."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli.errors import Mistake
from overheard_cli.loading import load_plan
from overheard_cli.operator_api import operator_key
from overheard_cli.stores import store_at

if TYPE_CHECKING:
    from overheard_lab.studies.tables import StudyTables
    from overheard_scenarios.studies.model import Plan

StudyData = Annotated[Path, typer.Option(help="The folder that keeps the study.")]
DEFAULT_STUDY_DATA = Path("study-data")


def study_language(typed: str | None) -> str | None:
    from overheard_client.words.sources import language_code

    try:
        # A system's locale is written as es_ES.UTF-8.
        return None if typed is None else language_code(typed.partition(".")[0])
    except ValueError as error:
        raise Mistake(f"--language: {error}.") from None


StudyLanguage = Annotated[
    str | None,
    typer.Option(
        metavar="CODE",
        help="The language that participants read, such as es.",
        callback=study_language,
    ),
]


def plan_and_warnings(file: Path, language: str | None) -> tuple["Plan", list[str]]:
    """The warnings are of what participants would see: blanks, and flaws in a translation."""
    from overheard_scenarios.studies.loading import FILE_NAME
    from overheard_scenarios.studies.summary import shown_blanks, unchecked_translations

    flaws: list[str] = []
    plan = load_plan(file, language, flaws.append)
    path = file / FILE_NAME if file.is_dir() else file
    unchecked = unchecked_translations(path, plan.shown.language)
    return plan, [*unchecked, *flaws, *map(str, shown_blanks(path, plan))]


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
