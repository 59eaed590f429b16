"""Where things are known to lie, to test a story of somebody taking one."""

from overheard_bots.knowledge.limits import trim
from overheard_client import Fact, Item, Room

_TAKINGS = ("Pickup", "Steal", "Gave", "Confiscate", "ShowPossession", "Dispose")
_LANDINGS = ("LocatedIn", "Drop", "ItemReclaimed")
PLACINGS = (*_TAKINGS, *_LANDINGS)
_ITEMS, _SORTS, _EACH = 300, 300, 12


class ItemPlaces:
    def __init__(self) -> None:
        self._rooms: dict[str, set[Room]] = {}
        self._histories: dict[Item, dict[str, Fact]] = {}

    def notice(self, fact: Fact) -> None:
        item, room = fact.item, fact.room
        if not item or item.sort == "gold" or fact.invented:
            return
        if room and fact.predicate in _LANDINGS and not fact.denied:
            self._rooms.setdefault(item.sort, set()).add(room)
            trim(self._rooms, _SORTS)
        history = self._histories.setdefault(item, {})
        history[fact.id] = fact
        trim(history, _EACH)
        trim(self._histories, _ITEMS)

    def belie(self, story: Fact) -> bool:
        """Whether the item lay untouched then or, for a pickup, was not lying there to be taken."""
        item, when = story.item, story.when
        if story.predicate not in ("Pickup", "Steal") or not item or when is None:
            return False
        earlier = [
            (time, fact)
            for fact in self._histories.get(item, {}).values()
            if isinstance(time := fact.time, int | float) and time < when
            if fact.id != story.id and not fact.denied
        ]
        last = max(earlier, key=lambda entry: entry[0])[1] if earlier else None
        if last and last.predicate == "LocatedIn" and when < (last.when or 0):
            return True
        if story.predicate != "Pickup":
            return False
        rooms = self._rooms.get(item.sort)
        is_wrong_room = bool(rooms and story.room and story.room not in rooms)
        return is_wrong_room or (last is not None and last.predicate in _TAKINGS)
