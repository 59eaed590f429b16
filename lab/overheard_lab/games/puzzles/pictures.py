"""Boards as SVG images, each a data URL."""

from base64 import b64encode
from collections.abc import Iterator

from overheard_lab.games.puzzles.moves import KEYS, Move
from overheard_minigames import hexes
from overheard_minigames.game import State
from overheard_minigames.tetris import SHAPES

_NIGHT, _STONE, _LIGHT = "#232a35", "#6f7a8a", "#ffffff"
_PIECES = {
    "I": "#56b4e9",
    "O": "#f0d442",
    "T": "#cc79a7",
    "S": "#2fb98d",
    "Z": "#ec6a45",
    "J": "#5b8def",
    "L": "#f0a020",
}
_BALLS = {
    "R": "#ec5f55",
    "G": "#2fb98d",
    "B": "#5b9bef",
    "Y": "#f0d442",
    "P": "#b88ae0",
    "O": "#f09a30",
}


def board(state: State, played: Move | None = None) -> str | None:
    """The position with its queue, and where `played` lands. Other games have no picture."""
    if state["game"] not in KEYS:
        return None
    width, height = len(state["board"][0]), len(state["board"])
    last = played.after["last"] if played else None
    if state["game"] == "tetris":
        shapes, top, bottom = _tetris(state, last), -1.5, float(height)
    else:
        shapes, top, bottom = _bobble(state, last), 0, hexes.cannon(width, height)[1] + 0.6
    box = -0.2, top - 0.2, width + 0.4, bottom - top + 0.4
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {1} {2} {3}" '
        'font-family="sans-serif" font-weight="bold" text-anchor="middle">'
        '<rect x="{0}" y="{1}" width="{2}" height="{3}" rx=".3" fill="{4}"/>{5}</svg>'
    ).format(*box, _NIGHT, "".join(shapes))
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _block(x: float, y: float, colour: str, size: float = 1) -> str:
    side = f"{size * 0.92:.2f}"
    return (
        f'<rect x="{x + 0.04:.2f}" y="{y + 0.04:.2f}" width="{side}" height="{side}" '
        f'rx="{size * 0.12:.2f}" fill="{colour}"/>'
    )


def _tetris(state: State, last: State | None) -> Iterator[str]:
    width = len(state["board"][0])
    for place, piece in enumerate(state["queue"][: int(width / 1.6)]):
        for y, line in enumerate(SHAPES[piece][0]):
            for x in (x for x, mark in enumerate(line) if mark != "."):
                yield _block(0.1 + 1.6 * place + x * 0.33, y * 0.33 - 1.15, _PIECES[piece], 0.33)
    for row, line in enumerate(state["board"]):
        for column, mark in enumerate(line):
            yield _block(column, row, "#2c3442" if mark == "." else _STONE)
    if last:
        for column, row in last["cells"]:
            yield _block(column, row, _PIECES[last["piece"]])
        for row in last["cleared"]:
            yield (
                f'<rect y="{row}" width="{width}" height="1" rx=".12" fill="{_LIGHT}" '
                f'fill-opacity=".22" stroke="{_LIGHT}" stroke-width=".06"/>'
            )


def _ball(point: hexes.Point, letter: str, size: float = 1, ringed: bool = False) -> str:
    ring = f' stroke="{_LIGHT}" stroke-width=".13"' if ringed else ""
    return (
        f'<g transform="translate({point[0]:.2f} {point[1]:.2f}) scale({size / 20})">'
        f'<circle transform="scale(20)" r=".45" fill="{_BALLS[letter]}"{ring}/>'
        f'<text y="3.2" font-size="9" fill="{_NIGHT}" fill-opacity=".7">{letter}</text></g>'
    )


def _bobble(state: State, last: State | None) -> Iterator[str]:
    matched = last["matched"] if last else []
    for row, line in enumerate(state["board"]):
        for column, letter in enumerate(line):
            if letter != ".":
                yield _ball(hexes.centre((column, row)), letter, ringed=[column, row] in matched)
    queue = state["queue"]
    if last:
        points = " ".join(f"{x},{y}" for x, y in last["path"])
        yield (
            f'<polyline points="{points}" fill="none" stroke="{_LIGHT}" stroke-width=".07" '
            'stroke-dasharray=".2 .15"/>'
        )
        yield _ball(last["path"][-1], last["colour"], ringed=True)
        queue = last["colour"] + queue.replace(last["colour"], "", 1)
    x, y = state["cannon"]
    yield _ball((x, y), queue[0])
    for place, letter in enumerate(queue[1 : 1 + int((x - 0.6) / 0.62)]):
        yield _ball((x + 0.9 + 0.62 * place, y + 0.15), letter, 0.62)
