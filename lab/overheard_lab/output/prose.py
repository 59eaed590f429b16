"""Paragraphs and short lists for the terminal."""

import textwrap
from collections.abc import Sequence


def wrapped(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    """`first` begins the first line. The others begin with `rest`, or with as many spaces."""
    rest = " " * len(first) if rest is None else rest
    return textwrap.wrap(
        text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def few(names: Sequence[str], most: int = 3) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
