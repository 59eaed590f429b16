"""A game file as a tree of lines, and the words and values on one line."""

import difflib
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unicodedata import normalize

from overheard_minigames.game import GameError
from overheard_minigames.settings import read_file, shown
from overheard_minigames.vgdl import vocabulary as v

Parameters = dict[str, Any]


@dataclass
class Line:
    origin: str
    number: int
    indent: int
    text: str
    children: list["Line"] = field(default_factory=list)

    def mistake(self, word: str, cause: str) -> GameError:
        return GameError(f"{self.origin}, line {self.number}: {shown(word)} {cause}")

    def sides(self) -> tuple[str, str]:
        """What stands before the ">" and after it. The first character may itself be one."""
        left, arrow, right = self.text[1:].partition(">")
        if not arrow:
            raise self.mistake(self.text, 'lacks a ">"')
        return self.text[0] + left, right

    def choice(self, word: str, known: Collection[str], what: str) -> str:
        """The known word that was meant, whatever its letter case."""
        alike = [word] if word in known else [k for k in known if k.lower() == word.lower()]
        if len(alike) == 1:
            return alike[0]
        close = difflib.get_close_matches(word[:100], known, 1, 0.75)
        hint = f"did you mean {close[0]!r}?" if close else f"there are: {', '.join(known)}"
        raise self.mistake(word, f"is not {what}; {hint if known else 'there are none'}")

    def parameters(self, words: list[str], sorts: Mapping[str, str], owner: str) -> Parameters:
        """The `key=value` words. A type's name is left as it is written."""
        found = {}
        for word in words:
            key, _, value = word.partition("=")
            if not key or not value:
                raise self.mistake(word, "should be of the form key=value")
            key = self.choice(key, sorts, f"a supported parameter of {owner}")
            found[key] = self._value(word, value, sorts[key])
        return found

    def _value(self, word: str, value: str, sort: str) -> Any:
        if sort == "truth":
            return self.choice(value, ("True", "False"), "a truth value") == "True"
        if sort == "heading":
            return v.HEADINGS[self.choice(value, v.HEADINGS, "a direction")]
        if sort in ("type", "word"):
            return value
        least, most = {
            "whole": (-v.LARGEST_WHOLE, v.LARGEST_WHOLE),
            "size": (1, v.LARGEST_BLOCK),
            "number": (0, v.LARGEST_NUMBER),
        }[sort]
        try:
            number = float(value)
        except ValueError:
            number = float("nan")
        if not least <= number <= most or (sort != "number" and not number.is_integer()):
            what = "number" if sort == "number" else "whole number"
            raise self.mistake(word, f"needs a {what} from {least:,} to {most:,}")
        return number if sort == "number" else int(number)


def words(text: str) -> list[str]:
    return "=".join(part.strip() for part in text.split("=")).split()


def read_text(path: str | Path) -> str:
    return read_file(path, v.LARGEST_FILE)


def lines_of(text: str, origin: str) -> list[str]:
    if len(text) > v.LARGEST_FILE:
        raise GameError(f"{origin}: may have at most {v.LARGEST_FILE:,} characters")
    # A letter at a time: joining a long run of accents at once takes quadratic time.
    text = re.sub(".[\u0300-\u036f]{1,4}", lambda letter: normalize("NFC", letter[0]), text)
    return re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))


def tree(text: str, origin: str) -> Line:
    """A line's parent is the nearest earlier one with less indentation. A tab counts as one."""
    top = Line(origin, 1, -1, "")
    open_lines = [top]
    for number, whole in enumerate(lines_of(text, origin), 1):
        if content := (written := whole.partition("#")[0]).strip():
            line = Line(origin, number, len(written) - len(written.lstrip()), content)
            while open_lines[-1].indent >= line.indent:
                open_lines.pop()
            open_lines[-1].children.append(line)
            open_lines.append(line)
    if not top.children:
        raise GameError(f"{origin}: is empty; a game begins with BasicGame")
    return top
