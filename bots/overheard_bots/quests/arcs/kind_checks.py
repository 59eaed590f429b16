"""Finding the mistakes in kinds of quest, before any leader tries to give one."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache

from pydantic import ValidationError

from overheard_bots.quests.arcs.checks.aims import Tables
from overheard_bots.quests.arcs.checks.mistakes import Mistake, Place, near_miss, quote
from overheard_bots.quests.arcs.checks.names import NameCheck, need_sorts
from overheard_bots.quests.arcs.checks.needs import NeedCheck
from overheard_bots.quests.arcs.checks.shape import BAD_LABEL, LABEL, shape_mistakes
from overheard_bots.quests.arcs.checks.tables import as_written, format_mistakes
from overheard_bots.quests.arcs.checks.vocabulary import Vocabulary
from overheard_bots.quests.arcs.kind_format import Kind, inherited, shipped_kinds, shipped_tables
from overheard_bots.quests.arcs.kind_lines import with_lines
from overheard_bots.quests.kinds import KINDS

_IN_PYTHON = [kind.name for kind in KINDS]


def kind_mistakes(own: Tables, vocabulary: Vocabulary) -> Iterator[Mistake]:
    """Of an author's tables, together with the shipped kinds. A place starts with a kind's name."""
    # The lines that a changed kind keeps must still have their names.
    kept = {name: with_lines(name, inherited(name, table)) for name, table in own.items()}
    kinds, unread = dict(shipped_kinds()), set()
    for name, table in own.items():
        if cause := _fault_in_name(name, table):
            unread.add(name)
            yield (name,), cause
            continue
        try:
            kinds[name] = Kind.model_validate({**kept[name], **table})
        except ValidationError as invalid:
            unread.add(name)
            for place, cause in format_mistakes(invalid):
                yield (name, *as_written(place, table)), cause + _what_is_kept(name, place, own)
    # A shipped kind may wait for news of a game, say, in a town that has none.
    unchanged = shipped_kinds() | {name: Kind.model_validate(it) for name, it in kept.items() if it}
    harmless = cache(lambda: set(mistakes_among(unchanged, vocabulary)))
    for mistake in mistakes_among(kinds, vocabulary, own, is_whole=not unread):
        name, place, cause = str(mistake[0][0]), mistake[0][1:], mistake[1]
        if not inherited(name, own.get(name, {})) or mistake not in harmless():
            written = as_written(place, own.get(name))
            yield (name, *written), cause + _what_is_kept(name, place, own)


def mistakes_among(
    kinds: Mapping[str, Kind],
    vocabulary: Vocabulary,
    own: Collection[str] = (),
    is_whole: bool = True,
) -> Iterator[Mistake]:
    """If some are an author's `own`, the others are taken to be sound in themselves.

    What they ask of each other is judged only if the set `is_whole`, with none left unread.
    """
    others = {name: kind for name, kind in kinds.items() if name not in own}
    sorts = need_sorts(vocabulary, others.values(), (kinds[it] for it in own if it in kinds))
    needs = NeedCheck({**others, **kinds})
    for name, kind in kinds.items():
        found = [needs.mistakes(kind)] if is_whole else []
        if name in own or not own:
            found += [
                shape_mistakes(kind, vocabulary),
                NameCheck(kind, vocabulary, sorts).mistakes(),
            ]
        yield from (((name, *place), cause) for some in found for place, cause in some)


def _fault_in_name(name: str, table: Collection[str]) -> str | None:
    if name in shipped_tables():
        return None
    is_whole = "aim" in table or "brings" in table
    if name in _IN_PYTHON:
        cure = "choose another name" if is_whole else "set its weight in a leader's `weights`"
        return f"{quote(name)} is a shipped kind that is written in Python; {cure}"
    if not is_whole and (meant := near_miss(name, shipped_tables(), 0.75)):
        return f"this has no `aim` or `brings`; did you mean to change the shipped {quote(meant)}?"
    return None if LABEL.fullmatch(name) else BAD_LABEL


def _what_is_kept(name: str, place: Place, own: Tables) -> str:
    """An author who changes a shipped kind does not have the rest of it in view."""
    if not inherited(name, own.get(name, {})):
        return ""
    if name not in own:
        return " (this shipped kind relies on one that you changed)"
    if len(place) > 1 and place[0] in own[name] and place[0] in shipped_tables()[name]:
        return f" (your `{place[0]}` replaces the whole of the shipped kind's)"
    return f" (the shipped {quote(name)} keeps each key that you do not give)"
