"""Compact updates, and making whole ones of them. docs/reference/compact-updates.md has the form.

web/src/net/compact.ts does the same for the page.
"""

from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from overheard_client.protocol.messages import Update, View

# A client asks for them with this in its socket's address, and is sent this event.
QUERY, EVENT = {"updates": "compact"}, "changes"
# The first number of a part that is one of the commonest deeds.
WENT, CAME, TOOK, DROPPED = range(4)
_IN_THE_ROOM = ("people", "items", "groups", "matches")
_NAME_AND_ID = itemgetter("name", "id")


@dataclass(slots=True)
class _Reader:
    """What one agent has been sent, that a compact update leaves out."""

    id: str
    seq: int
    cursor: int
    places: dict[str, Any]
    room: str = ""


class Expander:
    """Give it every view and every `changes` event of one connection, in order."""

    def __init__(self) -> None:
        self._readers: dict[str, _Reader] = {}
        self._names: dict[str, str] = {}

    def see(self, view: View) -> None:
        id = view["agent"]
        reader = self._readers[id] = _Reader(id, view["seq"], view["cursor"], {})
        self._note(reader, view)

    def expand(self, entries: list[list[Any]]) -> list[Update]:
        updates: list[Any] = []
        sent: list[Any] = []
        for agent, *parts in entries:
            reader = self._readers[agent]
            update: dict[str, Any] = {"agent": agent}
            for part in parts:
                if isinstance(part, int):
                    fields = sent[part]
                else:
                    sent.append(fields := self._fields(reader, part))
                for name, value in fields.items():
                    update[name] = (
                        update[name] + value if name in update and name != "now" else value
                    )
            update["seq"] = reader.seq = reader.seq + 1
            if "facts" in update or "cursor" in update:
                counted = reader.cursor + len(update.get("facts", ()))
                if (cursor := update.setdefault("cursor", counted)) is None:
                    del update["cursor"]
                else:
                    reader.cursor = cursor
            updates.append(update)
        return updates

    def _note(self, reader: _Reader, fields: Any) -> None:
        for id, named in fields.get("names", {}).items():
            if named["kind"] == "agent":
                self._names[id] = named["name"]
        for place in fields.get("map", ()):
            reader.places[place["id"]] = place
        if room := fields.get("room"):
            reader.room = room["id"]
            reader.places[room["id"]] = {k: it for k, it in room.items() if k not in _IN_THE_ROOM}

    def _fields(self, reader: _Reader, part: Any) -> dict[str, Any]:
        if isinstance(part, list):
            return self._deed(reader, *part)
        self._note(reader, part)
        if at := part.pop("at", None):
            ranks, reader.room = at.pop("ranks", {}), at["id"]
            people = [self._person(id, ranks.get(id, 0)) for id in at["people"]]
            at["people"] = sorted(people, key=_NAME_AND_ID)
            part["room"] = {**reader.places[at["id"]], "items": [], "groups": [], **at}
        fields: dict[str, Any] = part
        return fields

    def _person(self, id: str, rank: int) -> dict[str, Any]:
        return {"id": id, "name": self._names[id], "rank": rank}

    def _deed(
        self, reader: _Reader, kind: int, id: str, time: float, agent: str, *rest: Any
    ) -> dict[str, Any]:
        here, terms = reader.room, {"time": time, "agent": agent}
        if kind in (WENT, CAME):
            other = reader.places[here]["exits"][rest[0]]["id"]
            terms["origin"], terms["room"] = (here, other) if kind == WENT else (other, here)
            news = {"now": time, "facts": [{"id": id, "predicate": "Move", "terms": terms}]}
            if kind == WENT:
                return news if agent == reader.id else news | {"left": [agent]}
            return news | {"arrived": [self._person(agent, rest[1])]}
        item, quantity, *dropped = rest
        what = {"item": item, "room": here, "quantity": quantity}
        deed = {"id": id, "predicate": "Pickup" if kind == TOOK else "Drop", "terms": terms | what}
        if kind == TOOK:
            return {"now": time, "facts": [deed], "taken": [item]}
        sighting = {"id": dropped[0], "predicate": "LocatedIn", "terms": {"time": time} | what}
        landed = {"id": item, "name": dropped[1], "quantity": quantity}
        return {"now": time, "facts": [deed, sighting | {"seen": time}], "landed": [landed]}
