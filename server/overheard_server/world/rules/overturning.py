"""Taking back an arrest, in a world with `lies`.

Only the officer who made it can. Anybody else may have heard of an arrest that never was, and
would learn so by trying.
"""

from dataclasses import replace

from overheard_client.protocol.actions import Overturn
from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world.evidence import accused_by
from overheard_server.world.records import ArrestRecord
from overheard_server.world.rulebook import rule
from overheard_server.world.rules.transfers import move_gold, move_item
from overheard_server.world.turn import Turn


@rule(Overturn)
def overturn(turn: Turn, action: Overturn) -> None:
    world, me = turn.world, turn.me
    turn.need_power("arrest", world.catalogue.text("law-cannot-overturn"))
    arrest = me.arrests.get(action.arrest)
    if arrest is None:
        raise Refused("unknown_arrest", world.catalogue.text("law-unknown-arrest"))
    target = world.agents[arrest.target]
    charge = turn.known_fact(arrest.cited)
    if "invented" not in charge and target.id in accused_by(world, me.id, charge):
        who = world.phrase(target.id)
        raise Refused("still_believed", world.catalogue.text("law-still-believed", who=who))
    said = turn.known_fact(action.arrest)["terms"]["said"]
    # The two may be far apart, and neither learns where the other is.
    pair = [me.id, target.id]
    turn.record("Overturn", pair, agent=me.id, target=target.id, fact=arrest.cited, said=said)
    turn.add(c.Overturned(me.id, action.arrest))
    if (restored := min(target.rank + arrest.ranks, turn.rules.top_rank - 1)) > target.rank:
        turn.add(c.RankSet(target.id, restored))
    if target.cooldowns.get("held", 0) == arrest.held_until > turn.now:
        turn.add(c.CooldownSet(target.id, "held", turn.now))
    _return_goods(turn, arrest)
    _return_fine(turn, arrest)


def _return_fine(turn: Turn, arrest: ArrestRecord) -> None:
    """As much of it as the officer has. Gold on offer in a trade is no safer than goods."""
    me, trade = turn.me, turn.trade_of(turn.me.id)
    gold = min(arrest.fine, me.gold)
    if trade and gold > me.gold - trade.sides_for(me.id)[0].gold:
        turn.add(c.TradeEnded(trade.id))
    move_gold(turn, me.id, arrest.target, gold)


def _return_goods(turn: Turn, arrest: ArrestRecord) -> None:
    """Those that the officer still carries. One that was sold or turned in has been paid for."""
    world = turn.world
    goods = [(world.items[id], owner) for id, owner in arrest.goods]
    carried = [(item, owner) for item, owner in goods if item.place == turn.me.id]
    if any(turn.is_locked(item) for item, _ in carried):
        turn.add(c.TradeEnded(str(turn.me.trade)))
    for item, owner in carried:
        # What was stolen goods is so again.
        move_item(turn, replace(item, stolen_from=item.stolen_from or owner), arrest.target)
