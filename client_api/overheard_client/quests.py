"""A quest and its stages, as its giver or its receiver sees them."""

from overheard_client.facts import Fact
from overheard_client.memory import Memory
from overheard_client.protocol import messages as m
from overheard_client.protocol.patterns import Goal
from overheard_client.protocol.stages import name_in
from overheard_client.things import Item


def _item_to_bring(memory: Memory, goal: Goal) -> Item | None:
    """A giver's plan may name an item that is still to be found."""
    return memory.item(goal["item"]) if "item" in goal and not name_in(goal["item"]) else None


class Branch:
    """One way to meet a stage. `ending` is "turn_in" or "walk_away" if it is the quest's last."""

    def __init__(self, memory: Memory, view: m.BranchView) -> None:
        self.name, self.task, self.means = view["name"], view["task"], view["means"]
        self.goal: Goal = view["goal"]
        self.item = _item_to_bring(memory, self.goal)
        self.gold, self.rank, self.ending = view["gold"], view["rank"], view["ending"]

    def __repr__(self) -> str:
        return f"<Branch {self.name}: {self.task}>"


class Stage:
    """One part of a quest. With several `branches` it is a choice, and `taken` is the one done."""

    def __init__(self, memory: Memory, view: m.StageView) -> None:
        self.kind, self.text, self.outcome = view["kind"], view["text"], view["outcome"]
        self.status, self.began = view["status"], view["began"]
        self.leads = [memory.facts[id] for id in view["leads"] if id in memory.facts]
        self.branches = [Branch(memory, branch) for branch in view["branches"]]
        self.taken = None if view["taken"] is None else self.branches[view["taken"]]
        self.fact: Fact | None = memory.facts.get(view["fact"] or "")

    @property
    def is_choice(self) -> bool:
        return len(self.branches) > 1

    @property
    def goals_to_turn_in(self) -> list[Goal]:
        """Of the branches that could still be taken, or the one that was."""
        branches = [self.taken] if self.taken else self.branches
        return [branch.goal for branch in branches if branch.ending == "turn_in"]

    def __repr__(self) -> str:
        return f"<Stage {self.kind} ({self.status})>"


class Quest:
    """Updated in place as it goes on. `item` is what to bring, if that is the proof.

    A quest with a single goal has no `stages`.
    """

    def __init__(self, memory: Memory, view: m.QuestView) -> None:
        self.id = view["id"]
        self.giver = memory.person(view["giver"])
        self.receiver = memory.person(view["receiver"])
        self.kind, self.title, self.text = view["kind"], view["title"], view["text"]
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
        self.goal: Goal = view["goal"]
        self.item = _item_to_bring(memory, self.goal)
        self.gold, self.rank = view["reward"]["gold"], view["reward"]["rank"]
        self.proof: Fact | None = memory.facts.get(view["proof"] or "")
        self.stages = [Stage(memory, stage) for stage in view.get("stages", ())]
        self.parting = view.get("parting")

    @property
    def open(self) -> bool:
        return self.status in ("offered", "active")

    @property
    def stage(self) -> Stage | None:
        """The stage that its receiver is at, if it has opened and not ended."""
        return self.stages[-1] if self.stages and self.stages[-1].status == "open" else None

    def __repr__(self) -> str:
        return f"<Quest {self.title} ({self.status})>"
