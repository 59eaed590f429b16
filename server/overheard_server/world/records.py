"""What a world is made of. Names and free text are not here: see `personal.py`."""

from dataclasses import dataclass, field
from typing import Any

from overheard_client.protocol.messages import (
    EndReason,
    Outcome,
    QuestStatus,
    StageStatus,
    Version,
)
from overheard_client.protocol.patterns import Goal, Pattern, named_ids

# What a speaker said: each fact's id and version, with those that it embeds first.
Versions = list[tuple[str, Version]]


@dataclass(slots=True, frozen=True)
class ArrestRecord:
    """What it would take to undo an arrest. `goods` pairs each item with its rightful owner."""

    target: str
    cited: str
    ranks: int
    goods: list[tuple[str, str | None]]
    held_until: float
    charges: list[str]
    fine: int = 0


@dataclass(slots=True)
class Agent:
    """A character. While it is away, `room` is where it will come back."""

    id: str
    room: str
    faction: str | None = None
    leader: bool = False
    cast: int | None = None
    powers: list[str] = field(default_factory=list)
    rank: int = 0
    gold: int = 0
    present: bool = False
    asking: str | None = None
    conversation: str | None = None
    trade: str | None = None
    match: str | None = None
    cooldowns: dict[str, float] = field(default_factory=dict)
    # Until when each kind of harm fails against it, and its allowance of inventions is spent.
    # Nobody is sent these.
    respites: dict[str, float] = field(default_factory=dict)
    explored: dict[str, None] = field(default_factory=dict)
    open_quests: list[str] = field(default_factory=list)
    last_quests: list[str] = field(default_factory=list)
    # Its latest arrests that stand, by the id of each `Arrest`, in a world with lies.
    arrests: dict[str, ArrestRecord] = field(default_factory=dict)
    acts: int = 0
    replies: dict[str, dict[str, Any] | None] = field(default_factory=dict)


@dataclass(slots=True)
class Item:
    """`place` is a room, an agent or a quest's escrow, and None once the item is gone."""

    id: str
    sort: str
    spot: str | None = None
    place: str | None = None
    gold: int = 0
    stolen_from: str | None = None
    sighting: str | None = None
    # It has been replaced, and is not counted among its spot's copies.
    keepsake: bool = False

    @property
    def quantity(self) -> int:
        return self.gold or 1


@dataclass(slots=True, frozen=True)
class Question:
    """`sold` are those who sold an answer, which only they and the asker may know."""

    id: str
    asker: str
    pattern: Pattern
    heard_by: tuple[str, ...]
    answered: tuple[str, ...] = ()
    passed: tuple[str, ...] = ()
    sold: tuple[str, ...] = ()


@dataclass(slots=True, frozen=True)
class Conversation:
    """`facts` are what somebody who walks in can see for themselves."""

    id: str
    room: str
    members: tuple[str, ...]
    facts: tuple[str, ...]
    officer: str | None = None
    questions: tuple[Question, ...] = ()
    trade_invitations: tuple[tuple[str, str], ...] = ()


@dataclass(slots=True, frozen=True)
class VersionsOnOffer:
    """`alter` and `account` are how the seller came by the `words`, and are shown only to it."""

    words: Versions
    alter: dict[str, Any]
    account: int | None


@dataclass(slots=True, frozen=True)
class Sale:
    """`unknown` are the terms that the seller lacked at the offer, which are not for sale.

    In a world with lies, `versions` are the words that were on offer.
    """

    question: str
    fact: str
    hide: tuple[str, ...]
    fills: tuple[str, ...]
    unknown: tuple[str, ...] = ()
    price: int = 0
    versions: VersionsOnOffer | None = None


@dataclass(slots=True, frozen=True)
class Side:
    agent: str
    items: tuple[str, ...] = ()
    gold: int = 0
    answers: tuple[Sale, ...] = ()
    wants_items: tuple[str, ...] = ()
    wants_gold: int = 0
    ready: bool = False

    @property
    def price_of_answers(self) -> int:
        return sum(sale.price for sale in self.answers)


