"""What the map says about each room."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from overheard_scenarios.model import CastMember, Scenario

Topic = Literal["start", "headquarters", "private", "games", "items", "contraband", "cast"]


@dataclass(frozen=True)
class Note:
    topic: Topic
    label: str
    entries: list[str]
    faction: str | None = None

    def text(self, most: int) -> str:
        shown, more = self.entries[:most], len(self.entries) - most
        listing = ("; " if self.topic == "private" else ", ").join(shown) + (
            f" and {more:,} more" if more > 0 else ""
        )
        return ": ".join(filter(None, [self.label, listing]))


def notes_by_room(scenario: Scenario) -> dict[str, list[Note]]:
    notes: dict[str, list[Note]] = {key: [] for key in scenario.rooms}
    for key in dict.fromkeys(scenario.start_rooms()):
        notes[key].append(Note("start", "Start", []))
    for key, faction in scenario.factions.items():
        notes[faction.headquarters].append(
            Note("headquarters", "Headquarters", [faction.name], key)
        )
    games, cast = defaultdict[str, list[str]](list), _cast_by_room(scenario)
    for station in scenario.stations.values():
        games[station.room].append(station.name)
    for key, room in scenario.rooms.items():
        if room.entry is not None:
            notes[key].append(
                Note("private", "Private, for", _admitted(scenario, key) or ["nobody"])
            )
        sorts = [scenario.items[item] for item in room.items]
        lists = [
            Note("games", "Games", games[key]),
            Note("items", "Items", _counted(it.name for it in sorts if not it.illegal)),
            Note("contraband", "Contraband", _counted(it.name for it in sorts if it.illegal)),
        ]
        notes[key] += [note for note in lists if note.entries]
        for member in cast[key]:
            part = "leader" if member.leader else member.role
            notes[key].append(Note("cast", "", [f"{member.name} ({part})"], member.faction))
    return notes


def _cast_by_room(scenario: Scenario) -> dict[str, list[CastMember]]:
    """Where each starts. Leaders come first."""
    cast = defaultdict[str, list[CastMember]](list)
    for member in sorted(scenario.cast, key=lambda it: not it.leader):
        faction = scenario.factions.get(member.faction or "")
        home = faction.headquarters if faction else scenario.start_rooms()[0]
        cast[member.room or home].append(member)
    return cast


def _admitted(scenario: Scenario, key: str) -> list[str]:
    room = scenario.rooms[key]
    at_home = {id: 0 for id, it in scenario.factions.items() if it.headquarters == key}
    factions = [
        scenario.factions[id].name + (f" from rank {rank}" if rank else "")
        for id, rank in {**(room.entry or {}), **at_home}.items()
    ]
    return [*factions, *room.guests]


def _counted(names: Iterable[str]) -> list[str]:
    return [name if n == 1 else f"{name} ({n})" for name, n in Counter(names).items()]


def nearest_rooms(scenario: Scenario, centre: str, most: int) -> list[str]:
    """By the number of exits between."""
    exits, found, seen = scenario.neighbours(), [centre], {centre}
    for key in found:
        found += [other for other in exits[key] if other not in seen]
        seen.update(exits[key])
        if len(found) >= most:
            break
    return found[:most]


def as_text(scenario: Scenario, rooms: Iterable[str]) -> Iterable[str]:
    notes, exits = notes_by_room(scenario), scenario.neighbours()
    for key in rooms:
        yield f"{scenario.rooms[key].name} [{key}]"
        cast = [entry for it in notes[key] if it.topic == "cast" for entry in it.entries]
        ways_out = [scenario.rooms[other].name for other in exits[key]]
        yield from (f"  {it.text(len(it.entries))}" for it in notes[key] if it.topic != "cast")
        for label, entries in (("Cast", cast), ("Exits", ways_out)):
            if entries:
                yield f"  {label}: {', '.join(entries)}"
