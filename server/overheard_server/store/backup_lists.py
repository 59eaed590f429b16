"""The text files that tie a study's folder to its backups. They outlast a damaged store."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

# Who withdrew, the backups that were made, and the folder that a backup is of.
WITHDRAWN, BACKUPS, ORIGIN = "withdrawn.txt", "backups.txt", "origin.txt"
# It is there once `study links` has been run for the folder.
LINKS_MADE = "links-made.txt"


def _lines(path: Path) -> set[str]:
    # The origin may be gone, or be another user's.
    with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
        return set(filter(None, path.read_text("utf-8-sig", "replace").splitlines()))
    return set()


def listed(folder: Path, name: str) -> set[str]:
    """In a backup, also what its origin has listed since."""
    folders = [folder, *map(Path, _lines(folder / ORIGIN))]
    return {line for it in folders for line in _lines(it / name)}


def copies(folder: Path) -> set[str]:
    """The other folders that hold this study: its backups, and its origin if it is one itself."""
    return (listed(folder, BACKUPS) | _lines(folder / ORIGIN)) - {str(folder.resolve())}


def add(folder: Path, name: str, lines: Iterable[str]) -> None:
    """The lines are kept sorted, so that their order ties nothing together."""
    old = _lines(folder / name)
    if (new := old.union(lines)) != old:
        with (unfinished := folder / f"{name}.new").open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in sorted(new))
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(folder / name)
