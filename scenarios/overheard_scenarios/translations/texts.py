"""The texts of a scenario or a study as messages, and putting their translations in place."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel

from overheard_client.words.sources import literal
from overheard_scenarios.model import Prose
from overheard_scenarios.problems import Place

T = TypeVar("T")


@dataclass(frozen=True)
class Part:
    """One value of the file. Its translation must be a valid `type`."""

    place: Place
    text: str
    type: Any = Prose
    optional: bool = False
    # Such as a gender: for the game to read, and not for people.
    is_code: bool = False


@dataclass(frozen=True)
class Text:
    """One message of plain text. Its value is `main`, and `parts` are its attributes."""

    id: str
    main: Part
    parts: Mapping[str, Part] = field(default_factory=dict)
    comment: str = ""

    @property
    def source(self) -> str:
        attributes = (f"\n    .{name} = {literal(it.text)}" for name, it in self.parts.items())
        return f" {literal(self.main.text)}{''.join(attributes)}"


@dataclass(frozen=True)
class Originals:
    """All that a file has to translate.

    `messages` has the sources of those that have variables, which stay messages. Any id that
    begins with one of the `prefixes` may be given too.
    """

    language: str
    texts: list[Text]
    messages: dict[str, str] = field(default_factory=dict)
    prefixes: tuple[str, ...] = ()


def with_values(whole: T, values: Mapping[Place, object]) -> T:
    """A copy of a model, a table or a list, with these values in their places."""
    if () in values:
        return values[()]  # type: ignore[return-value]
    within: dict[Any, dict[Place, object]] = defaultdict(dict)
    for (first, *rest), value in values.items():
        within[first][tuple(rest)] = value
    if isinstance(whole, BaseModel):
        changed = {key: with_values(getattr(whole, key), it) for key, it in within.items()}
        return whole.model_copy(update=changed)
    old: Any = whole or {}
    if isinstance(old, list):
        copy: Any = [with_values(it, within[n]) if n in within else it for n, it in enumerate(old)]
    else:
        copy = old | {key: with_values(old.get(key), it) for key, it in within.items()}
    return copy  # type: ignore[no-any-return]
