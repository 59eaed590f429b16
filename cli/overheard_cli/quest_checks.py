"""Checking a scenario's aims and kinds of quest, which takes both the server and the bots."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple, get_args

from overheard_bots.quests.arcs.aims import OTHER_AIMS, POLICE_AIMS
from overheard_bots.quests.arcs.checks.aims import Tables, aim_mistakes, aims_served, word_of
from overheard_bots.quests.arcs.checks.mistakes import Mistake, Place, hint, quote
from overheard_bots.quests.arcs.checks.vocabulary import Vocabulary
from overheard_bots.quests.arcs.kind_checks import kind_mistakes
from overheard_client.bot_lines import VOICES
from overheard_client.protocol.messages import Outcome
from overheard_client.protocol.predicates import PLAYED
from overheard_scenarios.model import POWERS, CastMember, Scenario
from overheard_scenarios.stations import levels

_MOST_AIMS, _MOST_KINDS = 64, 100


class _Giver(NamedTuple):
    """A cast member who leads, or has aims or kinds. `place` is that of its settings."""

    place: Place
    member: CastMember
    aims: list[str]
    kinds: Tables
    names_generator: bool


def quest_mistakes(town: Scenario) -> Iterator[Mistake]:
    givers = list(_givers(town))
    yield from _forgotten_generators(town, givers)
    yield from _aim_mistakes(town, givers)
    yield from _unwanted_kinds(town, givers)
    yield from _kind_mistakes(town, givers)


def _givers(town: Scenario) -> Iterator[_Giver]:
    """Settings of the wrong type are left to the check of the member's role."""
    for n, member in enumerate(town.cast):
        settings: dict[str, Any] = {**town.personalities.get(member.personality or "", {})}
        settings |= member.settings
        aims, kinds = settings.get("aims"), settings.get("quests")
        aims = [*aims] if isinstance(aims, dict) else []
        are_tables = isinstance(kinds, dict) and all(isinstance(it, dict) for it in kinds.values())
        if member.leader or aims or (are_tables and kinds):
            own = kinds if are_tables and kinds else {}
            yield _Giver(("cast", n, "settings"), member, aims, own, "generator" in settings)


def _forgotten_generators(town: Scenario, givers: list[_Giver]) -> Iterator[Mistake]:
    """A leader that names another generator does so on purpose, as in a comparison."""
    leaders = [it for it in givers if it.member.leader]
    for leader in (it for it in leaders if not it.names_generator):
        key, name = str(leader.member.faction), leader.member.name
        cure = f'only the generator "arcs" uses these; give {name} the setting generator = "arcs"'
        if key in town.factions and town.factions[key].aims:
            yield ("factions", key, "aims"), cure
        elif leader.aims or leader.kinds:
            yield (*leader.place, "aims" if leader.aims else "quests"), cure
        elif town.quests and leader is leaders[0] and not any(it.names_generator for it in leaders):
            yield ("quests",), cure


def _aim_mistakes(town: Scenario, givers: list[_Giver]) -> Iterator[Mistake]:
    tags = dict.fromkeys(tag for item in town.items.values() for tag in item.tags)
    if any(item.illegal for item in town.items.values()):
        tags["contraband"] = None
    leaders_kinds = {it.member.faction: it.kinds for it in givers if it.member.leader}
    holders: list[tuple[Place, list[str], Tables, bool]] = [
        (("factions", key), [*faction.aims], leaders_kinds.get(key, {}), True)
        for key, faction in town.factions.items()
    ]
    holders += [(it.place, it.aims, it.kinds, it.member.leader) for it in givers]
    for place, aims, kinds, leads in holders:
        if len(aims) > _MOST_AIMS:
            yield (*place, "aims"), f"there can be at most {_MOST_AIMS}"
        elif aims:
            served, giver = (
                aims_served({**town.quests, **kinds}),
                "leader" if leads else "townsfolk",
            )
            for within, cause in aim_mistakes(aims, served, giver, tags):
                yield (*place, "aims", *within), cause


def _unwanted_kinds(town: Scenario, givers: list[_Giver]) -> Iterator[Mistake]:
    held: dict[str, dict[str, None]] = {"leader": {}, "townsfolk": {}}
    for giver in givers:
        aims, faction = giver.aims, town.factions.get(giver.member.faction or "")
        if giver.member.leader and faction and not aims:
            is_police = "arrest" in (*faction.powers, *giver.member.powers)
            aims = [*(faction.aims or (POLICE_AIMS if is_police else OTHER_AIMS))]
        held["leader" if giver.member.leader else "townsfolk"] |= dict.fromkeys(map(word_of, aims))
    for name, table in town.quests.items():
        aim, by = word_of(table.get("aim")), word_of(table.get("given_by")) or "leader"
        if aim and by in held and aim not in held[by]:
            nobody = "no leader has" if by == "leader" else "none of the townsfolk has"
            cause = f"{nobody} {quote(aim)} among their `aims`{hint(aim, held[by])}"
            yield ("quests", name, "aim"), cause


def _kind_mistakes(town: Scenario, givers: list[_Giver]) -> Iterator[Mistake]:
    if not (town.quests or any(giver.kinds for giver in givers)):
        return
    vocabulary = vocabulary_of(town)
    shared = set()
    for place, cause in kind_mistakes(town.quests, vocabulary):
        shared.add((place, cause))
        yield ("quests", *place), cause
    checked: list[Tables] = [{}]
    for giver in givers:
        if len(giver.kinds) + sum(map(len, checked)) > _MOST_KINDS and giver.kinds not in checked:
            yield (*giver.place, "quests"), f"the cast has at most {_MOST_KINDS} kinds of its own"
        elif giver.kinds not in checked:
            checked.append(giver.kinds)
            for place, cause in kind_mistakes({**town.quests, **giver.kinds}, vocabulary):
                if (place, cause) not in shared:
                    yield (*giver.place, "quests", *place), cause


def vocabulary_of(town: Scenario) -> Vocabulary:
    """It imports the town's extensions, for their predicates."""
    from overheard_server.world.founding import rulebook_for

    predicates, stations = rulebook_for(town).predicates, town.stations.values()
    words = {
        "outcome": get_args(Outcome),
        "station": [station.name for station in stations],
        "level": [*{level.name: None for station in stations for level in levels(station)}],
    }
    # Only an extension can say which words its own predicates have.
    theirs = {term for spec in predicates.values() if spec != PLAYED for term in spec["terms"]}
    held = [*(it.powers for it in town.factions.values()), *(it.powers for it in town.cast)]
    powers = dict.fromkeys(chain(POWERS, *held))
    words = {term: known for term, known in words.items() if term not in theirs}
    names = {
        "agent": [member.name for member in town.cast],
        "room": [room.name for room in town.rooms.values()],
        "item": [*town.items, *(item.name for item in town.items.values())],
    }
    voices = dict.fromkeys([*VOICES, *town.voices])
    return Vocabulary(predicates, powers, words, names, list(town.factions), list(voices))
