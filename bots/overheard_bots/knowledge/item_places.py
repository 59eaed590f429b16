"""Where things are known to lie, to test a story of somebody taking one."""

from collections.abc import Container
from math import inf
from typing import Any

from overheard_bots.knowledge.limits import keep_only, trim
from overheard_client import Fact, Item, Room

_TAKINGS = ("Pickup", "Steal", "Gave", "Confiscate", "ShowPossession", "Dispose")
_LANDINGS = ("LocatedIn", "Drop", "ItemReclaimed")
PLACINGS = (*_TAKINGS, *_LANDINGS)
_ITEMS, _SORTS, _EACH = 300, 300, 12


class ItemPlaces:
    def __init__(self) -> None:
        self._rooms: dict[str, set[Room]] = {}
        self._histories: dict[Item, dict[str, Fact]] = {}
        # It rises with each fact noticed. For each sort: what it was at that sort's latest.
        self._count = 0
        self._latest: dict[str, int] = {}

    def news_of(self, sort: str | None) -> int:
        """It differs whenever `belie` might for a story about an item of this sort."""
        return self._latest.get(sort or "", 0)

    def notice(self, fact: Fact) -> None:
        item, room = fact.item, fact.room
        if not item or item.sort == "gold" or fact.invented:
            return
        self._count = self._latest[item.sort] = self._count + 1
        trim(self._latest, _SORTS)
        if room and fact.predicate in _LANDINGS and not fact.denied:
            self._rooms.setdefault(item.sort, set()).add(room)
            trim(self._rooms, _SORTS)
        history = self._histories.setdefault(item, {})
        history[fact.id] = fact
        trim(history, _EACH)
        trim(self._histories, _ITEMS)

    def keep_only(self, held: Container[str]) -> None:
        """A history with a gap could belie a true story, so all that is before one goes too."""
        for item, history in self._histories.items():
            if gaps := [fact.time or 0 for id, fact in history.items() if id not in held]:
                later = {id for id, it in history.items() if (it.time or 0) > max(gaps)}
                keep_only(history, later)
                self._count = self._latest[item.sort] = self._count + 1
        self._histories = {item: history for item, history in self._histories.items() if history}

    def belie(self, story: Fact) -> bool:
        """Whether the item lay untouched then or, for a pickup, was not lying there to be taken."""
        if story.predicate not in ("Pickup", "Steal"):
            return False
        item, when = story.item, story.when
        if not item or when is None:
            return False
        last, latest = None, -inf
        for id, fact in self._histories.get(item, {}).items():
            time: Any = fact.copy["terms"].get("time")
            is_later = isinstance(time, (int, float)) and latest < time < when
            if is_later and id != story.id and "denied" not in fact.copy:
                last, latest = fact, time
        if last and last.predicate == "LocatedIn" and when < (last.when or 0):
            return True
        if story.predicate != "Pickup":
            return False
        rooms = self._rooms.get(item.sort)
        is_wrong_room = bool(rooms and story.room and story.room not in rooms)
        return is_wrong_room or (last is not None and last.predicate in _TAKINGS)
