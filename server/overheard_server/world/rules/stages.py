"""Moving a quest from stage to stage. It goes by the receiver's copies, and by nothing else."""

from collections.abc import Iterator, Sequence
from itertools import islice

from overheard_client.protocol.limits import TWISTS_PER_QUEST
from overheard_client.protocol.matcher import matches, proves
from overheard_client.protocol.messages import FactCopy
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.stages import THE_FACT, with_names
from overheard_server.world import changes as c
from overheard_server.world import size_limits, stages
from overheard_server.world.records import Branch, Quest, Twist
from overheard_server.world.rulebook import timer_rule
from overheard_server.world.rules.quest_endings import call_off, close, return_escrow
from overheard_server.world.state import World
from overheard_server.world.turn import Step

# A stage that has just opened may be met by so much of the newest news.
_ENTRIES_SEARCHED = 400


def open_stage(step: Step, quest: Quest, position: int) -> None:
    waits = [twist.after for twist in quest.offer.stages[position].twists if twist.after]
    due = step.after(min(waits)) if waits else None
    step.add(c.StageOpened(quest.id, position), c.TimerSet(f"stage:{quest.id}", due))


def judge(step: Step, quest: Quest, gained: Sequence[FactCopy] | None) -> None:
    """End the open stage if one of these copies does that. With None, search what is held."""
    if stages.open_visit(quest) is None:
        return
    if met := next(_branches_met(step.world, quest, gained), None):
        _take(step, quest, *met)
        return
    for position, twist in _twists(quest):
        if cause := _cause(step.world, quest, twist, gained):
            _turn(step, quest, position, cause)
            return


def _branches_met(
    world: World, quest: Quest, gained: Sequence[FactCopy] | None
) -> Iterator[tuple[int, FactCopy | None]]:
    branches = quest.offer.stages[quest.path[-1].stage].branches
    for position, goal in enumerate(stages.goals_at(quest, -1)):
        # An item or news that ends the quest counts only when the receiver turns it in.
        if goal["proof"] != "deed" and branches[position].next is None:
            continue
        if _carries(world, quest, goal):
            yield position, None
        elif proof := _proof(world, quest, goal, gained):
            yield position, proof


@timer_rule("stage")
def run_out_of_time(step: Step, id: str) -> None:
    """Whoever is on the way back with the proof is left to arrive."""
    world, quest = step.world, step.world.quests[id]
    for goal in stages.goals_to_turn_in(quest).values():
        if _carries(world, quest, goal) or _proof(world, quest, goal, None):
            return
    if timed := [(twist.after, position) for position, twist in _twists(quest) if twist.after]:
        _turn(step, quest, min(timed)[1], None)


def _twists(quest: Quest) -> list[tuple[int, Twist]]:
    """A twist can lead back, so after enough of them only those that end the quest are left."""
    spent = sum(visit.twist is not None for visit in quest.path) >= TWISTS_PER_QUEST
    twists = quest.offer.stages[quest.path[-1].stage].twists
    return [(at, twist) for at, twist in enumerate(twists) if twist.next is None or not spent]


def _carries(world: World, quest: Quest, goal: Goal) -> bool:
    carried = world.contents.get(quest.offer.receiver, ()) if "item" in goal else ()
    return any(world.alike(goal["item"], item) for item in carried)


def _held(world: World, quest: Quest, patterns: list[Pattern]) -> Iterator[FactCopy]:
    """The receiver's copies that might match, the newest first."""
    knowledge, receiver = world.knowledge, quest.offer.receiver
    named = (knowledge.copy(receiver, it["fact"]) for it in patterns if "fact" in it)
    yield from filter(None, named)
    if general := [pattern for pattern in patterns if "fact" not in pattern]:
        wanted = {name for it in general for name in it.get("predicates") or world.predicates}
        most = min(_ENTRIES_SEARCHED, size_limits.affordable(general))
        for position in islice(reversed(range(len(knowledge.journal(receiver)))), most):
            entry = knowledge.entry(receiver, position)
            if entry and entry[0].predicate.name in wanted:
                yield entry[0].shown(entry[1])


def _proof(
    world: World, quest: Quest, goal: Goal, gained: Sequence[FactCopy] | None
) -> FactCopy | None:
    copies = _held(world, quest, goal.get("patterns", [])) if gained is None else gained
    for copy in copies:
        if proves(goal, copy, world) and (goal["proof"] == "news" or _is_own(world, quest, copy)):
            return copy
    return None


def _is_own(world: World, quest: Quest, deed: FactCopy) -> bool:
    """Done, or made up, since the stage opened. Nobody else's story makes a receiver's choice."""
    return "source" not in deed and world.knowledge.by_id[deed["id"]].step > quest.path[-1].step


def _cause(
    world: World, quest: Quest, twist: Twist, gained: Sequence[FactCopy] | None
) -> FactCopy | None:
    if twist.doubted:
        return _doubted(world, quest, twist.doubted, gained)
    if twist.when is None:
        return None
    pattern = with_names(twist.when, stages.names_found(quest))
    used = {visit.fact for visit in quest.path if visit.twist is not None}
    for copy in _held(world, quest, [pattern]) if gained is None else gained:
        if copy["id"] not in used and "denied" not in copy and matches(pattern, copy, world):
            return copy
    return None


def _doubted(
    world: World, quest: Quest, name: str, gained: Sequence[FactCopy] | None
) -> FactCopy | None:
    """The copy that gave this name, if it has stopped showing it."""
    visit = next(visit for visit in reversed(quest.path) if name in visit.found)
    if gained is not None and all(copy["id"] != visit.fact for copy in gained):
        return None
    copy = world.knowledge.copy(quest.offer.receiver, str(visit.fact))
    assert copy, "nothing is forgotten"
    shows = visit.found[name] in (copy["id"], *copy["terms"].values())
    return None if shows and "denied" not in copy else copy


def _end_stage(
    step: Step, quest: Quest, way: Branch | Twist, position: int, copy: FactCopy | None
) -> None:
    found = {}
    for name, term in way.finds.items():
        assert copy, "only a pattern finds a name"
        found[name] = copy["id"] if term == THE_FACT else str(copy["terms"][term])
    branch, twist = (position, None) if isinstance(way, Branch) else (None, position)
    step.add(c.StageEnded(quest.id, branch, twist, copy["id"] if copy else None, found))
    if way.next is None:
        step.add(c.TimerSet(f"stage:{quest.id}", None))
    else:
        open_stage(step, quest, way.next)


def _take(step: Step, quest: Quest, position: int, proof: FactCopy | None) -> None:
    branch = quest.offer.stages[quest.path[-1].stage].branches[position]
    _end_stage(step, quest, branch, position, proof)
    if branch.walks_away:
        close(step, quest, "completed", "walked_away")
        return_escrow(step, quest)


def _turn(step: Step, quest: Quest, position: int, cause: FactCopy | None) -> None:
    twist = quest.offer.stages[quest.path[-1].stage].twists[position]
    _end_stage(step, quest, twist, position, cause)
    if twist.next is None:
        call_off(step, quest, "overtaken")


def take_by_turning_in(
    step: Step, quest: Quest, position: int, told: FactCopy | None
) -> tuple[int, int]:
    """Take the last branch, unless its deed has done that. Returns the gold and rank due."""
    reward = stages.reward_due(quest)
    if visit := stages.open_visit(quest):
        branch = quest.offer.stages[visit.stage].branches[position]
        _end_stage(step, quest, branch, position, told)
        return branch.reward or reward
    return reward
