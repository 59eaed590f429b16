"""The changes that the log stores.

They are a stored format: a class keeps its name, its fields and its meaning for good, and a new
field needs a default. Rules, an extension's too, change the world through these alone.
They have no slots, with which orjson would take four times as long to encode them.
"""

from dataclasses import dataclass
from typing import Any

from overheard_client.protocol.messages import (
    EndReason,
    MatchEnding,
    QuestStatus,
    TellingKind,
    Term,
    Version,
)
from overheard_server.world.records import (
    ArrestRecord,
    Conversation,
    Match,
    Offer,
    Result,
    Trade,
    Versions,
)


@dataclass
class Accepted:
    """An action was taken. `key` is a digest of its id, and `reply` what was added to `ok`."""

    agent: str
    key: str
    reply: dict[str, Any] | None


@dataclass
class AgentMade:
    agent: str
    room: str
    faction: str | None
    leader: bool
    cast: int | None
    powers: list[str]
    rank: int


@dataclass
class Placed:
    """The agent is now present in this room, however it came there."""

    agent: str
    room: str


@dataclass
class Departed:
    agent: str


@dataclass
class RankSet:
    agent: str
    rank: int


@dataclass
class CooldownSet:
    agent: str
    name: str
    until: float


@dataclass
class RespiteSet:
    agent: str
    name: str
    until: float


@dataclass
class Punished:
    agent: str
    fact: str


@dataclass
class GoldMinted:
    """Gold enters the world from a declared source, or leaves it if `amount` is negative.

    `starting` gold is a newcomer's purse, and is told apart from the rest wherever it goes.
    """

    agent: str
    amount: int
    source: str
    starting: bool = False


@dataclass
class GoldMoved:
    """Between agents, piles, and the escrows of quests and matches."""

    source: str
    target: str
    amount: int


@dataclass
class ItemMade:
    item: str
    sort: str
    spot: str | None


@dataclass
class ItemMoved:
    """With `keepsake`, the item leaves its spot's stock for good."""

    item: str
    place: str | None
    stolen_from: str | None
    keepsake: bool = False


@dataclass
class FactMade:
    """`witnesses` pairs each mask with the agents who hold the fact under it."""

    fact: str
    predicate: str
    values: list[Term]
    witnesses: list[tuple[int, list[str]]]


@dataclass
class Learned:
    """A copy reaches an agent, and is merged with any that it holds."""

    agent: str
    fact: str
    mask: int
    source: str | None
    seen: float | None


@dataclass
class Told:
    """What a speaker said, apart from what each listener `Learned` by it.

    `copies` has each fact with its mask and its `seen`, innermost first.
    """

    kind: TellingKind
    speaker: str
    listeners: list[str]
    copies: list[tuple[str, int, float | None]]


@dataclass
class Claimed:
    """In a world with lies, what a speaker said. Each listener keeps it as an account.

    With no `kind` it was part of another deed, and nobody is sent the words as a telling. Words
    that were only `mentioned` are sent and not kept, and then the `versions` have no terms.
    """

    kind: TellingKind | None
    speaker: str
    listeners: list[str]
    versions: Versions
    mentioned: Versions | None = None


@dataclass
class Invented:
    """A fact that never happened. Its author holds it under `mask`."""

    agent: str
    fact: str
    predicate: str
    values: list[Term]
    mask: int


@dataclass
class Believed:
    """A `doubt` becomes an account of the agent's own, and is believed in place of `account`."""

    agent: str
    fact: str
    account: int | None
    doubt: Version | None = None


@dataclass
class ArrestRecorded:
    """`arrest` is the id of the fact."""

    agent: str
    arrest: str
    record: ArrestRecord


@dataclass
class Overturned:
    agent: str
    arrest: str


@dataclass
class Introduced:
    """These agents have now heard of these people, items and rooms."""

    agents: list[str]
    ids: list[str]


@dataclass
class Invited:
    agent: str
    target: str | None


@dataclass
class ConversationSet:
    conversation: Conversation


@dataclass
class ConversationEnded:
    conversation: str


@dataclass
class Spoke:
    """`text` is the id of a text."""

    agent: str
    listeners: list[str]
    text: str | None
    emote: str | None


@dataclass
class TradeSet:
    trade: Trade


@dataclass
class TradeEnded:
    trade: str


@dataclass
class QuestOffered:
    quest: str
    offer: Offer
    deadline: float


@dataclass
class QuestAccepted:
    quest: str
    deadline: float


@dataclass
class StageOpened:
    quest: str
    stage: int


@dataclass
class StageEnded:
    """By the branch or the twist at that position. `fact` did it, and gave the names `found`."""

    quest: str
    branch: int | None
    twist: int | None
    fact: str | None
    found: dict[str, str]


@dataclass
class WithdrawalExplained:
    quest: str
    text: str


@dataclass
class QuestClosed:
    quest: str
    status: QuestStatus
    reason: EndReason
    proof: str | None


@dataclass
class MatchOpened:
    match: Match


@dataclass
class MatchJoined:
    """With `begins`, this is the last player, and the clock starts."""

    match: str
    agent: str
    begins: bool


@dataclass
class MatchBegan:
    """An arcade game's engine is ready."""

    match: str


@dataclass
class MatchEnded:
    """`times` are the moves', but in an arcade. One that was called off has no `results`.

    `automatic` has the positions in `moves` of those made for a player who was out of time. It is
    None in a log that did not record them. `cause` is as in a MatchView.
    """

    match: str
    ending: MatchEnding
    moves: list[str]
    times: list[float]
    results: list[Result]
    automatic: list[int] | None = None
    cause: str | None = None


@dataclass
class TimerSet:
    """`timer` is "kind:subject". A `due` of None clears it."""

    timer: str
    due: float | None


Change = (
    Accepted
    | AgentMade
    | Placed
    | Departed
    | RankSet
    | CooldownSet
    | RespiteSet
    | Punished
    | GoldMinted
    | GoldMoved
    | ItemMade
    | ItemMoved
    | FactMade
    | Learned
    | Told
    | Claimed
    | Invented
    | Believed
    | ArrestRecorded
    | Overturned
    | Introduced
    | Invited
    | ConversationSet
    | ConversationEnded
    | Spoke
    | TradeSet
    | TradeEnded
    | QuestOffered
    | QuestAccepted
    | StageOpened
    | StageEnded
    | WithdrawalExplained
    | QuestClosed
    | MatchOpened
    | MatchJoined
    | MatchBegan
    | MatchEnded
    | TimerSet
)
