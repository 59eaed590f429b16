"""Checks that a scenario's parts agree: what they name exists, and what must be unique is."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import Any

from overheard_client.protocol.strings import name_key
from overheard_scenarios.duty_checks import duty_mistakes
from overheard_scenarios.findings import Findings
from overheard_scenarios.law_checks import check_laws
from overheard_scenarios.model import GOLD, POWERS, RESIDENT, CastMember, Scenario
from overheard_scenarios.problems import Place, quote
from overheard_scenarios.voice_checks import check_voices

MemberCheck = Callable[[CastMember, dict[str, Any]], Iterable[tuple[Place, str]]]
QuestCheck = Callable[[Scenario], Iterable[tuple[Place, str]]]


def check_references(scenario: Scenario, findings: Findings) -> None:
    sections: dict[str, tuple[str, Collection[str]]] = {
        "room": ("rooms", scenario.rooms),
        "item": ("items", scenario.items),
        "faction": ("factions", scenario.factions),
        "personality": ("personalities", scenario.personalities),
        "power": ("extensions", POWERS),
    }
    for kind, key, place in _references(scenario):
        section, known = sections[kind]
        from_extension = kind == "power" and scenario.extensions
        if key not in known and findings.intact(section) and not from_extension:
            findings.add(place, findings.unknown(kind, key, known))
    if GOLD in scenario.items:
        findings.add(("items", GOLD), f'the key "{GOLD}" is reserved for money; choose another')
    for key, faction in scenario.factions.items():
        if key in faction.relations:
            findings.add(("factions", key, "relations", key), "a faction is always its own ally")
    _check_unique(scenario, findings)
    _check_rooms(scenario, findings)
    _check_ranks(scenario, findings)
    check_laws(scenario, findings)
    for place, cause in duty_mistakes(scenario, findings):
        findings.add(_where_written(scenario, place), cause)
    check_voices(scenario, findings)


def _references(scenario: Scenario) -> Iterator[tuple[str, str, Place]]:
    def each(kind: str, keys: list[str], *place: str | int) -> Iterator[tuple[str, str, Place]]:
        return ((kind, key, (*place, n)) for n, key in enumerate(keys))

    yield from each("room", scenario.start, "start")
    for key, faction in scenario.factions.items():
        yield "room", faction.headquarters, ("factions", key, "headquarters")
        yield from each("power", faction.powers, "factions", key, "powers")
        for other in faction.relations:
            yield "faction", other, ("factions", key, "relations", other)
    for key, room in scenario.rooms.items():
        yield from each("room", room.exits, "rooms", key, "exits")
        yield from each("item", room.items, "rooms", key, "items")
        for admitted in room.entry or ():
            yield "faction", admitted, ("rooms", key, "entry", admitted)
    for key, station in scenario.stations.items():
        yield "room", station.room, ("stations", key, "room")
    for n, member in enumerate(scenario.cast):
        yield from each("item", member.carries, "cast", n, "carries")
        yield from each("power", member.powers, "cast", n, "powers")
        for kind in ("faction", "room", "personality"):
            if named := getattr(member, kind):
                yield kind, named, ("cast", n, kind)


def _check_unique(scenario: Scenario, findings: Findings) -> None:
    def unique(values: Iterable[tuple[Place, Hashable]], cause: str) -> None:
        seen: dict[Hashable, Place] = {}
        for place, value in values:
            if findings.intact(*place) and (first := seen.setdefault(value, place)) != place:
                findings.add(place, f"{cause}, on line {findings.line(first)}")

    named: list[tuple[str, str, Iterable[tuple[str | int, Any]]]] = [
        ("rooms", "room", scenario.rooms.items()),
        ("factions", "faction", scenario.factions.items()),
        ("items", "item", scenario.items.items()),
        ("stations", "station", scenario.stations.items()),
        ("cast", "cast member", enumerate(scenario.cast)),
    ]
    for section, kind, entries in named:
        unique(
            (((section, key, "name"), name_key(entry.name)) for key, entry in entries),
            f"duplicate name: another {kind} has it",
        )
    unique(
        ((("rooms", key, "position"), room.position) for key, room in scenario.rooms.items()),
        "another room is already at this position",
    )
    leaders = [(n, each.faction) for n, each in enumerate(scenario.cast) if each.leader]
    unique(
        ((("cast", n, "leader"), faction) for n, faction in leaders if faction),
        "this faction already has a leader",
    )
    for n, faction in leaders:
        if not faction and findings.intact("cast", n, "faction"):
            findings.add(("cast", n, "leader"), "a leader needs a `faction` to lead")


def _check_rooms(scenario: Scenario, findings: Findings) -> None:
    cast = {name_key(member.name): member.name for member in scenario.cast}
    names = list(cast.values())
    cast_is_intact = findings.intact("cast") and all(
        findings.intact("cast", n, "name") for n in range(len(scenario.cast))
    )
    for key, room in scenario.rooms.items():
        for n, other in enumerate(room.exits):
            if other == key:
                findings.add(("rooms", key, "exits", n), "a room cannot have an exit to itself")
        if room.guests and room.entry is None and findings.intact("rooms", key, "entry"):
            cause = "only a private room has guests; add `entry = {}` to make this one private"
            findings.add(("rooms", key, "guests"), cause)
        for n, guest in enumerate(room.guests):
            if cast_is_intact and name_key(guest) not in cast:
                hint = findings.hint("guest", guest, names)
                findings.add(
                    ("rooms", key, "guests", n), f"{quote(guest)} is not in the cast{hint}"
                )


def _check_ranks(scenario: Scenario, findings: Findings) -> None:
    if not findings.intact("rules", "top_rank"):
        return
    top = scenario.rules.top_rank
    for n, member in enumerate(scenario.cast):
        if member.rank >= top:
            cause = f"a rank must be below `top_rank` ({top}), which only `leader = true` gives"
            findings.add(("cast", n, "rank"), cause)
    # A title or a door at top_rank itself is the leader's alone.
    beyond = f"nobody can reach this rank, since `top_rank` is {top}"
    for key, faction in scenario.factions.items():
        for title, rank in faction.ranks.items():
            if rank > top:
                findings.add(("factions", key, "ranks", title), beyond)
    for key, room in scenario.rooms.items():
        for admitted, rank in (room.entry or {}).items():
            if rank > top:
                findings.add(("rooms", key, "entry", admitted), beyond)


def check_members(scenario: Scenario, findings: Findings, check: MemberCheck) -> None:
    """Runs the caller's check on each member whose role and settings could be read."""
    for n, member in enumerate(scenario.cast):
        if not all(findings.intact("cast", n, key) for key in ("role", "personality", "settings")):
            continue
        if not findings.intact("roles", member.role):
            continue
        if member.personality and member.personality not in scenario.personalities:
            continue
        settings = scenario.settings_of(member)
        # A role of the author's own may mean something else by the same settings.
        unknown = () if ":" in member.role else _unknown_places(scenario, findings, settings)
        played = member.model_copy(update={"role": scenario.role_of(member)})
        for place, cause in (*check(played, settings), *unknown):
            if place == ("role",) and (own := findings.guess("role", member.role, scenario.roles)):
                cause = f"unknown role {quote(member.role)}; did you mean {quote(own)}?"
            findings.add(_where_written(scenario, ("cast", n, *place)), cause)
    for key in scenario.roles.keys() - {member.role for member in scenario.cast}:
        anybody = CastMember(name="Anybody", role=key)
        played = anybody.model_copy(update={"role": RESIDENT})
        for place, cause in check(played, scenario.settings_of(anybody)):
            findings.add(_in_role(key, place[1:]), cause)


