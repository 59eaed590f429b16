"""Tables for the terminal."""

from collections.abc import Iterator, Sequence


def aligned(rows: Sequence[Sequence[object]], sides: str = "") -> Iterator[str]:
    """`sides` has < or > for each column. Without it, all but the first keep to the right."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, sides or "<".ljust(len(row), ">"), widths, strict=True)
        yield "  ".join(f"{cell!s:{side}{width}}" for cell, side, width in cells).rstrip()


def clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"
