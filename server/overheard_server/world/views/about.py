"""What anybody may know of a world."""

from overheard_client.protocol.messages import (
    About,
    ActionSpec,
    ArtSpec,
    FactionSpec,
    PredicateSpec,
    RankSpec,
)
from overheard_client.protocol.predicate_messages import with_sentence
from overheard_scenarios.model import Art
from overheard_server.world.state import World
from overheard_server.world.views import parts


def _ranks(world: World, key: str) -> list[RankSpec]:
    faction, rules = world.scenario.factions[key], world.rules
    gains = [
        (room.entry[key], f"You may enter {world.phrase(id)}.")
        for id, room in world.index.rooms.items()
        if room.entry and key in room.entry and id != world.index.headquarters[key]
    ]
    if "steal" in faction.powers and rules.notice_practised < rules.notice_novice:
        gains.append((rules.disguise_rank, "Witnesses often fail to recognise you."))
    ranks: list[RankSpec] = []
    for title, rank in sorted(faction.ranks.items(), key=lambda entry: entry[1]):
        below = ranks[-1]["rank"] if ranks else -1
        unlocks = [gain for needed, gain in gains if below < needed <= rank]
        ranks.append({"rank": rank, "title": title, "unlocks": unlocks})
    return ranks


def _art(art: Art) -> ArtSpec:
    """A room's, a person's or an item's picture is named only to those who have seen it."""
    return {
        "fallback": art.fallback,
        "colours": art.model_dump(include={"frame", "tabs", "panel", "accent"}, exclude_none=True),
        "factions": dict(art.factions),
        "pictures": {
            subject: file
            for subject, file in art.pictures.items()
            if "/" not in subject or subject.startswith("badges/")
        },
    }


def _predicates(world: World) -> list[PredicateSpec]:
    if not world.index.worded_predicates:
        specs = world.specs.values()
        world.index.worded_predicates = [with_sentence(it, world.catalogue) for it in specs]
    return world.index.worded_predicates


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
        "actions": actions,
        "speech": world.rules.speech,
        "lies": world.rules.lies,
        "conversation_size": world.rules.conversation_size,
        "start_hour": world.rules.start_hour,
        "seconds_per_hour": world.rules.seconds_per_hour,
        "stations": [station.name for station in scenario.stations.values()],
    }
    if scenario.art:
        known["art"] = _art(scenario.art)
    return known
