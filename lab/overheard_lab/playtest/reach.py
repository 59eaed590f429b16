"""What the testers reached, and what only the cast did, as the stored log has it."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from overheard_server.history.replay import replays
from overheard_server.world import changes as c
from overheard_server.world.state import World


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
    with replays(folder) as worlds:
        replay = next(worlds)
        reader = _Reader(replay.world, testers)
        for logged, _ in replay:
            reader.now = logged.time
            if logged.agent:
                reader.note(logged.agent, "actions", logged.cause)
            for change in logged.changes:
                reader.read(change)
    return reader.reach


class _Reader:
    def __init__(self, world: World, testers: Collection[str]) -> None:
        self._world, self._testers = world, testers
        self._stations: dict[str, str] = {}
        self.reach, self.now = Reach(), 0.0

    def note(self, agent: str, category: str, key: str) -> None:
        firsts = self.reach.testers if agent in self._testers else self.reach.cast
        firsts.setdefault((category, key), self.now)
        if agent in self._testers:
            self.reach.richest = max(self.reach.richest, self._world.agents[agent].gold)

    def read(self, change: c.Change) -> None:
        world, reach = self._world, self.reach
        match change:
            case c.FactMade():
                reach.facts[change.predicate] += 1
            case c.Placed(agent, room):
                self.note(agent, "rooms", world.index.room_keys[room])
                for item in world.items_in(room):
                    self.note(agent, "items", item.sort)
            case c.ItemMoved(id, place) if place and id in world.items:
                near = [place] if place in world.agents else world.occupants.get(place, ())
                for agent in near:
                    self.note(agent, "items", world.items[id].sort)
            case c.RankSet(agent, rank) if agent in self._testers:
                faction = world.agents[agent].faction
                reach.ranks[faction] = max(reach.ranks[faction], rank)
            case c.QuestOffered(_, offer) if world.agents[offer.giver].leader:
                self.note(offer.receiver, "quests", offer.kind)
            case c.QuestClosed(quest, "completed"):
                if (offer := world.quests[quest].offer).receiver in self._testers:
                    reach.completed.add(world.personal.label(offer.kind))
            case c.MatchOpened(match):
                self._stations[match.id] = match.station
            case c.MatchJoined(id, agent) if agent in self._testers:
                reach.opened.add(self._stations[id])
            case c.MatchEnded(id):
                for result in change.results:
                    self.note(result.agent, "stations", self._stations[id])
