"""What can be wrong with a message that an author or a translator wrote."""

import re
import unicodedata
import warnings
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from fluent.syntax import ast

from overheard_client.words import Catalogue
from overheard_client.words.catalogue import FUNCTIONS, MessageWarning
from overheard_client.words.syntax import Entry, nodes, parsed, references, variables
from overheard_scenarios.problems import quote

NESTING = 16
MESSAGE_LENGTH = 25_000
TOO_DEEP = f"brackets, and messages within messages, go at most {NESTING} deep"
# The page's Fluent gives up on a message with more.
_MOST_PLACEABLES = 100
_VERSION = re.compile(r"v\d{1,2}")
_HINTS = {
    'Expected token: "}"': 'a "{" is not closed. For the mark itself, write {"{"}',
    'Expected token: "="': 'expected "id = text". Indent each further line of a message',
    "Expected an entry start": 'expected "id = text". Indent each further line of a message',
    "Unbalanced closing brace": 'a "}" was never opened. For the mark itself, write {"}"}',
    "Expected one of the variants to be marked as default": (
        "one of the choices must be the default, as in *[other]"
    ),
    "Expected message": 'it has no text. For none, write {""}',
}


def syntax_mistake(parser_says: str) -> str:
    plain = next((it for start, it in _HINTS.items() if parser_says.startswith(start)), None)
    return plain or parser_says[:1].lower() + parser_says[1:]


def did_you_mean(word: str, known: Collection[str]) -> str:
    # Ids share their first part, and there are thousands.
    alike = [it for it in known if it[:3] == word[:3]] or known
    close = get_close_matches(word[:100], alike, n=1, cutoff=0.75)
    return f"; did you mean {quote(close[0])}?" if close else ""


def own_mistake(id: str, source: str) -> str | None:
    """One that needs no other message to see. Without any, `parsed` reads it."""
    if len(source) > MESSAGE_LENGTH:
        return f"a message has at most {MESSAGE_LENGTH:,} characters, in all its versions"
    if not re.fullmatch(r"-?[a-z][a-z0-9_-]*", id):
        return "an id has only the letters a to z, digits, - and _"
    try:
        entry = parsed(id, source)
        return _control_character(entry) or _unknown_function(entry)
    except RecursionError:
        return TOO_DEEP
    except ValueError as error:
        return syntax_mistake(str(error))


def _control_character(entry: Entry) -> str | None:
    """A terminal would obey one."""
    for node in nodes(entry):
        if isinstance(node, ast.TextElement | ast.StringLiteral):
            text = node.value if isinstance(node, ast.TextElement) else node.parse()["value"]
            for char in text.replace("\n", ""):
                if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp"):
                    return f"control characters are not allowed (U+{ord(char):04X})"
    return None


def _unknown_function(entry: Entry) -> str | None:
    for node in nodes(entry):
        if isinstance(node, ast.FunctionReference):
            name = node.id.name
            if name not in FUNCTIONS:
                return f"there is no function {name}; the functions are {', '.join(FUNCTIONS)}"
            if len(node.arguments.positional) != 1:
                return f"{name} takes one value, as in {name}($name)"
    return None


def drawn_on(entry: Entry) -> list[str]:
    calls = (it.id.name for it in nodes(entry) if isinstance(it, ast.FunctionReference))
    return [*references(entry), *("money" for name in calls if name == "MONEY")]


class References:
    """Follows messages into those that they draw on. Each must be free of its `own_mistake`."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._sources = catalogue.sources
        self._sizes: dict[str, tuple[int, int]] = {}

    def mistake(self, id: str, given: Collection[str]) -> str | None:
        for other in drawn_on(parsed(id, self._sources[id])):
            if other in given and other not in self._sources:
                return f"a variable has a dollar sign: write {{ ${other} }}"
            if other not in self._sources:
                return f"there is no message {quote(other)}{did_you_mean(other, self._sources)}"
        try:
            _, placeables = self._size(id, ())
        except ValueError as error:
            return str(error)
        if placeables > _MOST_PLACEABLES:
            return f"it has over {_MOST_PLACEABLES} parts in braces, with those that it draws on"
        return None

    def _size(self, id: str, within: tuple[str, ...]) -> tuple[int, int]:
        """How deep it goes, and the most parts in braces that one use can reach."""
        if id in within:
            raise ValueError(f"it draws on itself: {' > '.join([*within, id])}")
        if id not in self._sizes and len(within) <= NESTING:
            entry = parsed(id, self._sources[id]) if id in self._sources else None
            patterns = [entry.value, *(it.value for it in entry.attributes)] if entry else []
            sizes = [self._measure(it, (*within, id)) for it in patterns]
            self._sizes[id] = (
                max((it[0] for it in sizes), default=0),
                max((it[1] for it in sizes), default=0),
            )
        depth, placeables = self._sizes.get(id, (0, 0))
        if len(within) + depth > NESTING:
            raise ValueError(TOO_DEEP)
        return depth, placeables

    def _measure(self, node: object, within: tuple[str, ...]) -> tuple[int, int]:
        if isinstance(node, ast.MessageReference | ast.TermReference):
            depth, count = self._size(next(references(node)), within)
            return depth + 1, count
        parts = node if isinstance(node, list) else []
        if isinstance(node, ast.BaseNode):
            parts = list(vars(node).values())
        sizes = [self._measure(it, within) for it in parts]
        if isinstance(node, ast.FunctionReference) and node.id.name == "MONEY":
            sizes.append(self._size("money", within))
        # Only one of a selector's variants is used.
        total = max if parts and isinstance(parts[0], ast.Variant) else sum
        is_placeable = isinstance(node, ast.Placeable)
        depth = max((it[0] for it in sizes), default=0)
        return depth + is_placeable, total(it[1] for it in sizes) + is_placeable


def variables_of(catalogue: Catalogue, id: str) -> list[str]:
    if id.startswith("-"):
        return []
    return list(dict.fromkeys(name for line in catalogue.lines(id) for name in line.variables))


def shown_variables(catalogue: Catalogue, id: str) -> set[str]:
    """Not those that only choose between wordings, which another language may not need."""
    placeables = (
        it for it in nodes(parsed(id, catalogue.sources[id])) if isinstance(it, ast.Placeable)
    )
    shown = [it for it in placeables if not isinstance(it.expression, ast.SelectExpression)]
    return set(variables(shown))


def use_mistakes(catalogue: Catalogue, id: str, allowed: Collection[str] | None) -> Iterator[str]:
    """`allowed` are the variables that the game gives it, if that is known."""
    if id.startswith("-"):
        return
    for line in catalogue.lines(id):
        if line.version and not _VERSION.fullmatch(line.version):
            yield f'it has no part ".{line.version}". Further versions are .v2, .v3 and so on'
    for name in variables_of(catalogue, id):
        if allowed is not None and name not in allowed:
            listing = ", ".join(f"${it}" for it in allowed) or "none"
            yield f"there is no variable ${name} here; it has {listing}"
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", MessageWarning)
        for line in catalogue.lines(id):
            catalogue.say(line, dict.fromkeys(line.variables, 1))
    for warning in caught[:1]:
        yield f"it cannot be filled in: {str(warning.message).partition(': ')[2]}"
