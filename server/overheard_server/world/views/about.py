"""What anybody may know of a world."""

from overheard_client.protocol.messages import About, ActionSpec, FactionSpec
from overheard_server.world.state import World
from overheard_server.world.views import parts


def about(world: World, actions: list[ActionSpec]) -> About:
    scenario, town = world.scenario, world.town
    factions: list[FactionSpec] = [
        {
            "id": key,
            "name": faction.name,
            "description": faction.description,
            "powers": list(faction.powers),
            "ranks": [
                {"rank": rank, "title": title}
                for title, rank in sorted(faction.ranks.items(), key=lambda entry: entry[1])
            ],
            "leader": town.leaders.get(key),
            "headquarters": town.headquarters[key],
        }
        for key, faction in scenario.factions.items()
    ]
    return {
        "ok": True,
        "world": world.id,
        "name": scenario.name,
        "description": scenario.description,
        "factions": factions,
        "names": parts.names(world, sorted(town.famous)),
        "predicates": [predicate.spec for predicate in world.predicates.values()],
        "actions": actions,
        "speech": world.rules.speech,
        "start_hour": world.rules.start_hour,
        "seconds_per_hour": world.rules.seconds_per_hour,
    }
