"""Trades and quests, by lists."""

from collections.abc import Callable

from overheard_client import Agent, Item, Person, Quest
from overheard_client.controls.picks import (
    Action,
    Flow,
    Literally,
    Pick,
    Verb,
    Word,
    amounts,
    bare,
    partners,
    simple,
)
from overheard_client.controls.talk_verbs import an_answer, answerable, wording
from overheard_client.protocol.limits import LIST_LENGTH

_DONE, _MONEY, _ANSWER = map(Word, ("no-more", "money", "an-answer"))


def _trade_offer(me: Agent) -> Flow[Action]:
    assert me.trade
    offer: Action = {"type": "trade_offer", "items": [], "gold": 0, "answers": []}
    questions = [it for it in answerable(me) if it.asker == me.trade.theirs.agent]
    while len(offer["items"]) < LIST_LENGTH:
        ways = {_DONE: True, _MONEY: me.gold and not offer["gold"], _ANSWER: questions}
        items = [it for it in me.inventory if it not in offer["items"]]
        picked = yield Pick("offer", [*(it for it, is_open in ways.items() if is_open), *items])
        if picked == _DONE:
            break
        if picked == _MONEY:
            offer["gold"] = yield Pick("amount", amounts(me, me.gold))
        elif picked == _ANSWER:
            answer = yield from an_answer(me, questions)
            offer["answers"].append({**answer, "price": (yield Pick("price", [0, *amounts(me)]))})
            questions.remove(answer["question"])
        else:
            offer["items"].append(picked)
    return offer


def _trade_request(me: Agent) -> Flow[Action]:
    others = [it for it in me.heard_of(Item) if it not in me.inventory and it.sort != "gold"]
    picked = yield Pick("request", [_MONEY, *others])
    if picked == _MONEY:
        return {"type": "trade_request", "gold": (yield Pick("amount", amounts(me)))}
    return {"type": "trade_request", "items": [picked]}


def _trade_ready(me: Agent) -> Flow[Action]:
    """It agrees to the trade as it stood when the list was made, and to no later one."""
    assert me.trade
    revision, is_ready = me.trade.revision, me.trade.mine.ready
    yield Pick("trade", [Word("unagree" if is_ready else "agree")])
    return {"type": "trade_ready", "revision": revision, "ready": not is_ready}


def _offer_quest(me: Agent) -> Flow[Action]:
    target = yield Pick("target", partners(me))
    items = [it for it in me.heard_of(Item) if it.sort != "gold"]
    wanted = yield Pick("errand", [*items, *(it for it in me.heard_of(Person) if it != target)])
    if isinstance(wanted, Item):
        title = me.catalogue.text("choice-quest-item", item=wanted.mention)
        goal: Action = {"proof": "item", "item": wanted}
    else:
        title = me.catalogue.text("choice-quest-news", person=wanted.mention)
        goal = {"proof": "news", "patterns": [{"involving": [wanted], "since": int(me.now)}]}
    reward = {"gold": (yield Pick("reward", [0, *amounts(me, me.gold)]))}
    return {"type": "offer_quest", "target": target, "title": title, "goal": goal, "reward": reward}


def _received(status: str) -> Callable[[Agent], list[Quest]]:
    return lambda me: [it for it in me.open_quests if it.receiver == me and it.status == status]


def _acceptable(me: Agent) -> list[Quest]:
    return [it for it in _received("offered")(me) if it.giver in me.room.people]


def _proofs(me: Agent, quest: Quest) -> list[object]:
    branches = quest.stages[-1].branches if quest.stages else [None]
    return list(dict.fromkeys(filter(None, (me.proof_for(quest, it) for it in branches))))


def _provable(me: Agent) -> list[Quest]:
    quests = _received("active")(me) if me.conversation else []
    return [it for it in quests if me.talking_to(it.giver) and _proofs(me, it)]


def _turn_in(me: Agent) -> Flow[Action]:
    quest = yield Pick("quest", _provable(me))
    proof = yield Pick("proof", _proofs(me, quest))
    given = {"item": proof} if isinstance(proof, Item) else (yield from wording(me, proof))
    return {"type": "turn_in", "quest": quest, **given}


def _juniors(me: Agent) -> list[Person]:
    return [it for it in me.room.people if it.faction == me.faction] if me.leader else []


def _promote(me: Agent) -> Flow[Action]:
    target = yield Pick("target", _juniors(me))
    ranks = yield Pick("ranks", [Literally(it) for it in (1, 5, 10)])
    return {"type": "promote", "target": target, "ranks": ranks.value}


DEAL_VERBS = [
    simple("trade", "target", lambda me: [] if me.trade else partners(me)),
    Verb("trade_offer", lambda me: me.trade, _trade_offer),
    Verb("trade_request", lambda me: me.trade, _trade_request),
    Verb("trade_ready", lambda me: me.trade, _trade_ready, is_flat=True),
    bare("trade_cancel", lambda me: me.trade),
    simple("accept_quest", "quest", _acceptable),
    simple("decline_quest", "quest", _received("offered")),
    Verb("turn_in", _provable, _turn_in, is_flat=True),
    simple("abandon_quest", "quest", _received("active")),
    Verb("offer_quest", partners, _offer_quest),
    simple("withdraw_quest", "quest", lambda me: [it for it in me.open_quests if it.giver == me]),
    Verb("promote", _juniors, _promote),
]
