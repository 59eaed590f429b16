"""Checking the goal of a quest on offer, and fixing it as it will be judged."""

from collections.abc import Mapping

from overheard_client.protocol import limits
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.stages import name_in
from overheard_client.words import Message
from overheard_server.world import size_limits
from overheard_server.world.rules.questions import check_pattern
from overheard_server.world.turn import Turn


def pace_goals(turn: Turn, size: int) -> None:
    if size > limits.QUESTION_BYTES and not turn.me.leader:
        turn.cool_down("long_goal", size / size_limits.GOAL_BYTES_PER_SECOND)


def fixed_goal(turn: Turn, goal: Goal, receiver: str, cited: list[str]) -> Goal:
    pace_goals(turn, size_limits.need_small(goal, limits.GOAL_BYTES, "goal"))
    return checked_goal(turn, goal, receiver, cited, {})


def checked_goal(
    turn: Turn, goal: Goal, receiver: str, cited: list[str], found: Mapping[str, str]
) -> Goal:
    """A deed's patterns are tied to the receiver and to now. `found` has each name's kind."""
    by_item, patterns = goal["proof"] == "item", goal.get("patterns", [])
    if by_item != ("item" in goal) or by_item == bool(patterns):
        raise Refused("bad_request", Message("refusal-goal-form"))
    if by_item and found.get(name_in(goal["item"]) or "") != "item":
        turn.heard_of(goal["item"], "item")
    for pattern in patterns:
        check_pattern(turn, pattern, cited, found)
    if goal["proof"] != "deed":
        return goal
    own: list[Pattern] = [
        {
            **pattern,
            "terms": {**pattern.get("terms", {}), "agent": receiver},
            "since": max(turn.now, pattern.get("since", 0)),
        }
        for pattern in patterns
    ]
    return {"proof": "deed", "patterns": own}
