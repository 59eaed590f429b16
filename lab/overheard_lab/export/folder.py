"""An export's files. Its manifest comes last, so that one without it is known to be unfinished."""

import csv
import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any

import orjson

from overheard_server.errors import SetupError

FORMAT = "overheard-export-1"
MANIFEST = "manifest.json"
# Stands in for the manifest meanwhile, so that the next export knows which files are its own.
UNFINISHED = "unfinished.json"
_DRAFT = "manifest.draft"
_CODEBOOK = "codebook.txt"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def cell(value: object) -> object:
    """A value for a spreadsheet, which would run a text that starts like a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_STARTS) else value
    if value is None or type(value) in (int, float):
        return value
    return orjson.dumps(value).decode()


class Tables:
    def __init__(self, out: Path, columns: Mapping[str, list[str]], stack: ExitStack) -> None:
        self._out, self._columns = out, columns
        self._counts: Counter[str] = Counter()
        self._files: list[IO[Any]] = []
        self._writers = {}
        for table, names in columns.items():
            lines = stack.enter_context((out / f"{table}.jsonl").open("xb"))
            # Without the byte order mark, Excel takes UTF-8 for the local code page.
            sheet = stack.enter_context(
                (out / f"{table}.csv").open("x", encoding="utf-8-sig", newline="")
            )
            self._files += [lines, sheet]
            for name in _files([table]) if table == "identities" else ():
                (out / name).chmod(0o600)
            writer = csv.writer(sheet)
            writer.writerow(names)
            self._writers[table] = lines, writer

    def write(self, table: str, row: Mapping[str, object]) -> None:
        """A column that the row lacks is null."""
        whole = {name: row.get(name) for name in self._columns[table]}
        lines, writer = self._writers[table]
        lines.write(orjson.dumps(whole, option=orjson.OPT_APPEND_NEWLINE))
        writer.writerow(map(cell, whole.values()))
        self._counts[table] += 1

    def write_codebook(self, text: str) -> None:
        """The readable twin of the table of that name."""
        with (self._out / _CODEBOOK).open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())

    def finish(self, **more: object) -> dict[str, Any]:
        for file in self._files:
            file.flush()
            os.fsync(file.fileno())
        tables = {
            table: {"rows": self._counts[table], "columns": names}
            for table, names in self._columns.items()
        }
        manifest = {"format": FORMAT, "version": version("overheard"), **more, "tables": tables}
        _put(self._out, MANIFEST, manifest)
        (self._out / UNFINISHED).unlink()
        return manifest


def _put(out: Path, name: str, record: Mapping[str, object]) -> None:
    draft = out / _DRAFT
    draft.write_bytes(orjson.dumps(record, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
    draft.replace(out / name)


def _files(tables: Collection[str]) -> list[str]:
    files = [f"{table}.{kind}" for table in tables for kind in ("jsonl", "csv")]
    return [*files, _CODEBOOK] if "codebook" in tables else files


def _left_by_an_export(out: Path) -> set[str]:
    own = set()
    for name in (MANIFEST, UNFINISHED):
        try:
            record = orjson.loads((out / name).read_bytes())
            if record["format"] == FORMAT and all(map(str.isidentifier, record["tables"])):
                own |= {name, _DRAFT, *_files(record["tables"])}
        except (OSError, ValueError, LookupError, TypeError):
            continue
    return own


def _clear(out: Path, columns: Mapping[str, list[str]]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    own = _left_by_an_export(out)
    for name in (MANIFEST, UNFINISHED, _DRAFT, *_files(columns)):
        if name not in own and os.path.lexists(out / name):
            raise SetupError(f"{out / name} is not part of an earlier export. Give another --out.")
    # The earlier tables are listed too, or a kill just now could leave `identities` there for good.
    earlier = {name.removesuffix(".csv") for name in own if name.endswith(".csv")}
    _put(out, UNFINISHED, {"format": FORMAT, "tables": sorted({*columns, *earlier})})
    for name in (MANIFEST, *sorted(own - {UNFINISHED})):
        (out / name).unlink(missing_ok=True)


@contextmanager
def open_export(out: Path, columns: Mapping[str, list[str]]) -> Iterator[Tables]:
    """Empty tables in `out`, in place of any earlier export there."""
    try:
        _clear(out, columns)
        with ExitStack() as stack:
            yield Tables(out, columns, stack)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise SetupError(f"Cannot write the export to {out} ({cause}).") from None
