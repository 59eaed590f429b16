"""A coder's sheet, read back as a spreadsheet saves it."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from overheard_server.errors import SetupError

LARGEST_FILE = 64 * 2**20
MOST_ROWS = 200_000
MOST_COLUMNS = 100
MOST_SHEETS = 20
ROWS_ABOVE_HEADER = 50
_END = "\ud800"


class SheetRow(NamedTuple):
    """`number` is the row's in a spreadsheet, where a cell of several lines is still one row.

    `lossless` is whether the file is in a format that can hold every letter.
    """

    number: int
    row: str
    code: str
    answer: str
    lossless: bool


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}.") from None
    if len(raw) > LARGEST_FILE:
        raise SetupError(f"{path}: a sheet may have at most {LARGEST_FILE // 2**20} MB.")
    return raw


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def read_sheets(path: Path, raw: bytes) -> Iterable[Iterable[list[str]]]:
    """The file's rows, once for each worksheet, or for each delimiter that a CSV may have."""
    if _is_workbook(path):
        return _worksheets(path, raw)
    # Excel's plain CSV is in a local code page. A code that this garbles is found later.
    text = raw.decode("utf-8-sig", "replace")
    return (_csv_rows(path, text, delimiter) for delimiter in ",;\t")


def read_coded_rows(path: Path) -> list[SheetRow]:
    raw = read_bytes(path)
    # Excel's "CSV UTF-8" starts with a byte-order mark, which is not ASCII.
    is_utf8 = not raw.isascii() and "\ufffd" not in raw.decode("utf-8", "replace")
    for table in read_sheets(path, raw):
        rows = enumerate(table, 1)
        for _, cells in islice(rows, ROWS_ABOVE_HEADER):
            names = [cell.strip().lower() for cell in cells]
            if "row" in names and "code" in names:
                return list(_below(path, names, rows, is_utf8 or _is_workbook(path)))
    raise SetupError(
        f"{path}: no row has the headings `row` and `code`. Keep the headings that the sheet came "
        "with, and save it as CSV or .xlsx."
    )


def _below(
    path: Path, names: list[str], rows: Iterable[tuple[int, Sequence[str]]], lossless: bool
) -> Iterator[SheetRow]:
    for name in ("row", "code"):
        if names.count(name) > 1:
            raise SetupError(f"{path}: two columns are named `{name}`. Give each coder a file.")
    for number, cells in rows:
        if number > MOST_ROWS:
            raise SetupError(f"{path}: a sheet may have at most {MOST_ROWS:,} rows.")
        named = dict(zip(names, map(str.strip, cells), strict=False))
        row, code = named.get("row", "").lower(), named.get("code", "")
        # Sheets that were pasted together repeat the headings.
        if (row or code) and row != "row":
            yield SheetRow(number, row, code, named.get("answer", ""), lossless)


def _csv_rows(path: Path, text: str, delimiter: str) -> Iterator[list[str]]:
    # A quote that is never closed takes in all that follows it, and so this last line too.
    lines = chain(io.StringIO(text, newline=""), [_END])
    number = 1
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if cells != [_END] and cells and cells[-1].endswith(_END):
                raise csv.Error
            yield [] if cells == [_END] else cells
            number += 1
    except csv.Error:
        raise SetupError(
            f"{path}, row {number}: a cell is too long, or lacks its last quote."
        ) from None


def _worksheets(path: Path, raw: bytes) -> list[list[list[str]]]:
    from openpyxl import load_workbook

    # openpyxl has no one error for a damaged file, and warns of each feature that it passes over.
    try:
        with warnings.catch_warnings(action="ignore"), ZipFile(io.BytesIO(raw)) as archive:
            if sum(part.file_size for part in archive.infolist()) > 4 * LARGEST_FILE:
                raise ValueError(f"it unpacks to over {4 * LARGEST_FILE // 2**20} MB")
            book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            return [_cells(sheet) for sheet in book.worksheets[:MOST_SHEETS]]
    except Exception as error:
        raise SetupError(f"{path}: cannot be read as a workbook ({error}).") from None


def _cells(sheet: Any) -> list[list[str]]:
    """The size that a sheet declares is not trusted, since some programs declare too little."""
    sheet.reset_dimensions()
    rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), MOST_ROWS + 1)
    return [
        ["" if cell is None else str(cell) for cell in row] if row.count(None) < len(row) else []
        for row in rows
    ]
