"""People, items and rooms, as one agent knows them. Two are equal when their ids are."""

from dataclasses import dataclass

from overheard_client.protocol.messages import Named
from overheard_client.words import Noun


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
