"""What bots say, as messages: the id of each line, and an author's lines with `{slots}`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any

from overheard_client.protocol.strings import name_key
from overheard_client.words.catalogue import catalogue_for
from overheard_client.words.sources import from_slots, literal, slug, variable, with_versions
from overheard_client.words.syntax import parsed, variables

PLAIN = "plain"
VOICES = (PLAIN, "stern", "sly")
# The key of a voice's table that is no line.
LIKE = "like"
# The keys and list indexes that lead to a line in a kind of quest.
Place = tuple[str | int, ...]

STORY_KEYS = ("title", "offer", "preface", "text", "task", "means", "outcome", "recall")
_TYPED_SLOT = re.compile(r"\{ ?(\w+(?:\.\w+)*) ?\}")
_MARKED_SLOT = re.compile("\0(.*?)\0")


def line_id(key: str, voice: str = PLAIN) -> str:
    return f"say-{slug(key)}" if voice == PLAIN else f"say-{slug(key)}-{slug(voice)}"


@cache
def line_keys() -> tuple[str, ...]:
    ids = (id.split("-") for id in catalogue_for().sources)
    return tuple(parts[1] for parts in ids if len(parts) == 2 and parts[0] == "say")


def check_slots(key: str, source: str) -> None:
    """Raises ValueError if the source is unsound, or has a slot that this line never fills."""
    id = line_id(key)
    slots = {name: None for line in catalogue_for().lines(id) for name in line.variables}
    if strange := [name for name in variables(parsed(id, source)) if name not in slots]:
        known = ", ".join(f"{{{name.replace('-', '.')}}}" for name in slots) or "none"
        raise ValueError(f"the line {key!r} has no slot {{{strange[0]}}}; it has {known}")


def story_id(kind: str, place: Place) -> str:
    match place:
        case ("branches", *parts):
            pass
        case ("twists", int(n), key):
            parts = [f"twist{n + 1}", key]
        case ("voices", voice):
            parts = ["offer", voice]
        case _:
            parts = list(place)
    return "-".join(slug(name_key(str(it))) for it in ("story", kind, *parts))


def line_source(versions: str | Sequence[str]) -> str:
    """Of a bot's line, in which `{{` is a brace. Raises ValueError if a brace has no partner."""

    def source(version: str) -> str:
        try:
            parts = list(Formatter().parse(version.replace("\0", "")))
        except ValueError:
            raise ValueError("a brace has no partner; write {{ or }} for a brace") from None
        marked = "".join(text + ("" if it is None else f"\0{it}\0") for text, it, _, _ in parts)
        return _MARKED_SLOT.sub(
            lambda it: f"{{ ${variable(it[1].strip() or '_')} }}", literal(marked)
        )

    return with_versions([source(it) for it in _listed(versions)])


def voice_messages(voice: str, lines: Mapping[str, Any]) -> dict[str, str]:
    """The source of each line of a `[voices.NAME]` table, by its id."""
    return {
        line_id(key, voice): line_source([" ".join(it.split()) for it in _listed(versions)])
        for key, versions in lines.items()
        if key != LIKE
    }


def story_messages(kind: str, table: Mapping[str, Any]) -> dict[str, str]:
    """The source of each line of a `[quests.NAME]` table, by its id."""
    return {
        story_id(kind, place): with_versions([from_slots(tidied(it)) for it in _listed(versions)])
        for place, versions in _story_lines(table)
        if versions not in ([], ())
    }


def tidied(version: str) -> str:
    """A line of a kind of quest may be wrapped, and its slots may be typed as `{ Thief }`."""
    return _TYPED_SLOT.sub(lambda slot: f"{{{name_key(slot[1])}}}", " ".join(version.split()))


def _story_lines(table: Mapping[str, Any], within: Place = ()) -> Iterator[tuple[Place, Any]]:
    yield from (((*within, key), it) for key, it in table.items() if key in STORY_KEYS)
    yield from ((("voices", voice), it) for voice, it in table.get("voices", {}).items())
    for name, branch in table.get("branches", {}).items():
        yield from _story_lines(branch, ("branches", name))
    for n, twist in enumerate(table.get("twists", ())):
        yield from _story_lines(twist, ("twists", n))


def _listed(versions: str | Sequence[str]) -> Sequence[str]:
    return [versions] if isinstance(versions, str) else versions
