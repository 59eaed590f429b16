"""An export's files. Its manifest comes last, so that one without it is known to be unfinished."""

import csv
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any

import orjson

from overheard_lab.export.workbook import write_workbook
from overheard_lab.output.spreadsheets import csv_cell
from overheard_lab.output.subjects import subject
from overheard_server.errors import SetupError

FORMAT = "overheard-export-1"
MANIFEST = "manifest.json"
# Stands in for the manifest meanwhile, so that the next export knows which files are its own.
UNFINISHED = "unfinished.json"
_DRAFT = "manifest.draft"
_CODEBOOK = "codebook.txt"
WORKBOOK = "tables.xlsx"
# The first three are a world's whole log, which is soon past what a spreadsheet can hold.
NOT_IN_WORKBOOK = ("steps", "facts", "knowledge", "identities")
_FIRST_SHEETS = ("participants", "responses", "quest_ratings", "groups", "codebook")

# Each row with the name of its table.
Rows = Iterator[tuple[str, dict[str, object]]]


class TableWriter:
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
            if table == "identities":
                for name in _files([table]):
                    (out / name).chmod(0o600)
            writer = csv.writer(sheet)
            writer.writerow(names)
            self._writers[table] = lines, writer

    def write(self, table: str, row: Mapping[str, object]) -> None:
        """A column that the row lacks is null."""
        whole = {name: row.get(name) for name in self._columns[table]}
        lines, writer = self._writers[table]
        lines.write(orjson.dumps(whole, option=orjson.OPT_APPEND_NEWLINE))
        writer.writerow(map(csv_cell, whole.values()))
        self._counts[table] += 1

    def write_codebook(self, text: str) -> None:
        """The codebook table, as text for people to read."""
        with (self._out / _CODEBOOK).open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())

    def finish(self, **more: object) -> dict[str, Any]:
        for file in self._files:
            file.flush()
            os.fsync(file.fileno())
        self._write_workbook()
        tables = {
            table: {"rows": self._counts[table], "columns": names}
            for table, names in self._columns.items()
        }
        manifest = {"format": FORMAT, "version": version("overheard"), **more, "tables": tables}
        manifest["workbook_sha256"] = _digest(self._out / WORKBOOK)
        _write_json(self._out, MANIFEST, manifest)
        (self._out / UNFINISHED).unlink()
        return manifest

    def _write_workbook(self) -> None:
        names = dict.fromkeys([*_FIRST_SHEETS, *self._columns])
        held = [name for name in names if name in self._columns and name not in NOT_IN_WORKBOOK]
        write_workbook(self._out / WORKBOOK, {n: (self._columns[n], self._read(n)) for n in held})

    def _read(self, table: str) -> Iterator[Iterable[object]]:
        with (self._out / f"{table}.jsonl").open("rb") as lines:
            yield from (orjson.loads(line).values() for line in lines)


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _write_json(out: Path, name: str, record: Mapping[str, object]) -> None:
    draft = out / _DRAFT
    draft.write_bytes(orjson.dumps(record, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
    draft.replace(out / name)


def _files(tables: Collection[str]) -> list[str]:
    files = [f"{table}.{kind}" for table in tables for kind in ("jsonl", "csv")]
    return [*files, _CODEBOOK] if "codebook" in tables else files


def _subject_of(manifest: Mapping[str, Any]) -> str:
    name = manifest["study"]["name"] if "study" in manifest else None
    scenarios = (world["scenario"] for world in manifest["worlds"])
    return subject(name, manifest.get("synthetic", False), scenarios)


def _read_manifest(path: Path) -> dict[str, Any] | None:
    try:
        record = dict(orjson.loads(path.read_bytes()))
        ours = record["format"] == FORMAT and all(map(str.isidentifier, record["tables"]))
        record["subject"] = _subject_of(record) if ours and "worlds" in record else None
        return record if ours else None
    except (OSError, ValueError, LookupError, TypeError):
        return None


def _left_by_an_export(out: Path, about: str) -> set[str]:
    own = set()
    if record := _read_manifest(out / UNFINISHED):
        own |= {UNFINISHED, _DRAFT, WORKBOOK, *_files(record["tables"])}
    if record := _read_manifest(out / MANIFEST):
        if record["subject"] != about:
            raise SetupError(f"{out} holds an export of {record['subject']}. Give another --out.")
        own |= {MANIFEST, _DRAFT, *_files(record["tables"])}
        # A workbook is what people go on working in.
        if (book := out / WORKBOOK).is_file() and WORKBOOK not in own:
            if _digest(book) != record.get("workbook_sha256"):
                raise SetupError(f"{book} has been edited. Move it, or give another --out.")
            own.add(WORKBOOK)
    return own


def _clear(out: Path, columns: Mapping[str, list[str]], about: str) -> None:
    out.mkdir(parents=True, exist_ok=True)
    own = _left_by_an_export(out, about)
    for name in (MANIFEST, UNFINISHED, _DRAFT, WORKBOOK, *_files(columns)):
        if name not in own and os.path.lexists(out / name):
            raise SetupError(f"{out / name} is not part of an earlier export. Give another --out.")
    # The earlier tables are listed too, or a kill just now could leave `identities` there for good.
    earlier = {name.removesuffix(".csv") for name in own if name.endswith(".csv")}
    _write_json(out, UNFINISHED, {"format": FORMAT, "tables": sorted({*columns, *earlier})})
    for name in (MANIFEST, *sorted(own - {UNFINISHED})):
        (out / name).unlink(missing_ok=True)


@contextmanager
def open_export(out: Path, columns: Mapping[str, list[str]], about: str) -> Iterator[TableWriter]:
    """Empty tables in `out`, in place of any earlier export there of the same `subject`."""
    try:
        _clear(out, columns, about)
        with ExitStack() as stack:
            yield TableWriter(out, columns, stack)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise SetupError(f"Cannot write the export to {out} ({cause}).") from None
