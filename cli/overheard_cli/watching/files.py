"""The files that a scenario is made of, and waiting for one of them to be saved."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import aclosing, suppress
from importlib import invalidate_caches
from itertools import islice
from pathlib import Path
from typing import Any

from watchfiles import awatch

from overheard_client.protocol.strings import name_key
from overheard_scenarios import ScenarioError
from overheard_scenarios.loading import FILE_BYTES, translation_places
from overheard_scenarios.text_files import read_file
from overheard_scenarios.toml_syntax import parse_toml

# In one folder that the scenario names, which by mistake may be a whole disk.
MOST_FILES = 5_000
# Saves that are less than this apart are one. Some editors empty a file before they fill it.
QUIET_MS = 150
# The files are also compared this often, since a network's disk may report nothing.
COMPARE_MS = 1_000
_BESIDE = (".ftl", ".py")
_WITHIN = (".svg", ".png", ".toml", ".txt", ".vgdl", ".py")

Stamps = dict[Path, tuple[int, int, int]]


class ScenarioFiles:
    """Folders are watched, and not files, since many editors save by renaming a new file."""

    def __init__(self, scenario: Path) -> None:
        self._scenario, self._folder = scenario, scenario.parent
        self._named = self._named_paths()
        self._seen = self._stamps()

    async def next_save(self) -> list[Path]:
        """The files that have been changed, added or removed since the last call."""
        while self._stamps() == self._seen:
            await self._wait_for_change()
        while True:
            before = self._stamps()
            await asyncio.sleep(QUIET_MS / 1000)
            if self._stamps() == before:
                break
        self._named = self._named_paths()
        old, self._seen = self._seen, self._stamps()
        return sorted(it for it in {*old, *self._seen} if old.get(it) != self._seen.get(it))

    def forget_modules(self) -> None:
        """So that the Python beside the scenario is imported afresh."""
        folder = self._folder.resolve()
        # Python takes two saves of one length, in one second, for the same file.
        sys.dont_write_bytecode = True
        for name, module in list(sys.modules.items()):
            top, file = name.partition(".")[0], getattr(module, "__file__", None)
            homes = folder / f"{top}.py", folder / top
            if isinstance(file, str) and any(map(Path(file).is_relative_to, homes)):
                del sys.modules[name]
        invalidate_caches()

    async def _wait_for_change(self) -> None:
        folders = {self._folder, *(file.resolve().parent for file in self._seen)}
        changes = awatch(
            *folders,
            watch_filter=None,
            recursive=False,
            debounce=COMPARE_MS,
            rust_timeout=COMPARE_MS,
            yield_on_timeout=True,
        )
        try:
            async with aclosing(changes):
                async for _ in changes:
                    if self._stamps() != self._seen:
                        return
        except (OSError, RuntimeError):
            # A folder has gone, or the system has no watches left.
            await asyncio.sleep(COMPARE_MS / 1000)

    def _named_paths(self) -> list[Path]:
        """Read from the bare TOML, as a scenario with a mistake may be waiting for one of them."""
        try:
            document = parse_toml(read_file(self._scenario, FILE_BYTES, ""), "")
        except ScenarioError:
            return []
        names = [_at(_at(document, "art"), "folder") or "art"]
        stations, modules = _at(document, "stations"), _at(document, "extensions")
        for station in stations.values() if isinstance(stations, dict) else ():
            names += puzzles if isinstance(puzzles := _at(station, "puzzles"), list) else ()
        if isinstance(modules, list):
            names += [str(module).partition(".")[0] for module in modules]
        paths = (it.strip() for it in names if isinstance(it, str) and "\n" not in it)
        return [self._folder / it for it in dict.fromkeys(paths)]

    def _files(self) -> Iterator[Path]:
        yield self._scenario
        for place in translation_places(self._scenario):
            with suppress(OSError):
                yield from _of_kinds(place.parent.iterdir(), _BESIDE)
        for path in self._named:
            with suppress(OSError, ValueError):
                if path.is_dir():
                    yield from _of_kinds(path.rglob("*"), _WITHIN)
                elif path.is_file():
                    yield path
                    # An arcade game's levels lie beside its rules.
                    yield from _of_kinds(path.parent.glob(f"{path.stem}_*"), _WITHIN)

    def _stamps(self) -> Stamps:
        stamps = {}
        for file in self._files():
            with suppress(OSError):
                status = file.stat()
                stamps[file] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps


def _of_kinds(files: Iterator[Path], suffixes: tuple[str, ...]) -> Iterator[Path]:
    """Editors keep their locks and drafts in hidden files."""
    for file in islice(files, MOST_FILES):
        if file.suffix.lower() in suffixes and not file.name.startswith("."):
            yield file


def _at(table: object, key: str) -> Any:
    entries = table.items() if isinstance(table, dict) else ()
    return next((value for written, value in entries if name_key(written) == key), None)
