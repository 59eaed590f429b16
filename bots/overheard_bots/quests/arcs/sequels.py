"""Recognising, in a giver's news, what came of a choice in one of its own quests."""

from collections.abc import Iterator
from typing import NamedTuple

from overheard_bots.quests.giver import QuestGiver
from overheard_client import Branch, Fact, Pattern, Quest
from overheard_client.protocol.matcher import matches
from overheard_client.protocol.stages import name_in

# A quest that ends with its deed may be over a moment before the deed's time is up.
_SLACK = 1


class Choice(NamedTuple):
    quest: Quest
    kind: str
    branch: str


def choices_heard_of(giver: QuestGiver) -> dict[str, Choice]:
    """By the id of the fact that shows each. The giver is never sent how a quest went."""
    return {
        fact.id: Choice(quest, stage.kind, branch.name)
        for quest in reversed(giver.given())
        if quest.status == "completed"
        for stage in quest.stages
        if stage.is_choice
        for branch in stage.branches
        if (branch.ending == "walk_away") == (quest.end_reason == "walked_away")
        for fact in _showing(giver, quest, branch)
    }


def _showing(giver: QuestGiver, quest: Quest, branch: Branch) -> Iterator[Fact]:
    me, ended = giver.me, giver.kb.quest_ended.get(quest.id, quest.deadline)
    pattern: Pattern
    if branch.goal["proof"] == "deed":
        pattern = branch.goal["patterns"][0]
    elif branch.goal["proof"] == "item":
        terms = {"agent": quest.receiver.id, "target": me.id, "item": branch.goal["item"]}
        pattern = {"predicates": ["Gave"], "terms": {**terms}, "since": ended - _SLACK}
    else:
        return
    # A name that the receiver found could be anybody's.
    known = {term: it for term, it in pattern["terms"].items() if not name_in(it)}
    pattern = {"predicates": pattern["predicates"], "terms": known, "since": pattern["since"]}
    if branch.ending == "turn_in" and branch.goal["proof"] == "deed":
        # The giver was handed the very fact.
        if quest.proof and matches(pattern, quest.proof.copy, me.known_items):
            yield quest.proof
        return
    is_vague = not known.keys() - {"agent"}
    for fact in () if is_vague else me.facts.matching(pattern):
        if (fact.when or 0) <= ended + _SLACK:
            yield fact
