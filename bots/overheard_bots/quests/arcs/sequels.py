"""Recognising, in a giver's news, what came of a choice in one of its own quests.

The giver is never sent how a quest went. It compares its news with the plan, and claims a choice
only where nothing else in the plan would explain the deed.
"""

from collections.abc import Iterator
from typing import NamedTuple

from overheard_bots.quests.giver import QuestGiver
from overheard_client import Branch, Fact, Pattern, Quest, Stage
from overheard_client.protocol.matcher import matches
from overheard_client.protocol.stages import name_in

# A quest that ends with its deed may be over a moment before the deed's time is up.
_SLACK = 1


class Choice(NamedTuple):
    """`kind` is None if several of the quest's choices have such a branch."""

    quest: Quest
    kind: str | None
    branch: str


def choices_heard_of(giver: QuestGiver) -> dict[str, Choice]:
    """By the id of the fact that shows each."""
    finished = (quest for quest in reversed(giver.given()) if quest.status == "completed")
    return {
        fact.id: choice
        for quest in finished
        for fact in _deeds(giver, quest)
        if (choice := _choice_shown(giver, quest, fact))
    }


def _pattern(giver: QuestGiver, quest: Quest, branch: Branch) -> Pattern | None:
    """The deed that would take the branch. A name that the receiver found could be anybody's."""
    goal = branch.goal
    if goal["proof"] == "deed":
        deed = goal["patterns"][0]
        known = {term: it for term, it in deed["terms"].items() if not name_in(it)}
        return {**deed, "terms": known, "involving": [], "none_of": {}}
    was_handed_in = quest.end_reason == "proved" and quest.proof is None
    if goal["proof"] != "item" or not (branch.ending and was_handed_in):
        return None
    ended = giver.kb.quest_ended.get(quest.id, quest.deadline)
    handover = {"agent": quest.receiver.id, "target": giver.me.id, "item": goal["item"]}
    known = {term: it for term, it in handover.items() if not name_in(it)}
    return {"predicates": ["Gave"], "terms": known, "since": ended - _SLACK}


def _deeds(giver: QuestGiver, quest: Quest) -> Iterator[Fact]:
    """Those that may have taken a branch."""
    ended = giver.kb.quest_ended.get(quest.id, quest.deadline)
    if quest.proof:
        yield quest.proof
    for stage in quest.stages:
        if not stage.is_choice or (quest.proof and _taken(giver, quest, stage, quest.proof)):
            continue
        for branch in stage.branches:
            pattern = _pattern(giver, quest, branch)
            is_reported = branch.ending == "turn_in" and branch.goal["proof"] == "deed"
            # With no more than its doer to go by, it could be any deed of theirs.
            if pattern and not is_reported and pattern["terms"].keys() - {"agent"}:
                told = giver.me.facts.matching(pattern)
                yield from (fact for fact in told if (fact.when or 0) <= ended + _SLACK)


def _taken(giver: QuestGiver, quest: Quest, stage: Stage, deed: Fact) -> Branch | None:
    """The first that it fits, as on the server. A quest that was turned in was not walked from."""
    for branch in stage.branches:
        pattern = _pattern(giver, quest, branch)
        if pattern and matches(pattern, deed.copy, giver.me.known_items):
            is_ruled_out = branch.ending == "walk_away" and quest.end_reason != "walked_away"
            return None if is_ruled_out else branch
    return None


def _choice_shown(giver: QuestGiver, quest: Quest, deed: Fact) -> Choice | None:
    fits = [(it, branch) for it in quest.stages if (branch := _taken(giver, quest, it, deed))]
    names, kinds = {branch.name for _, branch in fits}, {stage.kind for stage, _ in fits}
    if len(names) != 1 or not all(stage.is_choice for stage, _ in fits):
        return None
    return Choice(quest, kinds.pop() if len(kinds) == 1 else None, names.pop())
