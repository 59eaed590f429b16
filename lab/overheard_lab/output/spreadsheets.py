"""Users' text in CSV files and workbooks, where a spreadsheet must never run it as a formula."""

import re
from typing import Any

import orjson

# Excel splits a CSV file at commas, semicolons or tabs, as its locale says. With either of the last
# two it misses our quotes, so a cell can also begin inside a text: after one of them, or a line.
_FORMULA = re.compile(r"""(?:\A|(?<=[;\t\r\n]))(?=[ "]*+[=+\-@\uff1d\uff0b\uff0d\uff20])""")
# A workbook spells a character that XML lacks, or would change, as _xHHHH_. So an underscore that
# would be read as the start of such a spelling is spelled out too.
_UNFIT = r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]"
_SPELLED = re.compile(rf"{_UNFIT}|_(?=x[0-9A-Fa-f]{{4}}(?:_|{_UNFIT}))")
CELL_LENGTH = 32_767


def csv_cell(value: object) -> object:
    """Lists and records are JSON. A quote goes wherever a spreadsheet could see a formula begin."""
    if value is None or type(value) in (int, float):
        return value
    text = value if isinstance(value, str) else orjson.dumps(value).decode()
    guarded = _FORMULA.sub("'", text)
    return f"'{guarded}" if text.startswith(("\t", "\r")) else guarded


def fits_a_cell(text: str) -> bool:
    """Excel counts an emoji as two characters, and openpyxl counts each of a spelling's seven."""
    return len(_spelled(text).encode("utf-16-le")) <= 2 * CELL_LENGTH


def text_cell(sheet: Any, text: str) -> Any:
    """A cell of a write-only sheet, which a spreadsheet shows and keeps exactly as this text."""
    from openpyxl.cell import WriteOnlyCell

    cell = WriteOnlyCell(sheet, _spelled(text))
    # With the format, it is still not taken for a formula, a number or a date after an edit.
    cell.data_type, cell.number_format = "s", "@"
    return cell


def _spelled(text: str) -> str:
    return _SPELLED.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
