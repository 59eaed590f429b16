"""Checking a line's versions: their slots, and their length once those are filled."""

import re
from collections.abc import Iterator, Sequence

from overheard_bots.quests.arcs.checks.mistakes import Mistake, Place, quote
from overheard_bots.quests.arcs.checks.scope import GROUP, NameMistake, Scope
from overheard_bots.quests.arcs.telling import DEED
from overheard_client.protocol import limits

SLOT = re.compile(r"\{(\w+(?:\.\w+)*)\}")
# About the most characters that fill a slot: a mention, and a fact as a clause.
_NAME_LENGTH, _DEED_LENGTH = 16, 150
# The server would take it for a mention, or for a name that a stage has found.
_WORD_IN_BRACES = re.compile(r"\{\$?[\w.-]+\}")
_BARE_NAME = re.compile(r"\$(\w+)")


def line_mistakes(
    place: Place, versions: Sequence[str], scope: Scope, may_be_left_out: bool = False
) -> Iterator[Mistake]:
    most = limits.SPEECH_LENGTH if place == ("title",) else limits.STAGE_TEXT_LENGTH
    is_sound = True
    for n, version in enumerate(versions):
        try:
            _check_version(version, scope, most)
        except NameMistake as mistake:
            is_sound = False
            yield (*place, n), str(mistake)
    doubts = [_unsure_slots(version, scope) for version in versions]
    if is_sound and doubts and all(doubts) and not may_be_left_out:
        slot = min(doubts, key=len)[0]
        cure = "add a version without it"
        if "." not in slot:
            cure += ", or list its term under `wanted` in the grounds"
        yield place, f"no version can always be filled, since {{{slot}}} may be unknown; {cure}"


def _unsure_slots(version: str, scope: Scope) -> list[str]:
    return [it for it in SLOT.findall(version) if it.removesuffix(DEED) not in scope.sure]


def _check_version(version: str, scope: Scope, most: int) -> None:
    for name in _BARE_NAME.findall(version):
        if name.casefold() in scope.sorts:
            raise NameMistake(f"in a line, write {{{name}}} in place of ${name}")
    for slot in SLOT.findall(version):
        path = slot.removesuffix(DEED)
        sort = scope.sort_of(path).word
        if sort == GROUP:
            raise NameMistake(f"{{{slot}}} is several people, whom a line cannot name")
        if sort == "fact" and path == slot:
            raise NameMistake(f"{{{slot}}} is a fact; write {{{slot}{DEED}}} to tell it")
        if sort not in ("fact", None) and path != slot:
            raise NameMistake(f"only a fact has a deed; write {{{path}}}")
    filled = SLOT.sub(lambda it: "x" * _width(it[1]), version)
    if braces := _WORD_IN_BRACES.search(filled):
        word = "a slot" if "x" * _NAME_LENGTH in braces[0] else quote(braces[0][1:-1])
        raise NameMistake(f"braces directly round {word} would be read as a name; leave them out")
    if len(filled) > most:
        raise NameMistake(f"with its slots filled, this could be over {most} characters")


def _width(slot: str) -> int:
    return _DEED_LENGTH if slot.endswith(DEED) else _NAME_LENGTH
