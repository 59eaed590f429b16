"""Picking up, dropping, giving, paying, showing and disposing."""

from collections.abc import Iterable

from overheard_client.protocol.actions import Dispose, Drop, Give, Pay, Pickup, Show
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.records import Agent, Item
from overheard_server.world.rulebook import rule
from overheard_server.world.rules.leaving import leave_conversation
from overheard_server.world.rules.pickup_delay import watch_pickup
from overheard_server.world.rules.transfers import make_pile, move_gold, move_item
from overheard_server.world.turn import Step, Turn


def record_handling(
    step: Step, predicate: str, witnesses: Iterable[str], agent: Agent, item: Item
) -> None:
    step.record(
        predicate, witnesses, agent=agent.id, item=item.id, room=agent.room, quantity=item.quantity
    )


def hand_over(step: Step, giver: Agent, target: str, item: Item, witnesses: Iterable[str]) -> None:
    move_item(step, item, target)
    step.record(
        "Gave", witnesses, agent=giver.id, target=target, item=item.id, room=giver.room, quantity=1
    )


def record_payment(
    step: Step, payer: Agent, target: str, gold: int, witnesses: Iterable[str]
) -> None:
    if gold:
        step.record("Pay", witnesses, agent=payer.id, target=target, room=payer.room, quantity=gold)


@rule(Pickup)
def pickup(turn: Turn, action: Pickup) -> None:
    me, item = turn.me, turn.floor_item(action.item)
    turn.need_freedom()
    watch_pickup(turn, item)
    leave_conversation(turn, me.id)
    record_handling(turn, "Pickup", turn.everyone(me.room), me, item)
    move_gold(turn, item.id, me.id, item.gold)
    move_item(turn, item, None if item.gold else me.id)


@rule(Drop)
def drop(turn: Turn, action: Drop) -> None:
    me = turn.me
    if action.gold is None:
        item = turn.own_item(str(action.item))
    else:
        turn.afford(action.gold)
        most = turn.rules.floor_piles
        if most and sum(bool(item.gold) for item in turn.world.items_in(me.room)) >= most:
            raise Refused("floor_full", Message("refusal-floor-full"))
        item = make_pile(turn, me.id, action.gold)
    record_handling(turn, "Drop", turn.everyone(me.room), me, item)
    move_item(turn, item, me.room)


@rule(Give)
def give(turn: Turn, action: Give) -> None:
    target, item = turn.partner(action.target), turn.own_item(action.item)
    hand_over(turn, turn.me, target.id, item, turn.everyone(turn.me.room))


@rule(Pay)
def pay(turn: Turn, action: Pay) -> None:
    me, target = turn.me, turn.partner(action.target)
    turn.afford(action.gold)
    move_gold(turn, me.id, target.id, action.gold)
    record_payment(turn, me, target.id, action.gold, [me.id, target.id])


@rule(Show)
def show(turn: Turn, action: Show) -> None:
    item = turn.own_item(action.item, even_if_locked=True)
    record_handling(turn, "ShowPossession", turn.conversation().members, turn.me, item)


@rule(Dispose)
def dispose(turn: Turn, action: Dispose) -> None:
    me = turn.me
    if "fence" not in me.powers:
        turn.need_power("incinerate", Message("refusal-cannot-dispose"))
    item = turn.own_item(action.item)
    record_handling(turn, "Dispose", turn.everyone(me.room), me, item)
    move_item(turn, item, None)
    if "fence" in me.powers:
        turn.add(c.GoldMinted(me.id, turn.world.sort_of(item).value, "fence"))