@dataclass(slots=True, frozen=True)
class Trade:
    id: str
    sides: tuple[Side, Side]
    revision: int = 0

    def sides_for(self, agent: str) -> tuple[Side, Side]:
        """The agent's own side, then the other."""
        first, second = self.sides
        return (first, second) if first.agent == agent else (second, first)


@dataclass(slots=True, frozen=True)
class Branch:
    """`finds` maps a name's number to a term. `reward` replaces the quest's gold and rank."""

    goal: Goal
    finds: dict[str, str]
    next: int | None
    reward: tuple[int, int] | None
    walks_away: bool
    fresh: bool = False


@dataclass(slots=True, frozen=True)
class Twist:
    when: Pattern | None
    after: float | None
    doubted: str | None
    finds: dict[str, str]
    next: int | None


@dataclass(slots=True, frozen=True)
class Stage:
    """`words` is the id of a text. `stages.words_of` reads it."""

    words: str
    leads: tuple[str, ...]
    branches: tuple[Branch, ...]
    twists: tuple[Twist, ...]


@dataclass(slots=True, frozen=True)
class Visit:
    """One opening of a stage, at `step`. The `fact` that ended it gave the names in `found`."""

    stage: int
    step: int
    began: float
    ended: float | None = None
    branch: int | None = None
    twist: int | None = None
    fact: str | None = None
    found: dict[str, str] = field(default_factory=dict)

    @property
    def status(self) -> StageStatus:
        if self.branch is not None:
            return "met"
        if self.twist is not None:
            return "turned"
        return "open" if self.ended is None else "unfinished"


@dataclass(slots=True, frozen=True)
class Offer:
    """A quest's terms, fixed when it is offered. `title` and `text` are ids of texts.

    Read `kind` and `generator` through `Personal.label`, since they may refer to texts too. With
    `stages`, `goal` is that of the first one's first branch.
    """

    giver: str
    receiver: str
    kind: str
    generator: str
    title: str
    text: str
    goal: Goal
    reason: str | None
    leads: tuple[str, ...]
    supplies: tuple[str, ...]
    gold: int
    rank: int
    items: tuple[str, ...]
    seconds: float
    stages: tuple[Stage, ...] = ()


@dataclass(slots=True)
class Quest:
    """`gold` is what its escrow holds now. `parting` is the id of the text that withdrew it."""

    id: str
    offer: Offer
    step: int
    offered: float
    deadline: float
    status: QuestStatus = "offered"
    gold: int = 0
    end_reason: EndReason | None = None
    proof: str | None = None
    path: tuple[Visit, ...] = ()
    parting: str | None = None


@dataclass(slots=True)
class Match:
    """A minigame from its `start`, a game's state. `gold` is the stakes that it holds now.

    A race has not `began` until it has both players, nor an arcade game until its engine is loaded.
    A puzzle pays `wage` for its `par`, and an arcade game for a win. Only `invited`, if there is
    one, may join a race.
    """

    id: str
    station: str
    room: str
    level: str | None
    puzzle: str | None
    seed: int
    start: dict[str, Any]
    par: int | float | None
    wage: int
    stake: int
    players: list[str] = field(default_factory=list)
    opened: float = 0.0
    began: float | None = None
    gold: int = 0
    invited: str | None = None
    waits_for_key: bool = False

    @property
    def in_arcade(self) -> bool:
        return bool(self.start["game"] == "vgdl")


@dataclass(slots=True, frozen=True)
class Result:
    agent: str
    outcome: Outcome
    score: int | float
    percent: int | None
    gold: int


def goal_ids(goal: Goal) -> list[str]:
    named = [id for pattern in goal.get("patterns", ()) for id in named_ids(pattern)]
    return [goal["item"]] if "item" in goal else named
