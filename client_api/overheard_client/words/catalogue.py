"""The messages of one language, with a scenario's own over them."""

import re
import warnings
from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import ast

from overheard_client.words.nouns import Noun, capital
from overheard_client.words.sources import ENGLISH, PSEUDO, shipped_files, sources_in
from overheard_client.words.syntax import Entry, parsed, references, variables

Argument = str | int | float
FUNCTIONS = ("CAPITAL", "COUNT", "GENDER", "IS", "MONEY", "NUMBER")
# Stands for a space inside an argument, which is nobody's to contract.
_KEPT_SPACE = "\x00"
_RECENT_KEPT = 200


class MessageWarning(UserWarning):
    """A message could not be filled in, and is shown with a variable's name in it."""


@dataclass(frozen=True)
class Line:
    """One version of a message, and the variables that it needs."""

    id: str
    version: str | None
    variables: tuple[str, ...] = field(compare=False)


class Message:
    """A message with its arguments, for code that does not know who will read it."""

    def __init__(self, id: str, /, **arguments: "Argument | Message") -> None:
        self.id, self.arguments = id, arguments

    def text(self, catalogue: "Catalogue") -> str:
        given = self.arguments.items()
        words = {name: it.text(catalogue) if isinstance(it, Message) else it for name, it in given}
        return catalogue.text(self.id, **words)

    def __str__(self) -> str:
        return self.text(catalogue_for())


class Catalogue:
    """Get one from `catalogue_for`. A message that its language lacks is given in English."""

    def __init__(self, language: str, own: Mapping[str, str]) -> None:
        self.language, self.own = language, own
        self.sources: Mapping[str, str] = ChainMap(dict(own), _shipped(language))
        functions: dict[str, Any] = {
            "CAPITAL": lambda it: capital(self._words(it)),
            "COUNT": lambda it: getattr(it, "number", it),
            "GENDER": lambda it: getattr(it, "gender", "other"),
            "IS": lambda it: getattr(it, "state", "other"),
            "MONEY": lambda it: self._formatted("money", None, {"amount": it}),
        }
        locales = [language, language.partition("-")[0], ENGLISH]
        self._bundle = FluentBundle(locales, functions, use_isolating=False)
        self._locale = self._bundle._babel_locale
        self._entries: dict[str, Entry] = {}
        self._lines: dict[str, tuple[Line, ...]] = {}
        # Everybody who hears a question puts it into the same words.
        self._recent: dict[tuple[object, ...], str] = {}

    def __contains__(self, id: str) -> bool:
        return id in self.sources

    def __reduce__(self) -> tuple[Any, ...]:
        return catalogue_for, (self.language, self.own)

    def text(self, id: str, /, **arguments: Argument) -> str:
        """Fluent takes no argument of over 2,500 characters."""
        return self.say(Line(id, None, ()), arguments)

    def first_of(self, *ids: str) -> str:
        """The id of the first of these messages that it has, or else the last."""
        return next((id for id in ids if id in self.sources), ids[-1])

    def lines(self, id: str) -> tuple[Line, ...]:
        """Each version of a message."""
        if id not in self._lines:
            entry = self._entry(id)
            patterns = [(None, entry.value), *((it.id.name, it.value) for it in entry.attributes)]
            self._lines[id] = tuple(
                Line(id, version, tuple(self._variables(pattern, {id})))
                for version, pattern in patterns
            )
        return self._lines[id]

    def say(self, line: Line, arguments: Mapping[str, Argument]) -> str:
        if not self._contractions:
            return self._formatted(line.id, line.version, arguments)
        kept = {name: _with_spaces_kept(value) for name, value in arguments.items()}
        words = self.contracted(self._formatted(line.id, line.version, kept))
        return words.replace(_KEPT_SPACE, " ")

    def contracted(self, text: str) -> str:
        """With the words that the language runs together, such as "de el", run together."""
        for apart, together in self._contractions:
            text = apart.sub(together, text)
        return text

    def listed(self, words: Iterable[str], style: Any = "standard") -> str:
        """As in "a, b and c". The style "or" gives "a, b or c"."""
        locale = "en_GB" if self._locale.language == ENGLISH else self._locale
        listing = format_list(list(words), style, locale)
        return listing if self.language != PSEUDO else re.sub(" (and|or) ", " & ", listing)

    def number(self, value: float) -> str:
        return format_decimal(value, locale=self._locale)

    def under(self, more: Mapping[str, str]) -> "Catalogue":
        """The same, with these messages over its own."""
        return catalogue_for(self.language, {**self.own, **more}) if more else self

    @cached_property
    def _contractions(self) -> list[tuple[re.Pattern[str], str]]:
        listing = self._formatted("contractions", None, {})
        pairs = [pair.partition("=")[::2] for pair in listing.split(",") if "=" in pair]
        return [
            (_as_words(case(apart.strip())), case(together.strip()).replace("\\", ""))
            for apart, together in pairs
            for case in (str, capital)
        ]

    def _formatted(self, id: str, version: str | None, arguments: Mapping[str, Any]) -> str:
        key = _key(id, version, arguments)
        if key and (known := self._recent.get(key)) is not None:
            return known
        self._entry(id)
        message = self._bundle.get_message(id)
        pattern = message.attributes[version] if version else message.value
        assert pattern
        words, errors = self._bundle.format_pattern(pattern, dict(arguments))
        for error in errors:
            warnings.warn(f"{id}, in {self.language}: {error}", MessageWarning, stacklevel=3)
        text = self._words(words)
        if key and not errors:
            if len(self._recent) >= _RECENT_KEPT:
                self._recent.clear()
            self._recent[key] = text
        return text

    def _words(self, value: object) -> str:
        return value.format(self._locale) if isinstance(value, FluentType) else str(value)

    def _entry(self, id: str) -> Entry:
        """Reads it into the bundle, with all that it refers to."""
        if id not in self._entries:
            entry = self._entries[id] = parsed(id, self.sources[id], self.language == PSEUDO)
            self._bundle.add_resource(ast.Resource([entry]))
            for other in references(entry):
                if other in self.sources:
                    self._entry(other)
        return self._entries[id]

    def _variables(self, pattern: object, seen: set[str]) -> list[str]:
        """A message that it refers to shares its variables, and a term does not."""
        found = variables(pattern)
        for id in references(pattern):
            if id in self.sources and id not in seen and not id.startswith("-"):
                seen.add(id)
                found += self._variables(self._entry(id).value, seen)
        return list(dict.fromkeys(found))


