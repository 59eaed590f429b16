"""A learner's mirror and its open list as numbers from 0 to 1."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from overheard_client import Agent, Fact, Item, Person, Room
from overheard_client.controls.chooser import PAGE, Chooser
from overheard_scenarios import Scenario

OWN = (
    *("time", "gold", "rank", "items", "people here", "items here", "unexplored exits"),
    *("rooms explored", "talking", "trading", "they agree", "invited", "inviting", "playing"),
    *("quest offered", "quest active", "held", "list"),
)
ENTRY = (
    *("is there", "person", "item", "room", "fact", "code", "size"),
    *("new", "own side", "leader", "unlawful", "hearsay", "disputed", "for a quest"),
)
# Beyond so many, rooms share their features.
_MOST_ROOMS = 64


def _squashed(size: float, middle: float) -> float:
    return size / (size + middle) if size > 0 else 0.0


@lru_cache(maxsize=4_096)
def _code(name: str) -> float:
    """The same for the same name in every episode, and otherwise meaningless."""
    return crc32(name.encode()) / 2**32


class TownFeatures:
    def __init__(self, scenario: Scenario, verbs: Sequence[str]) -> None:
        rooms = [room.name for room in scenario.rooms.values()]
        places = [f"in {it}" for it in rooms[:_MOST_ROOMS]]
        entries = [f"entry {n}: {it}" for n in range(PAGE) for it in ENTRY]
        self.names = [*OWN, *places, *(f"choosing for {it}" for it in verbs), *entries]
        self._rooms = {name: len(OWN) + n % _MOST_ROOMS for n, name in enumerate(rooms)}
        self._verbs = {name: len(OWN) + len(places) + n for n, name in enumerate(verbs)}
        self._entries = len(self.names) - len(entries)

    def of(self, chooser: Chooser, time: float) -> NDArray[np.float32]:
        me, values = chooser.me, np.zeros(len(self.names), np.float32)
        room, trade = me.room, me.trade
        quests = [it.status for it in me.open_quests if it.receiver == me]
        values[: len(OWN)] = (
            time,
            _squashed(me.gold, 50),
            _squashed(me.rank, 50),
            _squashed(len(me.inventory), 3),
            _squashed(len(room.people), 3),
            _squashed(len(room.items), 3),
            _squashed(len([it for it in room.exits if it.open and not it.explored]), 1),
            _squashed(len(me.map), 10),
            me.conversation is not None,
            trade is not None,
            trade is not None and trade.theirs.ready,
            bool(me.invitations),
            me.invited is not None,
            bool(me.matches and me.match),
            "offered" in quests,
            "active" in quests,
            me.cooldown("held") > 0,
            _code(chooser.pick.id) if chooser.pick else 0,
        )
        values[self._rooms[room.name]] = 1
        if chooser.verb:
            values[self._verbs[chooser.verb.name]] = 1
            wanted = _wanted(me) if quests else ()
            rows = [it for entry in chooser.page for it in _entry(me, entry, wanted)]
            values[self._entries : self._entries + len(rows)] = rows
        return values


def _wanted(me: Agent) -> set[object]:
    """The sorts of item and the ids that its quests name."""
    wanted: set[object] = set()
    for quest in me.open_quests:
        wanted |= {quest.giver.id, quest.item and quest.item.sort}
        for pattern in quest.goal.get("patterns", ()):
            wanted |= {pattern.get("fact"), *pattern.get("terms", {}).values()}
    return wanted


def _entry(me: Agent, it: Any, wanted: Any) -> tuple[float, ...]:
    if isinstance(it, Person):
        side, rank = it.faction == me.faction, _squashed(it.rank, 50)
        asks = it in me.invitations
        return 1, 1, 0, 0, 0, _code(it.name), rank, asks, side, it.leader, 0, 0, 0, it.id in wanted
    if isinstance(it, Item):
        value, is_wanted = _squashed(it.value * it.quantity, 20), it.sort in wanted
        return 1, 0, 1, 0, 0, _code(it.sort), value, 0, 0, 0, it.illegal, 0, 0, is_wanted
    if isinstance(it, Room):
        return 1, 0, 0, 1, 0, _code(it.name), 0, not it.explored, 0, 0, 0, 0, 0, it.id in wanted
    if isinstance(it, Fact):
        copy, code, age = it.copy, _code(it.predicate), _squashed(me.now - (it.when or 0), 120)
        is_own, disputed = copy["terms"].get("agent") == me.id, it.is_disputed
        flags = "masked" in copy, is_own, 0, it.is_crime, "source" in copy, disputed
        return 1, 0, 0, 0, 1, code, age, *flags, it.id in wanted
    size = _squashed(it, 20) if isinstance(it, int) else 0
    name = str(it[-1]) if isinstance(it, tuple) else it if isinstance(it, str) else ""
    return 1, 0, 0, 0, 0, _code(name), size, 0, 0, 0, 0, 0, 0, isinstance(it, dict)
