"""Checks that the map is in one piece, and that no private room cuts anybody off."""

from collections.abc import Callable, Iterable
from functools import partial

from overheard_scenarios.findings import Findings
from overheard_scenarios.model import Scenario
from overheard_scenarios.problems import quote

Exits = dict[str, list[str]]

_IN_THE_WAY = "private rooms are in the way"
# Each cast member needs a search, so one that tries this many doors is assumed to succeed.
_DOORS_TRIED = 200


def check_routes(scenario: Scenario, findings: Findings) -> None:
    rooms = scenario.rooms
    if not all(findings.intact("rooms", key, "exits") for key in rooms):
        return
    exits, doubtful = _exits(scenario, findings)
    # Measured from the largest piece, one stray room is one mistake even if it comes first.
    mainland, *islands = _components(rooms, exits)
    for island in islands:
        if doubtful.isdisjoint(island):
            for key in island:
                cause = f"this room is unreachable: no exits lead here from {quote(mainland[0])}"
                findings.add(("rooms", key), cause)
    if not doubtful and all(findings.intact("rooms", key, "entry") for key in rooms):
        _check_start(scenario, findings)
        _check_private_rooms(scenario, findings, {key: exits[key] for key in mainland})


def _exits(scenario: Scenario, findings: Findings) -> tuple[Exits, set[str]]:
    """Exits both ways, with typos corrected; and the rooms with an exit that cannot be guessed."""
    exits: Exits = {key: [] for key in scenario.rooms}
    doubtful = set()
    for key, room in scenario.rooms.items():
        for written in room.exits:
            other = written if written in exits else findings.guess("room", written, exits)
            if other is None:
                doubtful.add(key)
            else:
                exits[key].append(other)
                exits[other].append(key)
    return exits, doubtful


def _components(rooms: Iterable[str], exits: Exits) -> list[list[str]]:
    """The groups that these rooms form when no others may be crossed, largest first."""
    order = list(rooms)
    unseen = set(order)
    pieces = []
    for first in order:
        if first in unseen:
            unseen.remove(first)
            piece = [first]
            for key in piece:
                for other in exits[key]:
                    if other in unseen:
                        unseen.remove(other)
                        piece.append(other)
            pieces.append(piece)
    return sorted(pieces, key=len, reverse=True)


def _check_start(scenario: Scenario, findings: Findings) -> None:
    for n, key in enumerate(scenario.start_rooms()):
        if key not in scenario.rooms or scenario.rooms[key].entry is None:
            continue
        if scenario.start:
            findings.add(("start", n), f"newcomers cannot start in {quote(key)}: it is private")
        elif findings.intact("start"):
            cause = "newcomers start in the first room, but it is private; set `start`"
            findings.add(("rooms", key, "entry"), cause)


def _check_private_rooms(scenario: Scenario, findings: Findings, exits: Exits) -> None:
    public = [key for key, room in scenario.rooms.items() if key in exits and room.entry is None]
    if not public:
        return
    main_part, *cut_off = _components(public, exits)
    for key in (key for piece in cut_off for key in piece):
        cause = f"this public room is unreachable from {quote(main_part[0])}: {_IN_THE_WAY}"
        findings.add(("rooms", key), cause)
    # A misspelt faction on a door, or a misspelt headquarters, would look like a locked door.
    factions = scenario.factions
    if any(each not in factions for room in scenario.rooms.values() for each in room.entry or ()):
        return
    if any(faction.headquarters not in scenario.rooms for faction in factions.values()):
        return

    def shut_in(start: str, faction: str | None, rank: int, name: str, doors: int | None) -> bool:
        admits = partial(scenario.admits, faction=faction, rank=rank, name=name)
        return start in exits and not _leads_out(scenario, exits, start, admits, doors)

    for key, faction in factions.items():
        if shut_in(faction.headquarters, key, 0, "", None):
            cause = f"new members cannot get between here and a public room: {_IN_THE_WAY}"
            findings.add(("factions", key, "headquarters"), cause)
    for n, member in enumerate(scenario.cast):
        rank = scenario.rules.top_rank if member.leader else member.rank
        known = member.faction is None or member.faction in factions
        if known and shut_in(member.room or "", member.faction, rank, member.name, _DOORS_TRIED):
            cause = f"{member.name} cannot get from here to a public room: {_IN_THE_WAY}"
            findings.add(("cast", n, "room"), cause)


def _leads_out(
    scenario: Scenario, exits: Exits, start: str, admits: Callable[[str], bool], doors: int | None
) -> bool:
    """Whether a public room is within reach, or more than `doors` doors would need trying."""
    reached, seen = [start], {start}
    tried = 0
    for here in reached:
        if scenario.rooms[here].entry is None:
            return True
        tried += len(exits[here])
        if doors is not None and tried > doors:
            return True
        for key in exits[here]:
            if key not in seen and admits(key):
                seen.add(key)
                reached.append(key)
    return False
