"""Turns text into TOML's tables, within limits, and explains what TOML refuses."""

import re
import tomllib
import unicodedata
from itertools import islice
from typing import Any, NoReturn

from overheard_scenarios.problems import Problem, ScenarioError
from overheard_scenarios.toml_lines import COMMENT, STRING

NESTING = 16
TOO_DEEP = f"lists and tables nest at most {NESTING} deep"
MOST_VALUES = 250_000
TEXT_LENGTH = 5_000
_WORD_LENGTH = 200

STRING_OR_COMMENT = re.compile(f"{STRING}|{COMMENT}")
_BRACKET = re.compile(r"[\[\]{}]")
_VALUE = re.compile(r"[=,\[]")
_MANY_DOTS = re.compile(rf"\.(?:[\w \t-]++\.){{{NESTING - 1}}}")
_LONG_WORD = re.compile(rf"\b\w{{{_WORD_LENGTH + 1}}}")
_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)

_TWICE = "this key or table is already defined above"
_OPEN_TEXT = "the text has no closing quote"
# By how tomllib's message starts.
_CAUSES = {
    "Invalid value": "expected a value: text in quotes, a number, true, false or a [list]",
    "Invalid statement": "expected `key = value`, a [table] or a # comment",
    "Expected '=' after": "expected = after the key; a key with spaces or accents needs quotes",
    "Expected ']": "the heading needs its closing ]; a key with spaces or accents needs quotes",
    "Expected newline": "expected the line to end here; text needs quotes, and 1,5 is written 1.5",
    "Invalid initial character for a key": "expected a key",
    "Unclosed array": "the list needs a comma or its closing ], here or on the line before",
    "Unclosed inline table": "the table needs a comma or its closing } on the same line",
    "Illegal character '\\n'": _OPEN_TEXT,
    "Found invalid character '\\n'": _OPEN_TEXT,
    "Unterminated string": _OPEN_TEXT,
    "Expected \"'": _OPEN_TEXT,
    "Unescaped '\\'": "a backslash in text is written twice",
    "Cannot overwrite": _TWICE,
    "Cannot declare": _TWICE,
    "Cannot redefine": _TWICE,
    "Cannot mutate": _TWICE,
    "Duplicate inline table key": _TWICE,
}


def parse_toml(text: str, origin: str, text_length: int = TEXT_LENGTH) -> dict[str, Any]:
    _check_limits(text, origin, text_length)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ScenarioError([_explain(str(error), text, origin)]) from None


def _check_limits(text: str, origin: str, text_length: int) -> None:
    """Refuses what would be slow or overflow the stack.

    tomllib recurses on brackets and is quadratic in dotted keys and long numbers, as Unicode
    normalisation is in a run of accents.
    """

    def refuse(match: re.Match[str], cause: str) -> NoReturn:
        line = match.string.count("\n", 0, match.start()) + 1
        raise ScenarioError([Problem(origin, line, "syntax", cause)])

    def blank(match: re.Match[str]) -> str:
        if len(match[0].strip("\"'")) > text_length and not match[0].startswith("#"):
            refuse(match, f"this text is over {text_length:,} characters, or has no closing quote")
        return "_" + "\n" * match[0].count("\n")

    bare = STRING_OR_COMMENT.sub(blank, text)
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth = depth + 1 if bracket[0] in "[{" else max(depth - 1, 0)
        if depth > NESTING:
            refuse(bracket, TOO_DEEP)
    if dots := _MANY_DOTS.search(bare):
        refuse(dots, TOO_DEEP)
    if word := _LONG_WORD.search(bare):
        refuse(word, f"this key or number is far too long (over {_WORD_LENGTH} characters)")
    if surplus := next(islice(_VALUE.finditer(bare), MOST_VALUES, None), None):
        refuse(surplus, f"a scenario has at most {MOST_VALUES:,} values")


def _explain(message: str, text: str, origin: str) -> Problem:
    match = _POSITION.fullmatch(message)
    reason = match[1] if match else message
    cause = next(
        (cause for start, cause in _CAUSES.items() if reason.startswith(start)),
        reason[:1].lower() + reason[1:100],
    )
    if not match or not match[2]:
        unclosed = _open_string(text)
        line = text.count("\n", 0, unclosed.start() if unclosed else len(text.rstrip())) + 1
        return Problem(origin, line, "syntax", _OPEN_TEXT if unclosed else cause)
    line, column = int(match[2]), int(match[3])
    char = text.split("\n", line)[line - 1][column - 1 : column]
    return Problem(origin, line, f"syntax at column {column}", _odd_character(char) or cause)


def _open_string(text: str) -> re.Match[str] | None:
    """A multi-line string that runs to the end of the file."""
    for match in STRING_OR_COMMENT.finditer(text):
        quotes = match[0][:3]
        if quotes in ('"""', "'''") and not match[0][3:].endswith(quotes):
            return match
    return None


def _odd_character(char: str) -> str | None:
    """Word processors and web pages leave characters that are easy to overlook."""
    if char == "`":
        return "backticks are not TOML; remove the ``` lines that were copied with the text"
    if char == "\r":
        return "this line ends in a bare carriage return; save the file with LF or CRLF endings"
    if char and char in "\u201c\u201d\u201e\u2018\u2019\u00ab":
        return 'TOML does not take curly quotes; use straight ones (")'
    if not char.isprintable() and char != "\t":
        name = f"U+{ord(char):04X} {unicodedata.name(char, '').lower()}".strip()
        return f"there is an invisible character here ({name}); remove it"
    return None
