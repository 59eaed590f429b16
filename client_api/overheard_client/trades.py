"""A trade, with ids resolved to objects."""

from dataclasses import dataclass

from overheard_client.memory import Memory
from overheard_client.protocol import messages as m
from overheard_client.things import Item, Person


@dataclass(frozen=True)
class Side:
    agent: Person
    items: list[Item]
    gold: int
    answers: list[m.AnswerView]
    wants_items: list[Item]
    wants_gold: int
    ready: bool


@dataclass(frozen=True)
class Trade:
    id: str
    revision: int
    mine: Side
    theirs: Side


def read_trade(memory: Memory, view: m.TradeView) -> Trade:
    mine, theirs = (
        Side(
            agent=memory.person(side["agent"]),
            items=[memory.item(id) for id in side["items"]],
            gold=side["gold"],
            answers=side["answers"],
            wants_items=[memory.item(id) for id in side["wants_items"]],
            wants_gold=side["wants_gold"],
            ready=side["ready"],
        )
        for side in (view["mine"], view["theirs"])
    )
    return Trade(view["id"], view["revision"], mine, theirs)
