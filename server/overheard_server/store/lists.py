"""The text files that tie a study's folder to its backups. They outlast a damaged store."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

# The participants who withdrew, the backups that were made, and the folder that a backup is of.
WITHDRAWN, BACKUPS, ORIGIN = "withdrawn.txt", "backups.txt", "origin.txt"


def _lines(path: Path) -> set[str]:
    # The origin may be gone, or be another user's.
    with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
        return set(filter(None, path.read_text("utf-8-sig", "replace").splitlines()))
    return set()


def listed(folder: Path, name: str) -> set[str]:
    """In a backup, also what its origin has listed since."""
    folders = [folder, *map(Path, _lines(folder / ORIGIN))]
    return {line for it in folders for line in _lines(it / name)}


def add(folder: Path, name: str, lines: Iterable[str]) -> None:
    if new := sorted(set(lines) - _lines(folder / name)):
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write("".join(f"{line}\n" for line in new))
            file.flush()
            os.fsync(file.fileno())
