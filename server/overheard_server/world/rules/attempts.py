"""What theft, assault and police work share.

Their outcome hangs on things that the agent cannot see, so it is never a refusal: the attempt
is accepted, fails where the whole room sees it, and costs its cooldown all the same.
"""

from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.records import Agent
from overheard_server.world.stages import ordered_goals
from overheard_server.world.turn import Turn


def spare_leader(turn: Turn, target: Agent) -> None:
    if target.leader:
        raise Refused(
            "protected", Message("refusal-protected", person=turn.world.phrase(target.id))
        )


def fail_openly(turn: Turn, predicate: str, target: Agent) -> None:
    me = turn.me
    turn.record(predicate, turn.everyone(me.room), agent=me.id, target=target.id, room=me.room)
    turn.reply["succeeded"] = False


def has_respite(turn: Turn, target: Agent) -> bool:
    """Whether the target suffered this lately. It keeps anybody from being kept from playing."""
    return target.respites.get(turn.cause, 0) > turn.now and not _is_ordered(turn, target)


def _is_ordered(turn: Turn, target: Agent) -> bool:
    """A leader's quest overrides respite, which a friend could otherwise keep up for ever."""
    quests = turn.world.quests_from_leaders(turn.me)
    goals = (goal for quest in quests for goal in ordered_goals(quest))
    return any(
        turn.cause.title() in pattern.get("predicates", ())
        and pattern["terms"].get("target") == target.id
        for goal in goals
        if goal["proof"] == "deed"
        for pattern in goal["patterns"]
    )


def succeed(turn: Turn, target: Agent, held: float = 0) -> None:
    """The respite runs from the end of the `held` seconds, so that holds cannot be chained."""
    until = turn.after(held + turn.rules.respite_seconds)
    turn.add(c.RespiteSet(target.id, turn.cause, until))
    turn.reply["succeeded"] = True
