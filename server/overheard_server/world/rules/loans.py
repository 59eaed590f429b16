"""The town's items are only lent, so that nobody can keep them from everybody else.

One that has been away from its spot for `loan_seconds` is overdue. If the town can replace it,
whoever has it may keep it. Otherwise the town takes it back.
"""

from overheard_server.world import changes as c
from overheard_server.world.records import Agent, Item, goal_ids
from overheard_server.world.rulebook import timer_rule
from overheard_server.world.rules.pickup_delay import set_aside
from overheard_server.world.rules.quest_endings import call_off
from overheard_server.world.rules.transfers import move_item
from overheard_server.world.stages import planned_goals
from overheard_server.world.state import World
from overheard_server.world.turn import Step


def is_lent(world: World, item: Item) -> bool:
    """Whether it is part of the town's stock, and away from its spot."""
    home = world.index.spots[item.spot][0] if item.spot else None
    return home is not None and not item.keepsake and item.place not in (home, None)


@timer_rule("loan")
def overdue(step: Step, id: str) -> None:
    world, item = step.world, step.world.items[id]
    if item.place is None or not (item.keepsake or is_lent(world, item)):
        return
    keeper = _keeper(world, item)
    if keeper is None or not world.sort_of(item).restock_seconds:
        surplus: Item | None = item
    else:
        surplus = _surplus_keepsake(world, keeper, item)
    if keeper and surplus and (until := _needed_until(world, keeper, surplus)) > step.now:
        step.add(c.TimerSet(f"loan:{id}", until))
        return
    if surplus:
        _take_back(step, surplus, keeper)
    if surplus is not item and not item.keepsake:
        # Taking the other back may have called off the quest whose escrow held this one too.
        place = keeper.id if keeper and surplus and surplus.place == item.place else item.place
        step.add(
            c.ItemMoved(id, place, item.stolen_from, keepsake=True),
            c.TimerSet(f"restock:{item.spot}", step.now),
        )


def _keeper(world: World, item: Item) -> Agent | None:
    """Nobody, for an item on a floor."""
    quest = world.quests.get(str(item.place))
    return world.agents.get(quest.offer.giver if quest else str(item.place))


def _surplus_keepsake(world: World, keeper: Agent, item: Item) -> Item | None:
    """The least valuable, if this item would be one too many."""
    kept = [item, *(it for it in world.belongings(keeper) if it.keepsake and it is not item)]
    if len(kept) <= world.rules.keepsakes:
        return None
    return min(kept, key=lambda it: world.sort_of(it).value)


def _needed_until(world: World, keeper: Agent, item: Item) -> float:
    """The deadline of a leader's quest that names such an item, or 0."""
    for quest in world.quests_from_leaders(keeper):
        goals = (goal for goal in planned_goals(quest) if goal["proof"] != "news")
        if any(world.alike(id, item.id) for goal in goals for id in goal_ids(goal)):
            return quest.deadline
    return 0


def _take_back(step: Step, item: Item, keeper: Agent | None) -> None:
    """It goes to its spot if that is bare, and otherwise out of the world."""
    world, spot, place = step.world, str(item.spot), str(item.place)
    if keeper is None:
        step.record("ItemReclaimed", step.everyone(place), item=item.id, room=place)
    else:
        step.record("ItemReclaimed", [keeper.id], target=keeper.id, item=item.id)
        if place in world.quests:
            call_off(step, world.quests[place], "withdrawn")
        elif step.is_locked(item):
            step.add(c.TradeEnded(str(keeper.trade)))
    home = world.index.spots[spot][0]
    bare = all(world.items[id].place != home for id in world.stock[spot])
    move_item(step, item, home if bare and not item.keepsake else None, cleared=True)
    step.add(c.TimerSet(f"loan:{item.id}", None))
    if bare and not item.keepsake:
        set_aside(step, item.id, spot)
