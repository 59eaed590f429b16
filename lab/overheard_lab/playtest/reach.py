"""What the testers reached, and what only the cast did, as the stored log has it."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from overheard_lab.playtest.hard_stages import Fates, stage_fates
from overheard_lab.playtest.laws import LawCounts
from overheard_server.history.narration import in_full
from overheard_server.history.replay import replays
from overheard_server.world import changes as c
from overheard_server.world.records import Offer, goal_ids
from overheard_server.world.stages import words_of
from overheard_server.world.state import World


class SeenOffer(NamedTuple):
    """`giver` is a name. `sorts` are those of the items in its reason and its goals."""

    giver: str
    kind: str
    sorts: set[str]
    to_tester: bool
    time: float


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
    offers: list[SeenOffer] = field(default_factory=list)
    # Kinds of stage that any offer had, and branches that were taken, with and without their kind.
    planned: set[str] = field(default_factory=set)
    branches: set[str] = field(default_factory=set)
    fates: Fates = field(default_factory=Counter)
    laws: LawCounts = field(default_factory=LawCounts)


def read_reach(folder: Path, testers: Collection[str], idlers: Collection[str] = ()) -> Reach:
    """What became of the stages of `idlers` is left out of `fates`."""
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
                if logged.cause != "invent":
                    reach.laws.note(world, change.fact)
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
            case c.QuestOffered(_, offer) if offer.giver not in testers:
                kind, is_tested = world.personal.label(offer.kind), offer.receiver in testers
                if world.agents[offer.giver].leader or offer.stages:
                    note(offer.receiver, "quests", kind)
                    giver, sorts = world.name(offer.giver), _sorts_in(world, offer)
                    reach.offers.append(SeenOffer(giver, kind, sorts, is_tested, world.time))
            case c.StageOpened(quest, position):
                offer = world.quests[quest].offer
                kind = words_of(world.personal, offer.stages[position]).kind
                note(offer.receiver, "stages", kind)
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
    _note_stages(reach, world)
    earnest = (quest for quest in world.quests.values() if quest.offer.receiver not in idlers)
    reach.fates = stage_fates(world, earnest)
    return reach


def _sorts_in(world: World, offer: Offer) -> set[str]:
    goals = [offer.goal, *(branch.goal for stage in offer.stages for branch in stage.branches)]
    named: list[object] = [id for goal in goals for id in goal_ids(goal)]
    if offer.reason:
        named.append(in_full(world, world.knowledge.by_id[offer.reason])["terms"].get("item"))
    return {world.items[id].sort for id in named if isinstance(id, str) and id in world.items}


def _note_stages(reach: Reach, world: World) -> None:
    for quest in world.quests.values():
        plan = [words_of(world.personal, stage) for stage in quest.offer.stages]
        reach.planned.update(stage.kind for stage in plan)
        for visit in quest.path:
            if visit.branch is not None:
                stage = plan[visit.stage]
                name = stage.branches[visit.branch].name
                reach.branches.update([name, f"{stage.kind}.{name}"])
