"""Checks a scenario's `[case]` table."""

from collections.abc import Collection, Iterator

from overheard_client.protocol.strings import name_key
from overheard_scenarios.findings import Findings
from overheard_scenarios.model import Crime, House, Scenario
from overheard_scenarios.problems import Place

LEAST_GUESTS = 6
# With the host's. Liars need empty rooms to name, and the board has only so many colours.
LEAST_ROOMS, MOST_ROOMS = 6, 12
MOST_SCENES = 3


def check_house(scenario: Scenario, findings: Findings) -> None:
    if not (house := scenario.case):
        return
    known: dict[str, Collection[str]] = {
        "room": scenario.rooms,
        "item": scenario.items,
        "guest": house.guests,
    }
    for kind, key, place in _references(house):
        if key not in known[kind]:
            findings.add(("case", *place), findings.unknown(kind, key, known[kind]))
        elif kind == "room" and key == house.host_room and place != ("host_room",):
            findings.add(("case", *place), "this is the host's room, where no guest goes")
    for place, cause in (*_shortages(scenario, house), *_namesakes(house), *_bad_ties(house)):
        findings.add(place, cause)
    for key, crime in house.crimes.items():
        if findings.intact("case", "crimes", key, "kind") and crime.item in scenario.items:
            for part, cause in _crime_mistakes(scenario, house, crime):
                findings.add(("case", "crimes", key, part), cause)


def _references(house: House) -> Iterator[tuple[str, str, Place]]:
    yield "room", house.host_room, ("host_room",)
    for key, guest in house.guests.items():
        for part, kind in (("haunts", "room"), ("friends", "guest"), ("rivals", "guest")):
            for n, named in enumerate(getattr(guest, part)):
                yield kind, named, ("guests", key, part, n)
    for key, crime in house.crimes.items():
        yield "item", crime.item, ("crimes", key, "item")
        yield from (("room", it, ("crimes", key, "rooms", n)) for n, it in enumerate(crime.rooms))
    yield from (("room", it.room, ("secrets", key, "room")) for key, it in house.secrets.items())
    yield from (("room", key, ("pastimes", key)) for key in house.pastimes)


def _shortages(scenario: Scenario, house: House) -> Iterator[tuple[Place, str]]:
    if len(house.guests) < LEAST_GUESTS:
        yield ("case", "guests"), f"a house needs at least {LEAST_GUESTS} [case.guests.KEY]"
    for part in ("crimes", "secrets"):
        if not getattr(house, part):
            yield ("case", part), f"a house needs at least one [case.{part}.KEY]"
    if not LEAST_ROOMS <= len(scenario.rooms) <= MOST_ROOMS:
        yield ("rooms",), f"a house has from {LEAST_ROOMS} to {MOST_ROOMS} rooms, with the host's"
    for key, room in scenario.rooms.items():
        if room.entry is not None:
            yield ("rooms", key, "entry"), "a house has no private rooms"
    if scenario.start_rooms()[0] == house.host_room:
        cause = "guests gather in the first room, or in `start`, so the host needs another"
        yield ("case", "host_room"), cause


def _namesakes(house: House) -> Iterator[tuple[Place, str]]:
    first: dict[str, str] = {}
    for key, guest in house.guests.items():
        if first.setdefault(name_key(guest.name), key) != key:
            yield ("case", "guests", key, "name"), "duplicate name: another guest has it"
        elif name_key(guest.name) == name_key(house.host):
            yield ("case", "guests", key, "name"), "duplicate name: the host has it"


def _bad_ties(house: House) -> Iterator[tuple[Place, str]]:
    for key, guest in house.guests.items():
        listed: dict[str, str] = {}
        for part in ("friends", "rivals"):
            for n, other in enumerate(getattr(guest, part)):
                place = ("case", "guests", key, part, n)
                if other == key:
                    yield place, "a guest cannot list themselves"
                elif other in listed:
                    yield place, f'"{other}" is already among their {listed[other]}'
                listed.setdefault(other, part)


def _crime_mistakes(scenario: Scenario, house: House, crime: Crime) -> Iterator[tuple[str, str]]:
    homes = rooms_with(scenario, crime.item)
    if len(homes) != 1 or house.host_room in homes:
        yield "item", "list it in the `items` of exactly one room, which is not the host's"
    if crime.kind == "assault":
        if crime.rooms:
            yield "rooms", "an assault is always in the host's room; delete this"
    elif not 1 <= len({*crime.rooms}) == len(crime.rooms) <= MOST_SCENES:
        yield "rooms", f"a {crime.kind} needs from 1 to {MOST_SCENES} different rooms"
    elif {*homes} & {*crime.rooms}:
        yield "rooms", "the item lies in one of these, and must be carried to another"


def rooms_with(scenario: Scenario, item: str) -> list[str]:
    return [key for key, room in scenario.rooms.items() if item in room.items]
