"""A quest, as its giver or its receiver sees it."""

from overheard_client.facts import Fact
from overheard_client.memory import Memory
from overheard_client.protocol import messages as m
from overheard_client.protocol.patterns import Goal


class Quest:
    """Updated in place as its status changes. `item` is what to bring, if that is the proof."""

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
        self.update(memory, view)

    def update(self, memory: Memory, view: m.QuestView) -> None:
        self.status = view["status"]
        self.end_reason = view["end_reason"]
        self.deadline = view["deadline"]
        self.proof: Fact | None = memory.facts.get(view["proof"] or "")

    @property
    def open(self) -> bool:
        return self.status in ("offered", "active")

    def __repr__(self) -> str:
        return f"<Quest {self.title} ({self.status})>"
