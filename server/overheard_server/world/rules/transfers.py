"""Moving items and gold, and the restocking and stipends that make up for what is taken."""

from typing import cast

from overheard_scenarios.model import GOLD
from overheard_server.world import changes as c
from overheard_server.world.records import Item
from overheard_server.world.rulebook import timer_rule
from overheard_server.world.rules.pickup_delay import set_aside
from overheard_server.world.turn import Step

# An item that has lain at its spot this long has been given back, and a new loan of it starts anew.
_RETURNED_SECONDS = 30


def move_item(
    step: Step, item: Item, place: str | None, *, theft: bool = False, cleared: bool = False
) -> None:
    """An item counts as stolen until it is back with whoever first lost it, or is `cleared`."""
    owner = item.stolen_from or (item.place if theft else None)
    step.add(c.ItemMoved(item.id, place, None if cleared or owner == place else owner))
    if place in step.world.occupants:
        step.record(
            "LocatedIn", step.everyone(place), item=item.id, room=place, quantity=item.quantity
        )
    if item.spot and (place is None or item.place == step.world.index.spots[item.spot][0]):
        _set_unless_running(step, f"restock:{item.spot}", step.world.sort_of(item).restock_seconds)
    if item.spot:
        _time_loan(step, item, step.world.index.spots[item.spot][0], place)


def _time_loan(step: Step, item: Item, home: str, place: str | None) -> None:
    """The clock runs from when the item left its spot, through whatever hands it passes."""
    timer, seconds = f"loan:{item.id}", step.rules.loan_seconds
    with_owner = place == home and home in step.world.agents and not item.keepsake
    if place is None or with_owner:
        if timer in step.world.timers:
            step.add(c.TimerSet(timer, None))
    elif seconds and _was_given_back(step, item, home):
        step.add(c.TimerSet(timer, step.after(seconds)))
    elif place != home or item.keepsake:
        _set_unless_running(step, timer, seconds)


def _was_given_back(step: Step, item: Item, home: str) -> bool:
    if item.place != home or item.keepsake:
        return False
    if item.sighting is None:
        return True
    landed = cast(float, step.world.knowledge.by_id[item.sighting].values[0])
    return step.now - landed >= _RETURNED_SECONDS


def make_item(step: Step, sort: str, place: str, spot: str | None = None) -> str:
    item = Item(step.new_id("i"), sort, spot)
    step.add(c.ItemMade(item.id, sort, spot))
    move_item(step, item, place)
    return item.id


def make_pile(step: Step, owner: str, gold: int) -> Item:
    pile = Item(step.new_id("i"), GOLD, gold=gold)
    step.add(c.ItemMade(pile.id, GOLD, None))
    move_gold(step, owner, pile.id, gold)
    return pile


def move_gold(step: Step, source: str, target: str, gold: int) -> None:
    if gold:
        step.add(c.GoldMoved(source, target, gold))
        if source in step.world.agents and step.world.agents[source].leader:
            _set_unless_running(step, f"stipend:{source}", step.rules.stipend_seconds)
        if target in step.world.agents:
            _limit_pooling(step, source, target, gold)


def _limit_pooling(step: Step, source: str, target: str, gold: int) -> None:
    """Characters cost nothing to make, so their purses must not add up to a fortune.

    The payer cannot see what the payee holds, so the payment goes through and the surplus goes.
    """
    world, most = step.world, step.rules.pooled_purses * step.rules.starting_gold
    held = world.starting_gold.get(target, 0) + world.starting_gold_in(source, gold)
    # Never more than has just come in, which no trade can have locked.
    if most and (surplus := min(held - most, gold)) > 0:
        step.add(c.GoldMinted(target, -surplus, "pooled", starting=True))
        step.record("GoldReclaimed", [target], target=target, quantity=surplus)


def _set_unless_running(step: Step, timer: str, seconds: float) -> None:
    if seconds and timer not in step.world.timers:
        step.add(c.TimerSet(timer, step.after(seconds)))


@timer_rule("restock")
def restock(step: Step, spot: str) -> None:
    world = step.world
    place, sort = world.index.spots[spot]
    alive = [world.items[id] for id in world.stock[spot]]
    if len(alive) < world.scenario.items[sort].copies and all(i.place != place for i in alive):
        set_aside(step, make_item(step, sort, place, spot), spot)


@timer_rule("stipend")
def stipend(step: Step, leader: str) -> None:
    if (short := step.rules.stipend - step.world.agents[leader].gold) > 0:
        step.add(c.GoldMinted(leader, short, "stipend"))
