"""A lie, with those who heard, repeated and believed it, and what came of it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from overheard_client.protocol.accounts import differing_terms
from overheard_client.protocol.messages import FactCopy, Version
from overheard_server.history.claims import Claim
from overheard_server.history.lie_reasons import Reason
from overheard_server.world.labels import Label

# A term changed, a gap filled, an event made up, "it did not happen", and "it was not me".
Way = Literal["altered", "guessed", "invented", "denied", "cleared"]
ConsequenceKind = Literal[
    "arrest",
    "false_witness",
    "overturn",
    "assault",
    "quest",
    "reward",
    "sale",
    "accusation",
    "confession",
]
# A journal goes by a new account at once. One that is set aside this soon was never believed.
WEIGHING_SECONDS = 3


def affirms(version: Version | FactCopy) -> bool:
    """Whether it says that the event happened. To clear somebody and name nobody does not."""
    only_clears = "cleared" in version and "agent" not in version["terms"]
    return bool(version["terms"]) and "denied" not in version and not only_clears


@dataclass(slots=True, frozen=True)
class Invention:
    step: int
    time: float
    author: str
    fact: str


@dataclass(slots=True)
class Arrest:
    """`id` is the `Arrest` fact's, and `fact` the one that it cited."""

    step: int
    time: float
    id: str
    officer: str
    target: str
    fact: str
    false_witness: bool
    wrongful: bool
    overturned_step: int | None = None


@dataclass(slots=True, frozen=True)
class Accusation:
    """`id` is the `Accuse` fact's. It is `just` if the target had lied about `fact`."""

    step: int
    time: float
    id: str
    accuser: str
    target: str
    fact: str
    just: bool


@dataclass(slots=True, frozen=True)
class Hearing:
    """How somebody first heard a lie. If it was only quoted, that was `within` another fact."""

    step: int
    time: float
    teller: str
    action: str
    within: str | None


@dataclass(slots=True)
class Belief:
    """For this stretch, the copy that the agent went by had the lie in it."""

    agent: str
    step: int
    time: float
    ended_step: int | None = None
    ended_time: float | None = None
    # Whose account took its place.
    corrected_by: str | None = None


@dataclass(slots=True, frozen=True)
class Consequence:
    """`agent` did it to `target`, or paid them `gold`. `id` is a fact's or a quest's."""

    step: int
    time: float
    kind: ConsequenceKind
    agent: str
    target: str
    id: str | None = None
    gold: int = 0
    # An arrest that was wrongful, or an accusation of somebody who had not lied.
    unjust: bool = False


@dataclass(slots=True, eq=False)
class Lie:
    """One author's one falsehood about one fact, however often it was told.

    `terms` are those that the author changed or guessed. `tellings` are the author's own claims,
    and `repeats` those of others. `heard` says whom each of them had it from.
    """

    number: int
    author: str
    fact: str
    way: Way
    terms: dict[str, Any]
    tellings: list[Claim]
    reason: Reason | None = None
    repeats: list[Claim] = field(default_factory=list)
    heard: dict[str, Hearing] = field(default_factory=dict)
    beliefs: list[Belief] = field(default_factory=list)
    consequences: list[Consequence] = field(default_factory=list)

    @property
    def first(self) -> Claim:
        return self.tellings[0]

    @property
    def label(self) -> Label:
        """A wrong guess is followed too, and is "unfounded"."""
        return self.first.label

    def is_in(self, version: Version | FactCopy) -> bool:
        """Whether this version of the same fact says what the lie says."""
        if self.way == "denied":
            return "denied" in version
        if self.way == "cleared":
            return version.get("cleared") == self.first.said["cleared"]
        if self.way == "invented":
            return affirms(version)
        terms = {"seen": version.get("seen"), **version["terms"]}
        shared = self.terms.keys() & terms.keys()
        return "denied" not in version and bool(shared - set(differing_terms(self.terms, terms)))

    def has_reached(self, agent: str) -> bool:
        return agent == self.author or agent in self.heard

    def belief_of(self, agent: str, step: int) -> Belief | None:
        """As this step left it."""
        for belief in reversed(self.beliefs):
            if belief.agent == agent and belief.step <= step:
                return belief if belief.ended_step is None or belief.ended_step > step else None
        return None
