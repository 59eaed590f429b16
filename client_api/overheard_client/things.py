"""People, items and rooms, as one agent knows them. Two are equal when their ids are."""

from collections.abc import Container
from copy import copy
from dataclasses import dataclass
from itertools import islice
from sys import intern
from typing import Any

from overheard_client.protocol.messages import Named
from overheard_client.words import Noun

# Long before it has sent so many more names, the server begins to send the old ones again.
ITEMS_PUT_AWAY = 30_000


class Thing:
    def __init__(self, id: str, named: Named) -> None:
        self.id = id
        self.name = named["name"]
        # The name as it stands in a sentence: "the silver teapot".
        self.phrase = named.get("phrase", self.name)
        self.gender = named.get("gender")

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, Thing) and other.id == self.id)

    def __hash__(self) -> int:
        return hash(self.id)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    @property
    def noun(self) -> Noun:
        """Its phrase, for a message."""
        return Noun(self.phrase, self.gender)

    @property
    def mention(self) -> Noun:
        """Put this in speech or a quest's text, and readers get the name."""
        return Noun(f"{{{self.id}}}", self.gender)


class Person(Thing):
    """`rank` is as last seen, and 0 for somebody only heard of."""

    def __init__(self, id: str, named: Named) -> None:
        super().__init__(id, named)
        self.faction = named.get("faction")
        self.leader = named.get("leader", False)
        self.rank = 0


class Item(Thing):
    """Items of one `sort` are interchangeable. A pile has the sort "gold", and a `quantity`."""

    def __init__(self, id: str, named: Named) -> None:
        super().__init__(id, named)
        self.sort = named.get("sort", "")
        self.value = named.get("value", 0)
        self.illegal = named.get("illegal", False)
        self.description = named.get("description", "")
        self.tags = named.get("tags", [])
        self.quantity = 1


class Things(dict[str, Thing]):
    """By id. A town makes new items for ever, so those that nothing mentions can be put away.

    The server names an item only once, so one that is put away comes back when it is looked up.
    """

    def __init__(self) -> None:
        super().__init__()
        # For each, one that differs from it in nothing but its id.
        self._put_away: dict[str, Item] = {}
        self._models: dict[object, Item] = {}

    def __missing__(self, id: str) -> Item:
        item = self[id] = copy(self._put_away.pop(id))
        item.id, item.quantity = id, 1
        return item

    def __contains__(self, id: object) -> bool:
        return id in self.keys() or id in self._put_away

    def get(self, id: str, default: Any = None) -> Any:
        return dict.get(self, id) or (self[id] if id in self._put_away else default)

    def put_away(self, but_for: Container[str]) -> list[str]:
        """The latest of each look stays. Returns the ids that are now gone for good."""
        latest: dict[object, Item] = {}
        for item in [it for it in reversed(self.values()) if isinstance(it, Item)]:
            like = latest.setdefault(_look(item), item)
            if like is not item and item.id not in but_for:
                self._put_away[intern(item.id)] = self._models.setdefault(_look(item), like)
                del self[item.id]
        gone = list(islice(self._put_away, max(len(self._put_away) - ITEMS_PUT_AWAY, 0)))
        for id in gone:
            del self._put_away[id]
        return gone


def _look(item: Item) -> tuple[object, ...]:
    words = item.name, item.phrase, item.gender, item.description
    return *words, item.sort, item.value, item.illegal, *item.tags


@dataclass(frozen=True)
class Station:
    """Somewhere to play a minigame. `levels` gives each level's wage, the easiest first."""

    id: str
    name: str
    description: str
    game: str
    players: int
    levels: dict[str, int]
    stake: int
    seconds: float


class Room(Thing):
    """Only an `explored` room has a description and exits, and only one seen from next door too
    a position. `people` (never the agent itself) and `items` are as last seen.
    """

    def __init__(self, id: str, named: Named) -> None:
        super().__init__(id, named)
        self.explored = False
        self.open = True
        self.private = False
        self.description = ""
        self.position: tuple[float, float] | None = None
        self.exits: list[Room] = []
        self.people: list[Person] = []
        self.items: list[Item] = []
        self.stations: list[Station] = []
