"""A script that waits at a spot would take each new item before anybody else could see it.

So once one has been snatched, the next ones there are set aside for a while, for whoever has a
leader's quest that needs one. An item then either lies long enough for a person to take it,
or is kept for one who was sent for it.
"""

from typing import cast

from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.records import Item, goal_ids
from overheard_server.world.rulebook import timer_rule
from overheard_server.world.stages import open_goals
from overheard_server.world.turn import Step, Turn

SNATCH_SECONDS = 10
ASIDE_SECONDS = 120


def set_aside(step: Step, item: str, spot: str) -> None:
    """Call it when the town puts an item in its spot."""
    if f"snatched:{spot}" in step.world.timers:
        step.add(c.TimerSet(f"aside:{item}", step.after(ASIDE_SECONDS)))


def watch_pickup(turn: Turn, item: Item) -> None:
    """Refuses an item that is set aside, and notes one that is snatched."""
    world, loan = turn.world, turn.rules.loan_seconds
    at_its_spot = item.spot and item.place == world.index.spots[item.spot][0]
    if not (loan and at_its_spot and item.sighting) or _needs_one(turn, item):
        return
    if (left := world.timers.get(f"aside:{item.id}", 0) - turn.now) > 0:
        message = Message("refusal-kept-for-quests")
        raise Refused("cooling_down", message, round(left, 3))
    landed = cast(float, world.knowledge.by_id[item.sighting].values[0])
    if landed and turn.now - landed < SNATCH_SECONDS:
        # Until after this one's loan has ended, and its successor has come.
        turn.add(c.TimerSet(f"snatched:{item.spot}", turn.after(loan + ASIDE_SECONDS)))


def _needs_one(turn: Turn, item: Item) -> bool:
    goals = (it for quest in turn.world.quests_from_leaders(turn.me) for it in open_goals(quest))
    return any(turn.world.alike(id, item.id) for goal in goals for id in goal_ids(goal))


@timer_rule("snatched")
def forget_snatch(step: Step, spot: str) -> None:
    """The timer is all the state that there is."""


@timer_rule("aside")
def release(step: Step, item: str) -> None:
    """The timer is all the state that there is."""
