"""A game file as a tree of lines, and the words and values on one line."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any
from unicodedata import normalize

from overheard_minigames.game import GameError
from overheard_minigames.settings import read_file, shown
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.vocabulary.unsupported import HARMLESS, UNSUPPORTED
from overheard_minigames.vgdl.vocabulary.words import Parameter

Parameters = dict[str, Any]
_RANGES = {
    "whole": (-v.LARGEST_WHOLE, v.LARGEST_WHOLE),
    "size": (1, v.LARGEST_BLOCK),
    "number": (0, v.LARGEST_NUMBER),
}


class Unsupported(GameError):
    """The file has a word of VGDL that the engine does not play, which no author can mend."""


@dataclass
class Line:
    origin: str
    number: int
    indent: int
    text: str
    children: list["Line"] = field(default_factory=list)
    # A sentence for each thing on it that has no effect.
    ignored: list[str] = field(default_factory=list)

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
        if found := same_word(word, known):
            return found
        close = _misspelt(word, known)
        hint = f"did you mean {close!r}?" if close else f"there are: {', '.join(known)}"
        raise self.mistake(word, f"is not {what}; {hint if known else 'there are none'}")

    def keyword(self, word: str, known: Collection[str], what: str) -> str:
        """As `choice`, for a word of the language itself."""
        self._check_support(word)
        return self.choice(word, known, what)

    def _check_support(self, word: str) -> None:
        if name := same_word(word, UNSUPPORTED):
            raise Unsupported(str(self.mistake(word, f"is not supported: {UNSUPPORTED[name]}")))

    def parameters(
        self,
        words: list[str],
        takes: Mapping[str, Parameter],
        owner: str,
        elsewhere: Collection[str] = (),
    ) -> Parameters:
        """The `key=value` words. The name of a type or an effect is left as it is written.

        As in GVGAI, other keys are ignored. But one that may be a slip for a key that counts is
        refused, unless it is real `elsewhere`.
        """
        found = {}
        for word in words:
            key, _, value = word.partition("=")
            if not key or not value:
                raise self.mistake(word, "should be of the form key=value")
            if word.lower() in HARMLESS:
                continue
            self._check_support(key)
            if same_word(key, takes) or (_misspelt(key, takes) and not same_word(key, elsewhere)):
                key = self.choice(key, takes, f"a parameter of {owner}")
                found[key] = self._value(word, value, takes[key].sort)
            else:
                self.ignore(key, owner)
        return found

    def ignore(self, key: str, owner: str) -> None:
        self.ignored.append(f"{shown(key)} is ignored, since {owner} has no use for it")

    def _value(self, word: str, value: str, sort: str) -> Any:
        if sort == "truth":
            return self.choice(value, ("True", "False"), "a truth value") == "True"
        if sort == "heading":
            return v.HEADINGS[self.choice(value, v.HEADINGS, "a direction")]
        if sort == "types":
            if len(names := value.split(",")) > v.MOST_TYPES or not all(names):
                form = "without spaces, as in a,b,c"
                raise self.mistake(word, f"needs from 1 to {v.MOST_TYPES} types {form}")
            return names
        if sort not in _RANGES:
            return value
        least, most = _RANGES[sort]
        try:
            number = float(value)
        except ValueError:
            number = float("nan")
        if not least <= number <= most or (sort != "number" and not number.is_integer()):
            what = "number" if sort == "number" else "whole number"
            raise self.mistake(word, f"needs a {what} from {least:,} to {most:,}")
        return number if sort == "number" else int(number)


def same_word(word: str, known: Collection[str]) -> str | None:
    alike = [word] if word in known else [k for k in known if k.lower() == word.lower()]
    return alike[0] if len(alike) == 1 else None


def _misspelt(word: str, known: Collection[str]) -> str | None:
    """The one known word that is a letter or two away. A whole part apart, it is another rule."""
    slips = {each: _slips(word[:100].lower(), each[:100].lower()) for each in known}
    fewest = min(slips.values(), default=0)
    nearest = [each for each in known if slips[each] == fewest]
    return nearest[0] if len(nearest) == 1 and fewest <= 1 + (len(word) > 5) else None


def _slips(one: str, other: str) -> int:
    longer = max(len(one), len(other))
    # Matching is slow, and a file may have thousands of words that are far from any other.
    if abs(len(one) - len(other)) > 2 or len(set(one).difference(other)) > 2:
        return longer
    return longer - sum(run.size for run in SequenceMatcher(None, one, other).get_matching_blocks())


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
