"""What anybody may know of a world."""

from overheard_client.protocol.messages import (
    About,
    ActionSpec,
    FactionSpec,
    LawSpec,
    PredicateSpec,
    RankSpec,
)
from overheard_client.protocol.predicate_messages import with_sentence
from overheard_server.world.state import World
from overheard_server.world.views import art, parts
from overheard_server.world.views.laws import worded


def _ranks(world: World, key: str) -> list[RankSpec]:
    faction, rules, text = world.scenario.factions[key], world.rules, world.catalogue.text
    gains = [
        (room.entry[key], text("law-unlocks-room", room=world.phrase(id)))
        for id, room in world.index.rooms.items()
        if room.entry and key in room.entry and id != world.index.headquarters[key]
    ]
    if "steal" in faction.powers and rules.notice_practised < rules.notice_novice:
        gains.append((rules.disguise_rank, text("law-unlocks-disguise")))
    ranks: list[RankSpec] = []
    for title, rank in sorted(faction.ranks.items(), key=lambda entry: entry[1]):
        below = ranks[-1]["rank"] if ranks else -1
        unlocks = [gain for needed, gain in gains if below < needed <= rank]
        ranks.append({"rank": rank, "title": title, "unlocks": unlocks})
    return ranks


def _predicates(world: World) -> list[PredicateSpec]:
    if not world.index.worded_predicates:
        specs = world.specs.values()
        world.index.worded_predicates = [with_sentence(it, world.catalogue) for it in specs]
    return world.index.worded_predicates


def _laws(world: World) -> list[LawSpec]:
    if not world.index.worded_laws:
        world.index.worded_laws = [worded(world, law) for law in world.laws.all]
    return world.index.worded_laws


def about(world: World, actions: list[ActionSpec]) -> About:
    scenario, index = world.scenario, world.index
    factions: list[FactionSpec] = [
        {
            "id": key,
            "name": faction.name,
            "description": faction.description,
            "powers": list(faction.powers),
            "ranks": _ranks(world, key),
            "leader": index.leaders.get(key),
            "headquarters": index.headquarters[key],
            "aims": dict(faction.aims),
            "relations": {other: scenario.relation(key, other) for other in scenario.factions},
        }
        for key, faction in scenario.factions.items()
    ]
    known: About = {
        "ok": True,
        "world": world.id,
        "language": scenario.language,
        "messages": dict(world.catalogue.own),
        "name": scenario.name,
        "description": scenario.description,
        "factions": factions,
        "names": parts.names(world, sorted(index.famous)),
        "predicates": _predicates(world),
        "laws": _laws(world),
        "actions": actions,
        "speech": world.rules.speech,
        "lies": world.rules.lies,
        "conversation_size": world.rules.conversation_size,
        "start_hour": world.rules.start_hour,
        "seconds_per_hour": world.rules.seconds_per_hour,
        "quest_seconds": world.rules.quest_seconds,
        "stations": [station.name for station in scenario.stations.values()],
    }
    if scenario.art:
        known["art"] = art.spec(scenario.art)
    return known