def _key(id: str, version: str | None, arguments: Mapping[str, Any]) -> tuple[object, ...] | None:
    """All that decides a message's words, or None if an argument may have more to it."""
    key: list[object] = [id, version]
    for name, value in arguments.items():
        if type(value) is Noun:
            key.append((name, value, value.gender, value.state, repr(value.number)))
        elif type(value) in (str, int):
            key.append((name, value))
        else:
            return None
    return tuple(key)


def _as_words(words: str) -> re.Pattern[str]:
    """With a star at its end, the last may be only the start of a word."""
    end = "" if words.endswith("*") else r"\b"
    return re.compile(rf"\b{re.escape(words.removesuffix('*'))}{end}")


def _with_spaces_kept(value: Argument) -> Argument:
    if not isinstance(value, str):
        return value
    kept = value.replace(" ", _KEPT_SPACE)
    return Noun(kept, value.gender, value.state, value.number) if isinstance(value, Noun) else kept


@lru_cache(maxsize=16)
def _shipped(language: str) -> dict[str, str]:
    return {id: it for path in shipped_files(language) for id, it in sources_in(path).items()}


def catalogue_for(language: str = ENGLISH, own: Mapping[str, str] | None = None) -> Catalogue:
    """`own` has sources by their ids. Agents and worlds with the same messages share one."""
    return _shared(language, tuple((own or {}).items()))


@lru_cache(maxsize=128)
def _shared(language: str, own: tuple[tuple[str, str], ...]) -> Catalogue:
    return Catalogue(language, dict(own))
