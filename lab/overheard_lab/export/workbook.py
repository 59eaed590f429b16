"""An export's tables as one Excel workbook, in which every text is unchanged."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import orjson
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from overheard_lab.output.spreadsheets import fits_a_cell, text_cell

SHEET_ROWS = 1_048_576
LONG_TEXTS = "long_texts"
# Short enough for a cell even if every character has to be spelled out.
_PIECE = 4_000
# Excel keeps 15 digits of a number.
_LARGEST = 10**15
# The earliest date that a zip file can hold, so that the same tables give the same bytes.
_DATE = (1980, 1, 1, 0, 0, 0)
_WIDE = (
    "value",
    "text",
    "title",
    "label",
    "reason_sentence",
    "giver_knew",
    "sentence",
    "truth",
    "why",
)

Rows = Iterable[Iterable[object]]


def write_workbook(path: Path, tables: Mapping[str, tuple[list[str], Rows]]) -> None:
    """A sheet for each table, given as its columns and its rows. The file must be new."""
    book = _Book()
    for name, (columns, rows) in tables.items():
        book.add(name, columns, rows)
    if book.pieces:
        book.add(LONG_TEXTS, ["long_text", "part", "text"], book.pieces)
    with path.open("xb") as file:
        book.save(file)


class _Book:
    def __init__(self) -> None:
        self._book, self._sheets = Workbook(write_only=True), Counter[str]()
        self.pieces: list[tuple[int, int, str]] = []

    def add(self, name: str, columns: list[str], rows: Rows) -> None:
        """A table that is too long for a sheet goes on in "NAME 2", and so on."""
        sheet = self._sheet(name, columns)
        for number, row in enumerate(rows):
            if number and number % (SHEET_ROWS - 1) == 0:
                sheet = self._sheet(name, columns)
            sheet.append([self._cell(sheet, value) for value in row])

    def save(self, file: IO[bytes]) -> None:
        about = self._book.properties
        about.creator = "Overheard"
        about.created = about.modified = datetime(*_DATE)
        with TemporaryFile() as draft:
            ExcelWriter(self._book, ZipFile(draft, "w")).save()
            with ZipFile(draft) as dated, ZipFile(file, "w") as plain:
                for part in dated.infolist():
                    entry = ZipInfo(part.filename, _DATE)
                    entry.compress_type, entry.file_size = ZIP_DEFLATED, part.file_size
                    with dated.open(part) as source, plain.open(entry, "w") as target:
                        copyfileobj(source, target)

    def _sheet(self, name: str, columns: list[str]) -> Any:
        self._sheets[name] += 1
        number = self._sheets[name]
        sheet = self._book.create_sheet(name if number == 1 else f"{name} {number}")
        sheet.freeze_panes = "A2"
        headings = [text_cell(sheet, column) for column in columns]
        for place, (column, heading) in enumerate(zip(columns, headings, strict=True), 1):
            heading.font = Font(bold=True)
            width = 40 if column in _WIDE else max(14, len(column) + 3)
            sheet.column_dimensions[get_column_letter(place)].width = width
        sheet.append(headings)
        return sheet

    def _cell(self, sheet: Any, value: object) -> object:
        if value is None or (isinstance(value, int | float) and abs(value) < _LARGEST):
            return value
        text = value if isinstance(value, str) else orjson.dumps(value).decode()
        if not fits_a_cell(text):
            number = self.pieces[-1][0] + 1 if self.pieces else 1
            starts = enumerate(range(0, len(text), _PIECE), 1)
            self.pieces += [(number, part, text[at : at + _PIECE]) for part, at in starts]
            text = f"(long_text {number}, in the sheet {LONG_TEXTS})"
        return text_cell(sheet, text)
