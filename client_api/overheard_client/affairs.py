"""Conversations, trades and quests, with their ids resolved to objects."""

from dataclasses import dataclass

from overheard_client.facts import Fact
from overheard_client.memory import Memory
from overheard_client.protocol import messages as m
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.text import sentences
from overheard_client.things import Item, Person


@dataclass(frozen=True)
class Speech:
    """Words or a gesture."""

    speaker: Person
    text: str | None
    emote: str | None


@dataclass(frozen=True)
class Question:
    id: str
    asker: Person
    pattern: Pattern
    text: str
    answered: list[Person]
    passed: list[Person]


@dataclass(frozen=True)
class Conversation:
    """`others` are the members but for the agent. `traders` have proposed a trade to it."""

    id: str
    others: list[Person]
    officer: Person | None
    questions: list[Question]
    traders: list[Person]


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


class Quest:
    """The same Quest follows its status. `item` is what to bring, if that is the proof."""

    def __init__(self, memory: Memory, view: m.QuestView) -> None:
        self.id = view["id"]
        self.giver = memory.person(view["giver"])
        self.receiver = memory.person(view["receiver"])
        self.kind, self.title, self.text = view["kind"], view["title"], view["text"]
        self.goal: Goal = view["goal"]
        self.item = memory.item(self.goal["item"]) if "item" in self.goal else None
        self.gold, self.rank = view["reward"]["gold"], view["reward"]["rank"]
        self.reward_items = [memory.item(id) for id in view["reward"]["items"]]
        self.supplies = [memory.item(id) for id in view["supplies"]]
        self.reason: Fact | None = memory.facts.get(view["reason"] or "")
        self.leads = [memory.facts[id] for id in view["leads"]]
        self.offered = view["offered"]
        self.follow(memory, view)

    def follow(self, memory: Memory, view: m.QuestView) -> None:
        self.status = view["status"]
        self.end_reason = view["end_reason"]
        self.deadline = view["deadline"]
        self.proof: Fact | None = memory.facts.get(view["proof"] or "")

    @property
    def open(self) -> bool:
        return self.status in ("offered", "active")

    def __repr__(self) -> str:
        return f"<Quest {self.title} ({self.status})>"


def conversation(memory: Memory, me: str, view: m.ConversationView) -> Conversation:
    def people(ids: list[str]) -> list[Person]:
        return [memory.person(id) for id in ids]

    return Conversation(
        id=view["id"],
        others=people([id for id in view["members"] if id != me]),
        officer=memory.person(view["officer"]) if view["officer"] else None,
        questions=[
            Question(
                id=asked["id"],
                asker=memory.person(asked["asker"]),
                pattern=asked["pattern"],
                text=sentences.question(memory, asked["pattern"]),
                answered=people(asked["answered"]),
                passed=people(asked["passed"]),
            )
            for asked in view["questions"]
        ],
        traders=people([sender for sender, to in view["trade_invitations"] if to == me]),
    )


def trade(memory: Memory, view: m.TradeView) -> Trade:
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
