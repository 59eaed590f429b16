"""Finished runs, a line each, so that a tournament can be taken up again.

A run is filed under a digest of all that decides it. Other settings or an edited game therefore
find nothing, and more runs or games find those already played.
"""

from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pydantic import BaseModel, ValidationError

from overheard_lab.games.vgdl.plays import Outcome, Play
from overheard_minigames import GameError

_HEADER = b'{"overheard":"tournament","format":1}'
_LONGEST_LINE = 2**22


class LoggedRun(BaseModel):
    """The names are for those who read the file; only `key` is matched."""

    key: str
    game: str
    controller: str
    heuristic: str
    run: int
    outcome: Outcome


class RunLog:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def read(self, wanted: Container[str]) -> dict[str, Outcome]:
        """A line that was torn, or is otherwise damaged, is a run to play again."""
        found: dict[str, Outcome] = {}
        self._file.seek(0)
        line = b""
        for line in iter(lambda: self._file.readline(_LONGEST_LINE), b""):
            with suppress(ValidationError):
                if (entry := LoggedRun.model_validate_json(line)).key in wanted:
                    found.setdefault(entry.key, entry.outcome)
        if not line.endswith(b"\n"):
            self._write(b"" if line else _HEADER)
        return found

    def add(self, play: Play, outcome: Outcome) -> None:
        names = {"game": play.game.name, "controller": play.controller, "heuristic": play.heuristic}
        entry = LoggedRun(key=play.key, **names, run=play.run, outcome=outcome)
        self._write(entry.model_dump_json().encode())

    def _write(self, line: bytes) -> None:
        self._file.write(line + b"\n")
        self._file.flush()


@contextmanager
def opened(path: Path) -> Iterator[RunLog]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            file.seek(0)
            start = file.read(2 * len(_HEADER)).removeprefix(b"\xef\xbb\xbf")
            if _HEADER.startswith(start):
                file.truncate(0)
            elif not start.startswith(_HEADER):
                raise GameError(f"{path}: is not a tournament's journal. Give another --journal.")
            yield RunLog(file)
    except OSError as error:
        raise GameError(f"Cannot keep the journal in {path} ({error.strerror or error}).") from None
