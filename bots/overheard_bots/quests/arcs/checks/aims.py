"""Checking a faction's or a cast member's aims."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from overheard_bots.quests.arcs.checks.mistakes import Mistake, hint, quote
from overheard_bots.quests.arcs.kind_format import inherited, shipped_tables

Tables = Mapping[str, Mapping[str, Any]]


class Served(NamedTuple):
    """Who can give a quest for each aim, and the aims for which a tag makes a difference."""

    givers: dict[str, set[str]]
    tagged: set[str]


def aims_served(own: Tables) -> Served:
    """Tables with mistakes in them count too, so that each mistake is reported once."""
    givers: dict[str, set[str]] = {}
    tagged: set[str] = set()
    for name, written in {**shipped_tables(), **own}.items():
        table = {**inherited(name, written), **written}
        if aim := word_of(table.get("aim")):
            givers.setdefault(aim, set()).add(word_of(table.get("given_by")) or "leader")
        if _asks_for_wanted(table):
            tagged.add(aim)
    # A kind with no aim can be a part of any quest.
    return Served(givers, {*givers} if "" in tagged else tagged)


def _asks_for_wanted(table: Mapping[str, Any]) -> bool:
    branches = table.get("branches")
    ways = [table, *(branches.values() if isinstance(branches, Mapping) else ())]
    return any(isinstance(it, Mapping) and "wanted" in str(it.get("where")).lower() for it in ways)


def word_of(aim: object) -> str:
    return next(iter(aim.casefold().split()), "") if isinstance(aim, str) else ""


def aim_mistakes(
    aims: Iterable[str], served: Served, giver: str, tags: Collection[str]
) -> Iterator[Mistake]:
    """`giver` is "leader" or "townsfolk"."""
    for aim in aims:
        word, _, tag = aim.partition(" ")
        if word not in served.givers:
            own = [it for it, givers in served.givers.items() if giver in givers]
            yield (aim,), f"no kind of quest serves {quote(word)}{hint(word, own)}"
        elif giver not in served.givers[word]:
            yield (aim,), f"no kind that serves {quote(word)} has `given_by = {quote(giver)}`"
        elif tag and tag not in tags:
            yield (aim,), f"no item has the tag {quote(tag)}{hint(tag, tags)}"
        elif tag and word not in served.tagged:
            cause = f"no kind that serves {quote(word)} asks for a `wanted` item"
            yield (aim,), f"the tag would change nothing, since {cause}"
