"""Reading a game's file, and the keys of a puzzle's table, as people type them."""

from collections.abc import Mapping
from numbers import Integral
from pathlib import Path
from typing import Any

from overheard_minigames.game import GameError

LONGEST_QUEUE = 200


class BadKey(GameError):
    """A mistake under one key, to which the file's reader adds the file and the line."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key = key

    def __str__(self) -> str:
        return "{}: {}".format(*self.args)


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


def read_file(path: str | Path, most: int, advice: str = "save it as UTF-8") -> str:
    """One character more than `most` at the most, for the caller to refuse."""
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            return file.read(most + 1)
    except OSError as error:
        raise GameError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise GameError(f"{path}: is not UTF-8 text; {advice}") from error


def only_keys(table: Mapping[str, Any], *known: str) -> None:
    for key in table:
        if key not in known:
            keys = ", ".join(("game", "name", "par", *known))
            raise BadKey(shown(key)[1:-1], f"unknown key; the keys are {keys}")


def whole(table: Mapping[str, Any], key: str, default: int, least: int, most: int) -> int:
    value = table.get(key, default)
    # NumPy's whole numbers count, and truth values do not.
    is_number = isinstance(value, float | Integral) and not isinstance(value, bool)
    if not is_number or not least <= value <= most or value != int(value):
        raise BadKey(key, f"must be a whole number from {least} to {most}, not {shown(value)}")
    return int(value)


def read_queue(table: Mapping[str, Any], letters: str) -> str:
    value = table.get("queue", "")
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "".join(value)
    queue = "".join(value.replace(",", " ").upper().split()) if isinstance(value, str) else ""
    if not queue:
        raise BadKey("queue", f'give the letters to play, such as queue = "{letters[:3]}"')
    if len(queue) > LONGEST_QUEUE:
        raise BadKey("queue", f"has {len(queue)} letters, and the limit is {LONGEST_QUEUE}")
    for letter in queue:
        if letter not in letters:
            raise BadKey("queue", f"{letter!r} is not one of {' '.join(letters)}")
    return queue


def read_rows(table: Mapping[str, Any]) -> list[str]:
    value = table.get("board", "")
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "\n".join(value)
    if not isinstance(value, str):
        raise BadKey("board", 'draw it as text, a row a line, between """ and """')
    return [line.strip().upper() for line in value.splitlines() if line.strip()]


def check_row(number: int, row: str, length: int, letters: str, hint: str) -> None:
    for letter in row:
        if letter not in letters:
            raise BadKey("board", f"row {number} has {letter!r}; {hint}")
    if len(row) != length:
        raise BadKey("board", f"row {number} has {len(row)} cells and needs {length}; {hint}")
