"""Printing text that may hold what other people wrote."""

import json
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

# Persian, the Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")


def harmless(text: str) -> str:
    """The text as one line, with control characters replaced so that no terminal obeys them."""
    return "".join(
        "\ufffd" if unicodedata.category(char) in _UNSAFE and char not in _JOINERS else char
        for char in text
    )


def text_width() -> int:
    """For prose, which is hard to read in long lines, even where they would fit."""
    return min(max(shutil.get_terminal_size((100, 24)).columns, 40), 100)


def _wrapped(line: str) -> str:
    """A terminal would break a long line in the middle of a word."""
    if not sys.stdout.isatty():
        return line
    indent = " " * (len(line) - len(line.lstrip()) + 2)
    return textwrap.fill(
        line, max(shutil.get_terminal_size().columns, 40), subsequent_indent=indent
    )


def show(*lines: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    text = "".join(f"{_wrapped(harmless(line))}\n" for line in lines)
    print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)


def show_result(as_json: bool, result: object, lines: Iterable[str]) -> None:
    if as_json:
        print(json.dumps(result))
    else:
        show(*lines)


def show_if_open(line: str) -> None:
    """For a server, whose terminal may have been closed since it started."""
    with suppress(OSError):
        show(line)
