"""A small town in which, unless a test says otherwise, nothing is left to chance."""

from overheard_scenarios.model import Scenario

RULES = {
    "actions_per_second": 0,
    "joins_per_minute": 0,
    "steal_chance": 1,
    "notice_novice": 1,
    "notice_practised": 0,
    "notice_item": 1,
}
ROOMS = {
    "square": {"exits": ["lane", "watch", "den", "vault", "booth"], "items": ["apple", "dagger"]},
    "lane": {"exits": ["den"], "items": ["gem"]},
    "watch": {"capacity": 1},
    "den": {"entry": {}},
    "vault": {"entry": {"guard": 10}, "guests": ["Ann"]},
    "booth": {"capacity": 1},
}
ITEMS = {
    "apple": {"name": "apple", "restock_seconds": 30, "copies": 2},
    "dagger": {"name": "dagger", "illegal": True},
    "poison": {"name": "poison", "illegal": True},
    "gem": {"name": "gem", "value": 40},
    "book": {"name": "book"},
    "ring": {"name": "ring"},
    "hat": {"name": "hat"},
    "medal": {"name": "medal"},
}
FACTIONS = {
    "guard": {
        "name": "Guard",
        "headquarters": "watch",
        "powers": ["arrest", "confiscate", "interrogate", "incinerate"],
    },
    "guild": {"name": "Guild", "headquarters": "den", "powers": ["steal", "assault"]},
}
CAST = {
    "Captain": {"faction": "guard", "leader": True, "carries": ["medal"]},
    "Boss": {"faction": "guild", "leader": True},
    "Gwen": {"faction": "guard"},
    "Gus": {"faction": "guard"},
    "Tess": {"faction": "guild", "carries": ["poison"]},
    "Sly": {"faction": "guild", "rank": 10},
    "Vex": {"faction": "guild", "rank": 10},
    "Ann": {"carries": ["book", "ring"]},
    "Bob": {"carries": ["hat"]},
    "Cal": {"powers": ["fence"]},
}


# With these the Guild polices too, and the Guard and the Guild each other.
OWN_LAWS = {
    "theft": {"enforced_by": ["guard"], "exempt": [], "fine": 4, "hold_seconds": 40},
    "assault": {"enforced_by": ["guild"], "exempt": [], "on_the_spot": True, "fine": 30},
    "contraband": {"enforced_by": ["guard"], "except_to": ["guard", "none"]},
    "false_witness": {"enforced_by": ["guild"], "exempt": ["none"], "held_in": "vault"},
    "trespass": {
        "name": "Trespass",
        "deeds": ["Move"],
        "rooms": ["lane"],
        "enforced_by": ["guild"],
        "rank_loss": 0,
        "hold_seconds": 2,
    },
    "bribery": {
        "name": "Bribery",
        "deeds": ["Pay", "Gave"],
        "against": ["guard"],
        "enforced_by": ["guard"],
        "seizes": ["gem"],
    },
    "night_fruit": {
        "name": "Fruit by night",
        "deeds": ["Pickup", "Drop"],
        "items": ["apple"],
        "hours": [9, 6],
        "exempt": ["none"],
        "fine": 1,
    },
}
POLICING_GUILD = FACTIONS["guild"] | {"powers": ["steal", "assault", "arrest", "confiscate"]}


def small_town(cast=None, rooms=None, stations=None, laws=None, **rules):
    """`cast` and `rooms` add entries or amend them, by name. With `laws`, the Guild can arrest."""
    cast, rooms = cast or {}, rooms or {}
    return Scenario.model_validate(
        {
            "name": "Testham",
            "rules": {**RULES, **rules},
            "items": ITEMS,
            "stations": stations or {},
            "factions": FACTIONS | ({"guild": POLICING_GUILD} if laws else {}),
            "laws": laws or {},
            "rooms": {
                key: {"name": key.title(), "position": [x, 0], **room, **rooms.get(key, {})}
                for x, (key, room) in enumerate(ROOMS.items())
            },
            "cast": [
                {"name": name, "role": "idle", "room": "square"}
                | CAST.get(name, {})
                | cast.get(name, {})
                for name in {**CAST, **cast}
            ],
        }
    )