def _in_role(role: str, setting: Place) -> Place:
    return ("roles", role, *(setting if setting[:1] == ("duties",) else ("settings", *setting)))


def run_quest_check(scenario: Scenario, findings: Findings, check: QuestCheck) -> None:
    """Aims and kinds are judged against these sections, so each must have been read whole."""
    sections = ("factions", "items", "stations", "extensions", "quests", "personalities", "cast")
    if all(map(findings.is_whole, sections)) and not findings.has_any_in("stations"):
        for place, cause in check(scenario):
            findings.add(_where_written(scenario, place), cause)


def _where_written(scenario: Scenario, place: Place) -> Place:
    """An inherited setting is mended where it is written."""
    match place:
        case ("cast", int(n), "settings", str(key), *rest):
            member = scenario.cast[n]
            shared = scenario.personalities.get(member.personality or "", {})
            if key in shared and key not in member.settings:
                return ("personalities", str(member.personality), key, *rest)
            role = scenario.roles.get(member.role)
            if role and key not in member.settings and key in ("duties", *role.settings):
                return _in_role(member.role, (key, *rest))
            if key == "voice" and key not in member.settings:
                return ("factions", str(member.faction), key)
    return place


def _unknown_places(
    scenario: Scenario, findings: Findings, settings: dict[str, Any]
) -> Iterator[tuple[Place, str]]:
    """Settings give rooms and stations by name, and a bot would never find a mistyped one."""
    pastimes = settings.get("pastimes")
    named: list[tuple[str, object, Place]] = [("room", settings.get("haunt"), ("haunt",))]
    if isinstance(pastimes, list):
        named += [("station", name, ("pastimes", n)) for n, name in enumerate(pastimes)]
    for kind, name, place in named:
        if not isinstance(name, str) or not findings.intact(f"{kind}s"):
            continue
        things = scenario.rooms if kind == "room" else scenario.stations
        names = {key: thing.name for key, thing in things.items()}
        if name_key(name) in map(name_key, names.values()):
            continue
        if meant := names.get(name_key(name)):
            hint = f"; use its name, {quote(meant)}"
        else:
            hint = findings.hint(kind, name, list(names.values()))
        yield ("settings", *place), f"no {kind} is called {quote(name)}{hint}"


def with_guests_respelled(scenario: Scenario) -> Scenario:
    """Spells each guest as the cast does, since `admits` compares names directly."""
    cast = {name_key(member.name): member.name for member in scenario.cast}
    rooms = dict(scenario.rooms)
    for key, room in rooms.items():
        if room.guests:
            guests = [cast.get(name_key(guest), guest) for guest in room.guests]
            rooms[key] = room.model_copy(update={"guests": guests})
    return scenario.model_copy(update={"rooms": rooms})
