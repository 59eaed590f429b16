"""A minigame's board, drawn in text. Each drawing ends with a line on the state of play."""

from collections.abc import Callable, Mapping
from typing import Any

from overheard_client.text.wording import Worded, say

State = Mapping[str, Any]


def _tetris(me: Worded, state: State) -> list[str]:
    rows = state["board"]
    empty = next((n for n, row in enumerate(rows) if row.strip(".")), len(rows))
    lines = [" ".join(row) for row in rows[max(empty - 2, 0) :]]
    lines.append(" ".join(str(column % 10) for column in range(len(rows[0]))))
    for row in range(max(map(len, state["shapes"]), default=0)):
        parts = (
            f"{f'{n}:' if row == 0 else '':<3}{' '.join(''.join(shape[row : row + 1])):<10}"
            for n, shape in enumerate(state["shapes"])
        )
        lines.append("".join(parts).replace(".", " ").rstrip())
    return [*lines, say(me, "text-to-come", queue=state["queue"])]


def _bobble(me: Worded, state: State) -> list[str]:
    lines = [" " * (n % 2) + " ".join(row) for n, row in enumerate(state["board"])]
    return [*lines, "^".rjust(state["width"]), say(me, "text-to-come", queue=state["queue"])]


def _race(me: Worded, state: State) -> list[str]:
    marks = dict.fromkeys(map(tuple, state["targets"]), "o")
    marks |= {(x, y): str(n) for n, (x, y) in enumerate(state["players"], 1)}
    across = range(state["width"])
    lines = [" ".join(marks.get((x, y), ".") for x in across) for y in range(state["height"])]
    one, two = state["taken"]
    return [*lines, say(me, "text-race-score", one=one, two=two)]


DRAWINGS: dict[str, Callable[[Worded, State], list[str]]] = {
    "tetris": _tetris,
    "bobble": _bobble,
    "race": _race,
}
