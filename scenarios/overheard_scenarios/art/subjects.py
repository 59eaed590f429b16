"""What a picture is of, by its file's name.

A subject is a key of `Art.pictures`: "banner", "rooms/KEY", "cast/PLACE_IN_THE_CAST",
"cast/guest/KEY", and "players/FACTION/NUMBER", counted from 0.
"""

import re
from collections import defaultdict

from overheard_client.protocol.strings import name_key
from overheard_scenarios.model import Scenario

NO_FACTION = "none"
# By folder: what is in it, as a mistake calls it.
KINDS = {
    "": "picture",
    "rooms": "room",
    "landmarks": "room",
    "items": "item",
    "stations": "station",
    "cast": "cast member",
    "players": "faction",
    "badges": "faction",
}
# What draw.io and Figma add to a name.
_ADDED = re.compile(r"(\.drawio|@\d(\.\d+)?x)$")


def bare(name: str) -> str:
    """Equal for "Old Pym", "old-pym" and "old_pym@2x"."""
    return re.sub(r"[\s_'.,:/-]+", "", _ADDED.sub("", name_key(name)))


def names(scenario: Scenario, folder: str) -> dict[str, list[str]]:
    """Each name that a file in this folder may have, with the keys that it would be a picture of.

    A shared `scene` or `picture` comes before the keys, which take precedence.
    """
    found: defaultdict[str, list[str]] = defaultdict(list)
    for name, key in _pairs(scenario, folder):
        if name:
            found[name].append(key)
    return dict(found)


def _pairs(scenario: Scenario, folder: str) -> list[tuple[str | None, str]]:
    shared: list[tuple[str | None, str]] = []
    match folder:
        case "rooms" | "landmarks":
            keys = list(scenario.rooms)
            shared = [(room.scene, key) for key, room in scenario.rooms.items()]
        case "items":
            keys = list(scenario.items)
            shared = [(item.picture, key) for key, item in scenario.items.items()]
        case "stations":
            keys = list(scenario.stations)
        case "cast":
            guests = scenario.case.guests if scenario.case else {}
            return [
                *((member.name, str(place)) for place, member in enumerate(scenario.cast)),
                *((guest.name, f"guest/{key}") for key, guest in guests.items()),
            ]
        case "players" | "badges":
            keys = [*scenario.factions, NO_FACTION]
        case _:
            keys = ["banner", "map", "money", "target"]
    return [*shared, *zip(keys, keys, strict=True)]
