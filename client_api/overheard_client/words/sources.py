"""Messages as they are written. A message's *source* is all that follows its id and `=`."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

ENGLISH = "en"
# English without an ASCII letter, in which any text that bypasses the catalogues stands out.
PSEUDO = "en-XA"
FOLDER = Path(__file__).parent.parent / "languages"

_ACCENTED = "áƀçđéƒĝĥíĵķłɱñóƥɋřšţúṽŵẋýž"
_PLAIN = "abcdefghijklmnopqrstuvwxyz"
_TO_PSEUDO = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _ACCENTED.upper())
# Parsing every message would take seconds, so they are only told apart until one is needed.
_ENTRY = re.compile(r"^(-?[a-z][\w-]*) =(.*(?:\n+ .*)*)", re.MULTILINE)
_COMMENTED = re.compile(r"^((?:#(?: .*)?\n)+)(-?[a-z][\w-]*) =", re.MULTILINE)
_CODE = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?", re.IGNORECASE | re.ASCII)
_ESCAPED_SLOT = re.compile(r'\{"\{"\}(\w+(?:\.\w+)*)\{"\}"\}')


def language_code(text: str) -> str:
    """As in "es" or "pt-BR", however it was typed."""
    parts = _CODE.fullmatch(text.strip().replace("_", "-"))
    if not parts:
        raise ValueError('expected the code of a language, such as "es" or "pt-BR"')
    language, script, region = (it or "" for it in parts.groups())
    return language.lower() + script.title() + region.upper()


@cache
def shipped_languages() -> list[str]:
    return sorted(it.name for it in FOLDER.iterdir() if it.is_dir())


def shipped_files(language: str) -> list[Path]:
    """English first, then the language, then its region: later files replace earlier ones."""
    known = shipped_languages()
    layers = dict.fromkeys([ENGLISH, language.partition("-")[0], language])
    return [path for it in layers if it in known for path in sorted((FOLDER / it).glob("*.ftl"))]


@cache
def sources_in(path: Path) -> dict[str, str]:
    return dict(_ENTRY.findall(path.read_text("utf-8")))


def comments_in(path: Path) -> dict[str, str]:
    """What stands right above each message."""
    found = _COMMENTED.findall(path.read_text("utf-8"))
    return {id: re.sub(r"(?m)^# ?", "", comment).strip() for comment, id in found}


def is_for_page(path: Path) -> bool:
    return path.stem in ("words", "facts") or path.stem.startswith("page")


def slug(text: str) -> str:
    """A key or a name as part of a message's id, which is in ASCII."""
    spaceless = text.lower().replace(" ", "-")
    return re.sub(r"[^a-z0-9_-]", lambda it: f"_{ord(it[0]):x}", spaceless)


def variable(slot: str) -> str:
    """What a message calls a term, or a slot such as "loot.holder"."""
    name = slug(slot.replace(".", "-"))
    return name if name[0].isalpha() else f"v{name}"


def pseudo(text: str) -> str:
    return text.translate(_TO_PSEUDO)


def literal(text: str) -> str:
    """Plain text as a source. Some marks mean something to Fluent only at the start of a line."""
    escaped = re.sub(r"[{}]|^[ \[*.]| $", lambda it: f'{{"{it[0]}"}}', text, flags=re.MULTILINE)
    return indented(escaped) or '{""}'


def indented(text: str) -> str:
    return re.sub(r"\n(?=.)", "\n    ", text)


def from_slots(line: str) -> str:
    """A line with `{slots}`, as a scenario's file has them, as a source."""
    return _ESCAPED_SLOT.sub(lambda slot: f"{{ ${variable(slot[1])} }}", literal(line))


def with_versions(sources: Sequence[str]) -> str:
    """Several ways of saying one thing, as one message."""
    others = (f"\n    .v{number} = {it}" for number, it in enumerate(sources[1:], 2))
    return sources[0] + "".join(others)
