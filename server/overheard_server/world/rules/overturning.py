"""Taking back an arrest, in a world with `lies`.

Only the officer who made it can. Anybody else may have heard of an arrest that never was, and
would learn so by trying.
"""

from overheard_client.protocol.actions import Overturn
from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world.evidence import accused_by
from overheard_server.world.records import ArrestRecord
from overheard_server.world.rulebook import rule
from overheard_server.world.rules import telling
from overheard_server.world.rules.transfers import move_item
from overheard_server.world.turn import Turn


@rule(Overturn)
def overturn(turn: Turn, action: Overturn) -> None:
    world, me = turn.world, turn.me
    turn.need_power("arrest", "Only an officer can overturn an arrest.")
    arrest = me.arrests.get(action.arrest)
    if arrest is None:
        raise Refused("unknown_arrest", "You made no such arrest, or it is overturned already.")
    target = world.agents[arrest.target]
    if target.id in accused_by(world, me.id, turn.known_fact(arrest.cited)):
        raise Refused("still_believed", f"You still believe that {world.name(target.id)} did it.")
    telling.share(turn, me.id, [target.id], arrest.cited)
    # The two may be far apart, and neither learns where the other is.
    turn.record("Overturn", [me.id, target.id], agent=me.id, target=target.id, fact=arrest.cited)
    restored = max(min(target.rank + arrest.ranks, turn.rules.top_rank - 1), target.rank)
    turn.add(c.Overturned(me.id, action.arrest), c.RankSet(target.id, restored))
    if target.cooldowns.get("held", 0) == arrest.held_until > turn.now:
        turn.add(c.CooldownSet(target.id, "held", turn.now))
    _return_goods(turn, arrest)


def _return_goods(turn: Turn, arrest: ArrestRecord) -> None:
    """Those that the officer's faction still has."""
    world = turn.world
    for id, stolen_from in arrest.goods:
        item = world.items[id]
        holder = world.agents.get(item.place or "")
        if holder and holder.faction == turn.me.faction and not turn.is_locked(item):
            move_item(turn, item, arrest.target)
            if stolen_from:
                turn.add(c.ItemMoved(id, arrest.target, stolen_from))
