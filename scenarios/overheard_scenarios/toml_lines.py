"""Finds the line of each key and value, which tomllib does not keep."""

import re
import tomllib
from collections.abc import Iterator

from overheard_scenarios.problems import Place

# Closing quotes are optional so that an unclosed string is passed once, never retried.
STRING = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
)
COMMENT = r"#[^\n]*+"
_TOKEN = re.compile(rf"{STRING}|{COMMENT}|[\n\[\]{{}}=,.]|[^\s\[\]{{}}=,.#\"']++")


def line_numbers(text: str) -> dict[Place, int]:
    """Of a valid TOML text."""
    return _Scanner(text).scan()


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for match in _TOKEN.finditer(text):
        token = match[0]
        if not token.startswith("#"):
            yield token, line
            line += token.count("\n")


def _unquote(token: str) -> str:
    if "\\" in token:
        return str(tomllib.loads(f"key = {token}")["key"])
    return token[1:-1] if token[0] in "\"'" else token


class _Scanner:
    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)
        self._token, self._line = "\n", 1
        self._lines: dict[Place, int] = {}
        self._last_entry: dict[Place, int] = {}

    def scan(self) -> dict[Place, int]:
        table: Place = ()
        while self._token:
            if self._token == "\n":
                self._advance()
            elif self._token == "[":
                table = self._header()
            else:
                self._pair(table)
        return self._lines

    def _advance(self) -> None:
        self._token, self._line = next(self._tokens, ("", self._line))

    def _header(self) -> Place:
        self._advance()
        repeated = self._token == "["
        if repeated:
            self._advance()
        place = self._key(())
        if repeated:
            self._last_entry[place] = self._last_entry.get(place, -1) + 1
            place = (*place, self._last_entry[place])
        self._lines[place] = self._line
        while self._token == "]":
            self._advance()
        return place

    def _key(self, place: Place) -> Place:
        while True:
            place = (*place, _unquote(self._token))
            self._lines.setdefault(place, self._line)
            self._advance()
            if self._token != ".":
                return place
            self._advance()
            if place in self._last_entry:
                place = (*place, self._last_entry[place])

    def _pair(self, table: Place) -> None:
        place = self._key(table)
        self._advance()
        self._value(place)

    def _value(self, place: Place) -> None:
        self._lines.setdefault(place, self._line)
        if self._token == "[":
            for index, _ in enumerate(self._entries("]")):
                self._value((*place, index))
        elif self._token == "{":
            for _ in self._entries("}"):
                self._pair(place)
        else:
            while self._token not in ("", "\n", ",", "]", "}"):
                self._advance()

    def _entries(self, closer: str) -> Iterator[None]:
        """Stops at the start of each entry, for the caller to read it."""
        self._advance()
        while self._token not in ("", closer):
            if self._token in ("\n", ","):
                self._advance()
            else:
                yield
        self._advance()
