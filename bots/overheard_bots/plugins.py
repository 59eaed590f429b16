"""Finding a role or a generator by the name that a scenario gives."""

import importlib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")


def hint(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word, list(known), 1)
    return f"did you mean {close[0]!r}?" if close else f"there are {', '.join(known)}"


def find(name: str, base: type[T], shipped: Mapping[str, type[T]], what: str) -> type[T]:
    """A shipped one, or "module:Class". ValueError says what is wrong."""
    if name.lower() in shipped:
        return shipped[name.lower()]
    module, colon, wanted = name.partition(":")
    if not colon:
        raise ValueError(f"unknown {what} {name!r}; {hint(name, shipped)}")
    try:
        members = vars(importlib.import_module(module))
    except (ImportError, SyntaxError, TypeError) as error:
        raise ValueError(f"cannot import {module!r} ({error})") from None
    for key, member in members.items():
        # A scenario folds the case of a role, as of any key.
        if key.lower() == wanted.lower() and isinstance(member, type) and issubclass(member, base):
            return member
    raise ValueError(f"{module} has no {base.__name__} class called {wanted!r}")
