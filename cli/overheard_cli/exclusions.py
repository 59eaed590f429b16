"""The `--exclude` option of `export` and `report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from overheard_lab.studies.exclusions import Exclusions
    from overheard_server.store.source import Source

Exclude = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="Prolific's export, or a list of ids to leave out. May be repeated."
    ),
]


def load_exclusions(folder: "Source", files: list[Path] | None) -> "Exclusions":
    from overheard_lab.studies.exclusions import Exclusions, read_exclusions

    return read_exclusions(folder, files) if files else Exclusions()


def mismatch_lines(exclusions: "Exclusions") -> list[str]:
    """Ids that did not match. They identify people, so they are printed and never stored."""
    headings = {
        "To be excluded, but not in the study (they withdrew, never consented, or are mistyped)": (
            exclusions.unmatched
        ),
        "Not in Prolific's export, and not excluded": exclusions.unlisted,
    }
    return [f"{heading}: {', '.join(ids)}" for heading, ids in headings.items() if ids]
