"""Moving a quest from stage to stage. It goes by the receiver's copies, and by nothing else."""

from collections.abc import Iterable, Sequence
from itertools import chain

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
    world, names = step.world, stages.names_found(quest)
    goals, twists = stages.judged_goals(quest), stages.twists_left(quest)
    causes = {at: with_names(it.when, names) for at, it in twists.items() if it.when is not None}
    if gained is None:
        gained = _held(world, quest, [*_patterns(goals.values()), *causes.values()])
    for position, goal in goals.items():
        proof = _proof(world, quest, goal, gained)
        if proof or _carries(world, quest, goal):
            _take(step, quest, position, proof)
            return
    for position, twist in twists.items():
        cause = _doubted(world, quest, twist.doubted) if twist.doubted else None
        if position in causes:
            cause = _cause(world, quest, causes[position], gained)
        if cause:
            _turn(step, quest, position, cause)
            return


@timer_rule("stage")
def run_out_of_time(step: Step, id: str) -> None:
    quest = step.world.quests[id]
    timed = [(it.after, position) for position, it in stages.twists_left(quest).items() if it.after]
    if not timed:
        return
    began, (after, position) = quest.path[-1].began, min(timed)
    if (due := round(began + after, 3)) > step.now:
        step.add(c.TimerSet(f"stage:{id}", due))
    elif _could_turn_in(step.world, quest):
        # Whoever is on the way back with the proof gets as long again.
        step.add(c.TimerSet(f"stage:{id}", step.after(step.now - began)))
    else:
        _turn(step, quest, position, None)


def _could_turn_in(world: World, quest: Quest) -> bool:
    goals = stages.goals_to_turn_in(quest).values()
    receiver, patterns = quest.offer.receiver, _patterns(goals)
    fitting = (
        it for it in _held(world, quest, patterns) if any(proves(g, it, world) for g in goals)
    )
    held = [copy for copy in fitting if not world.spent_proofs.has(receiver, copy["id"])]
    return any(_carries(world, quest, it) or _proof(world, quest, it, held) for it in goals)


def _patterns(goals: Iterable[Goal]) -> list[Pattern]:
    return [pattern for goal in goals for pattern in goal.get("patterns", ())]


def _carries(world: World, quest: Quest, goal: Goal) -> bool:
    carried = world.contents.get(quest.offer.receiver, ()) if "item" in goal else ()
    return any(world.alike(goal["item"], item) for item in carried)


def load_newest(world: World, receiver: str) -> None:
    """A stage is judged once its step stands, when it is too late to wait for old history."""
    newest = world.knowledge.newest(receiver, _ENTRIES_SEARCHED)
    list(world.knowledge.loaded_parts(receiver, newest))


def _held(world: World, quest: Quest, patterns: list[Pattern]) -> list[FactCopy]:
    """The receiver's copies that might match: those that are named, and then the newest first."""
    knowledge, receiver = world.knowledge, quest.offer.receiver
    named = (knowledge.copy(receiver, it["fact"]) for it in patterns if "fact" in it)
    copies = list(filter(None, named))
    if general := [pattern for pattern in patterns if "fact" not in pattern]:
        wanted = {name for it in general for name in it.get("predicates") or world.predicates}
        most = min(_ENTRIES_SEARCHED, size_limits.affordable(general))
        if not world.agents[quest.offer.giver].leader:
            # A player could write stages that all run through in one action, so each gets half.
            most >>= sum(visit.began == world.time for visit in quest.path[:-1])
        newest = knowledge.newest(receiver, most)
        for position in chain.from_iterable(knowledge.loaded_parts(receiver, newest)):
            entry = knowledge.entry(receiver, position)
            if entry and entry[0].predicate.name in wanted:
                copies.append(entry[0].shown(entry[1]))
    return copies


def _proof(world: World, quest: Quest, goal: Goal, copies: Iterable[FactCopy]) -> FactCopy | None:
    for copy in copies:
        if proves(goal, copy, world) and (goal["proof"] == "news" or _is_own(world, quest, copy)):
            return copy
    return None


def _is_own(world: World, quest: Quest, deed: FactCopy) -> bool:
    """Done, or made up, since the stage opened. Nobody else's story makes a receiver's choice."""
    return "source" not in deed and world.knowledge.by_id[deed["id"]].step > quest.path[-1].step


def _cause(
    world: World, quest: Quest, pattern: Pattern, copies: Iterable[FactCopy]
) -> FactCopy | None:
    """One fact brings one twist, or a twist that led back would come again at once."""
    used = {visit.fact for visit in quest.path if visit.twist is not None}
    for copy in copies:
        if copy["id"] not in used and "denied" not in copy and matches(pattern, copy, world):
            return copy
    return None


def _doubted(world: World, quest: Quest, name: str) -> FactCopy | None:
    """The copy that gave this name, if it has stopped showing it and brought no twist since."""
    found, term = stages.finding(quest, name)
    since = (visit for visit in quest.path if visit.step > found.step)
    if any(visit.twist is not None and visit.fact == found.fact for visit in since):
        return None
    copy = world.knowledge.copy(quest.offer.receiver, str(found.fact))
    assert copy, "nothing is forgotten"
    return copy if "denied" in copy or _value(copy, term) != found.found[name] else None


def _value(copy: FactCopy, term: str) -> str:
    return copy["id"] if term == THE_FACT else str(copy["terms"].get(term))


def _end_stage(
    step: Step, quest: Quest, way: Branch | Twist, position: int, copy: FactCopy | None
) -> None:
    found = {name: _value(copy, term) for name, term in way.finds.items()} if copy else {}
    branch, twist = (position, None) if isinstance(way, Branch) else (None, position)
    step.add(c.StageEnded(quest.id, branch, twist, copy["id"] if copy else None, found))
    if way.next is None:
        step.add(c.TimerSet(f"stage:{quest.id}", None))
    else:
        open_stage(step, quest, way.next)


def _take(step: Step, quest: Quest, position: int, proof: FactCopy | None) -> None:
    branch = stages.last_stage(quest).branches[position]
    _end_stage(step, quest, branch, position, proof)
    if branch.walks_away:
        close(step, quest, "completed", "walked_away")
        return_escrow(step, quest)


def _turn(step: Step, quest: Quest, position: int, cause: FactCopy | None) -> None:
    twist = stages.last_stage(quest).twists[position]
    _end_stage(step, quest, twist, position, cause)
    if twist.next is None:
        call_off(step, quest, "overtaken")


def take_by_turning_in(
    step: Step, quest: Quest, position: int, told: FactCopy | None
) -> tuple[int, int]:
    """Take the last branch, unless its deed has done that. Returns the gold and rank due."""
    reward = stages.reward_due(quest)
    if stages.open_visit(quest):
        branch = stages.last_stage(quest).branches[position]
        _end_stage(step, quest, branch, position, told)
        return branch.reward or reward
    return reward
