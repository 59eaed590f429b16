"""Trades of items, gold and answers. Nothing moves until both agree, and then everything does."""

from dataclasses import replace

from overheard_client.protocol import actions as a
from overheard_client.protocol.matcher import filled
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.records import Sale, Side, Trade, VersionsOnOffer
from overheard_server.world.rulebook import rule
from overheard_server.world.rules import telling
from overheard_server.world.rules.goods import hand_over, record_handling, record_payment
from overheard_server.world.rules.questions import check_answer, note_sale, open_question
from overheard_server.world.rules.transfers import move_gold
from overheard_server.world.turn import Turn


def _current(turn: Turn) -> tuple[Trade, Side, Side]:
    trade = turn.trade_of(turn.me.id)
    if trade is None:
        raise Refused("no_trade", Message("refusal-no-trade"))
    return trade, *trade.sides_for(turn.me.id)


def _amend(turn: Turn, mine: Side) -> None:
    trade, _, theirs = _current(turn)
    sides = (replace(mine, ready=False), replace(theirs, ready=False))
    turn.add(c.TradeSet(Trade(trade.id, sides, trade.revision + 1)))


@rule(a.Trade)
def propose(turn: Turn, action: a.Trade) -> None:
    me, other = turn.me, turn.partner(action.target)
    talk = turn.conversation()
    if me.trade:
        raise Refused("already_trading", Message("refusal-already-trading"))
    # Whether the other is trading is not to be seen, so it cannot refuse a proposal. Opening
    # a trade withdraws both traders' own, so one that stands comes from somebody who is free.
    if (other.id, me.id) in talk.trade_invitations:
        traders = (me.id, other.id)
        invitations = tuple(pair for pair in talk.trade_invitations if pair[0] not in traders)
        turn.add(c.TradeSet(Trade(turn.new_id("d"), (Side(other.id), Side(me.id)))))
    else:
        others = (pair for pair in talk.trade_invitations if pair[0] != me.id)
        invitations = (*others, (me.id, other.id))
    turn.add(c.ConversationSet(replace(talk, trade_invitations=invitations)))


def _sale(turn: Turn, buyer: str, answer: a.Answer) -> Sale:
    question = open_question(turn, answer.question)
    if question.asker != buyer:
        raise Refused("unknown_question", Message("refusal-not-the-asker"))
    told, versions = telling.as_told(turn, answer.fact, answer)
    check_answer(turn, question, told)
    fills = tuple(filled(question.pattern, told))
    # Withholding a sighting's time would take its freshness away too.
    unknown = tuple(term for term in told.get("masked", ()) if term != "time" or "seen" not in told)
    hide = telling.hidden_terms(answer.hide)
    sale = Sale(question.id, answer.fact, hide, fills, unknown, answer.price)
    if not turn.rules.lies:
        return sale
    return replace(sale, versions=VersionsOnOffer(versions, answer.alter, answer.account))


@rule(a.TradeOffer)
def offer(turn: Turn, action: a.TradeOffer) -> None:
    me = turn.me
    _, mine, theirs = _current(turn)
    items = [turn.own_item(id, even_if_locked=True) for id in action.items]
    if action.gold > me.gold:
        turn.afford(action.gold)
    if len({answer.fact for answer in action.answers}) < len(action.answers):
        raise Refused("bad_request", Message("refusal-offered-twice"))
    sales = tuple(_sale(turn, theirs.agent, answer) for answer in action.answers)
    for item in items:
        if item.id not in mine.items:
            record_handling(turn, "ShowPossession", [me.id, theirs.agent], me, item)
    _amend(turn, replace(mine, items=tuple(action.items), gold=action.gold, answers=sales))


@rule(a.TradeRequest)
def request(turn: Turn, action: a.TradeRequest) -> None:
    _, mine, theirs = _current(turn)
    for item in action.items:
        turn.heard_of(item, "item")
    turn.add(c.Introduced([theirs.agent], list(action.items)))
    _amend(turn, replace(mine, wants_items=tuple(action.items), wants_gold=action.gold))


@rule(a.TradeReady)
def agree(turn: Turn, action: a.TradeReady) -> None:
    trade, mine, theirs = _current(turn)
    if action.ready and action.revision != trade.revision:
        raise Refused("trade_changed", Message("refusal-trade-changed"))
    if action.ready and theirs.gold < mine.price_of_answers and not action.accept_less:
        complaint = Message(
            "refusal-price-not-met", price=mine.price_of_answers, offered=theirs.gold
        )
        raise Refused("price_not_met", complaint)
    if action.ready and theirs.ready:
        turn.add(c.TradeEnded(trade.id))
        _deliver(turn, theirs, mine.agent)
        _deliver(turn, mine, theirs.agent)
    else:
        turn.add(c.TradeSet(replace(trade, sides=(replace(mine, ready=action.ready), theirs))))


def _deliver(turn: Turn, side: Side, buyer: str) -> None:
    seller, room = turn.world.agents[side.agent], turn.everyone(turn.me.room)
    for item in side.items:
        hand_over(turn, seller, buyer, turn.world.items[item], room)
    move_gold(turn, seller.id, buyer, side.gold)
    record_payment(turn, seller, buyer, side.gold, room)
    for sale in side.answers:
        if sale.versions:
            words = sale.versions.words
        else:
            words = telling.retold(turn.world, seller.id, sale.fact, sale.hide + sale.unknown)
        telling.tell(turn, seller.id, [buyer], words)
        note_sale(turn, seller.id, sale.question)


@rule(a.TradeCancel)
def cancel(turn: Turn, action: a.TradeCancel) -> None:
    turn.add(c.TradeEnded(_current(turn)[0].id))
