"""What the testers reached, and what only the cast did, as the stored log has it."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from overheard_server.history.replay import replays
from overheard_server.world import changes as c


@dataclass
class Reach:
    """`testers` and `cast` have the time at which they first reached each (category, key)."""

    testers: dict[tuple[str, str], float] = field(default_factory=dict)
    cast: dict[tuple[str, str], float] = field(default_factory=dict)
    # The testers' best, by faction.
    ranks: defaultdict[str | None, int] = field(default_factory=lambda: defaultdict(int))
    richest: int = 0
    facts: Counter[str] = field(default_factory=Counter)
    # Kinds of quest that a tester completed, and stations at which one began or awaited a game.
    completed: set[str] = field(default_factory=set)
    opened: set[str] = field(default_factory=set)


def read_reach(folder: Path, testers: Collection[str]) -> Reach:
    reach, stations = Reach(), dict[str, str]()

    def note(agent: str, category: str, key: str) -> None:
        firsts = reach.testers if agent in testers else reach.cast
        firsts.setdefault((category, key), world.time)
        if agent in testers:
            reach.richest = max(reach.richest, world.agents[agent].gold)

    def read(change: c.Change) -> None:
        match change:
            case c.FactMade():
                reach.facts[change.predicate] += 1
            case c.Placed(agent, room):
                note(agent, "rooms", world.index.room_keys[room])
                for item in world.items_in(room):
                    note(agent, "items", item.sort)
            case c.ItemMoved(id, place) if place and id in world.items:
                near = [place] if place in world.agents else world.occupants.get(place, ())
                for agent in near:
                    note(agent, "items", world.items[id].sort)
            case c.RankSet(agent, rank) if agent in testers:
                faction = world.agents[agent].faction
                reach.ranks[faction] = max(reach.ranks[faction], rank)
            case c.QuestOffered(_, offer) if world.agents[offer.giver].leader:
                note(offer.receiver, "quests", offer.kind)
            case c.QuestClosed(quest, "completed"):
                if (offer := world.quests[quest].offer).receiver in testers:
                    reach.completed.add(world.personal.label(offer.kind))
            case c.MatchOpened(match):
                stations[match.id] = match.station
            case c.MatchJoined(id, agent) if agent in testers:
                reach.opened.add(stations[id])
            case c.MatchEnded(id):
                for result in change.results:
                    note(result.agent, "stations", stations[id])

    with replays(folder) as worlds:
        replay = next(worlds)
        world = replay.world
        for logged, _ in replay:
            if logged.agent:
                note(logged.agent, "actions", logged.cause)
            for change in logged.changes:
                read(change)
    return reach
