"""A fact, as one agent holds it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, Literal, Protocol, TypeVar

from overheard_client import fact_words
from overheard_client.protocol import messages
from overheard_client.protocol.accounts import contradictions, in_version, is_disputed, quotation
from overheard_client.protocol.law import Lawbook
from overheard_client.protocol.matcher import freshness
from overheard_client.protocol.messages import FactCopy, LawSpec
from overheard_client.protocol.patterns import Pattern
from overheard_client.things import Item, Person, Room

T = TypeVar("T")
_THINGS = frozenset(["agent", "item", "room"])


class Masked(Enum):
    """A term that the agent does not know. It is false, so `if fact.agent:` asks "do I know?"."""

    MASKED = "masked"

    def __bool__(self) -> Literal[False]:
        return False

    def __repr__(self) -> str:
        return "MASKED"

    __str__ = __repr__


MASKED = Masked.MASKED


class FactContext(fact_words.Vocabulary, Protocol):
    """What a fact needs of its holder's `Memory`."""

    holder: str
    facts: dict[str, "Fact"]

    @property
    def laws(self) -> Lawbook: ...
    def person(self, id: str) -> Person: ...


class _Term(Generic[T]):
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, fact: "Fact", owner: type) -> T | Literal[Masked.MASKED] | None:
        # As `Fact.__getitem__`, since bots read terms more often than they do anything else.
        if fact is None:
            return self
        name, copy = self._name, fact.copy
        value: Any = copy["terms"].get(name)
        if value is None:
            return MASKED if name in copy.get("masked", ()) else None
        memory = fact._memory
        kind = memory.predicates[fact.predicate]["terms"][name]
        if kind in _THINGS:
            value = memory.things[value]
        elif kind == "fact":
            value = memory.facts.get(value, MASKED)
        return value  # type: ignore[no-any-return]


class Fact:
    """Each term is an object, MASKED, or None where the event had no such term.

    The same Fact fills in as testimony arrives. `str(fact)` is a sentence, and `fact["name"]`
    reaches any term, an extension's too.
    """

    __slots__ = ("_crime", "_lawful", "_memory", "copy", "id", "learnt", "predicate")

    time = _Term[float]()
    agent = _Term[Person]()
    target = _Term[Person]()
    item = _Term[Item]()
    origin = _Term[Room]()
    room = _Term[Room]()
    quantity = _Term[int]()
    fact = _Term["Fact"]()
    quest = _Term[str]()
    question = _Term[Pattern]()

    def __init__(self, memory: FactContext, copy: FactCopy) -> None:
        self._memory = memory
        self.id = copy["id"]
        self.predicate = copy["predicate"]
        self.copy = copy
        # When its holder last added to it, or loaded it.
        self.learnt = 0.0
        # The last copies that were judged either way. A copy is replaced and never edited.
        self._crime: FactCopy | None = None
        self._lawful: FactCopy | None = None

    def __getitem__(self, term: str) -> Any:
        value: Any = self.copy["terms"].get(term)
        if value is None:
            return MASKED if term in self.copy.get("masked", ()) else None
        kind = self._memory.predicates[self.predicate]["terms"][term]
        if kind == "fact":
            return self._memory.facts.get(value, MASKED)
        return self._memory.things[value] if kind in _THINGS else value

    @property
    def masked(self) -> list[str]:
        return _without_said(self.copy.get("masked", []))

    @property
    def said(self) -> "Fact | None":
        """The `fact` that this one cites, in the version that was given then."""
        cited, quoted = self.fact, quotation(self.copy)
        if not (cited and quoted):
            return cited or None
        return Fact(self._memory, in_version(cited.copy, quoted[1]))

    @property
    def source(self) -> Person | None:
        """Who last added to this copy, or None if the agent saw it for itself."""
        return self._memory.person(self.copy["source"]) if "source" in self.copy else None

    @property
    def accounts(self) -> list["Account"]:
        """Each version that the agent was told, in a world with lies."""
        told = self.copy.get("accounts", ())
        return [Account(self, position, account) for position, account in enumerate(told)]

    @property
    def witnessed(self) -> list[str]:
        """The terms that the agent saw. Without lies, it keeps no list once it is told more."""
        copy = self.copy
        if "source" in copy or "accounts" in copy or "invented" in copy:
            return _without_said(copy.get("witnessed", []))
        return _without_said(list(copy["terms"]))

    @property
    def is_hearsay(self) -> bool:
        """Whether some of what the agent goes by rests on somebody's word."""
        if "witnessed" in self.copy:
            return len(self.copy["witnessed"]) < len(self.copy["terms"]) or "source" in self.copy
        return "source" in self.copy

    @property
    def is_disputed(self) -> bool:
        """Whether some account contradicts what the agent goes by."""
        return is_disputed(self.copy)

    @property
    def denied(self) -> bool:
        """Whether the agent goes by somebody's word that it did not happen."""
        return "denied" in self.copy

    @property
    def invented(self) -> bool:
        """Whether the agent made it up itself."""
        return "invented" in self.copy

    @property
    def cleared(self) -> Person | None:
        """Somebody who is said not to have done it."""
        return self._memory.person(self.copy["cleared"]) if "cleared" in self.copy else None

    def contradicts(self, other: "Fact") -> list[str]:
        """The terms on which two versions of one event differ. "event" is whether it happened."""
        terms = contradictions(self.copy, other.copy)
        return terms and _as_shown(terms)

    @property
    def when(self) -> float | None:
        """When it happened or, for a sighting, when it was last confirmed."""
        return freshness(self.copy)

    @property
    def laws(self) -> list[LawSpec]:
        """Those that it shows being broken, even by somebody unknown."""
        return self._memory.laws.broken(self.copy)

    @property
    def is_crime(self) -> bool:
        copy = self.copy
        if copy is not self._crime and copy is not self._lawful:
            is_crime = self._memory.laws.broken(copy)
            self._crime, self._lawful = (copy, None) if is_crime else (None, copy)
        return copy is self._crime

    @property
    def culprits(self) -> list[Person]:
        """Whom an officer who enforces one of its `laws` could arrest on this copy."""
        return [agent] if self.is_crime and (agent := self.agent) else []

    def clause(self, instead: Mapping[str, str], message: str | None = None) -> str:
        """The deed without its optional parts, and with the words in `instead` for some terms.

        With a `message`, that is filled in with all the terms, in place of the predicate's own.
        """
        return fact_words.bare_clause(self._memory, self.copy, instead, message)

    def __str__(self) -> str:
        return fact_words.sentence(self._memory, self.copy)

    def __repr__(self) -> str:
        return f"<Fact {self}>"


class Account(Fact):
    """A fact as one `source` told it, which may be false. Tell it, or believe it, like a fact."""

    __slots__ = ("of", "position", "quoted")

    def __init__(self, fact: Fact, position: int, account: messages.Account) -> None:
        super().__init__(fact._memory, in_version(fact.copy, account))
        # The agent's own copy of the event, and this account's place among its `accounts`.
        self.of, self.position = fact, position
        # Whether the source only repeated it, in telling of something else.
        self.quoted = "quoted" in account

    @property
    def is_doubt(self) -> bool:
        """Whether it is the holder's own doubt, and nobody's word."""
        return self.copy["source"] == self._memory.holder


@dataclass(frozen=True)
class Revision:
    """The agent goes by another version of a `fact` than it did `before`.

    `terms` are those that changed or were lost. "event" is whether it happened.
    """

    fact: Fact
    before: Fact
    terms: list[str]


def taken_back(before: FactCopy, after: FactCopy) -> list[str]:
    """What `before` said that `after` does not. To fill a gap takes nothing back."""
    terms = [term for term, it in before["terms"].items() if after["terms"].get(term, MASKED) != it]
    if before.get("cleared") not in (None, after.get("cleared")):
        terms.append("agent")
    if before.get("denied") != after.get("denied"):
        terms.append("event")
    return _as_shown(terms)


def _without_said(terms: list[str]) -> list[str]:
    """`said` goes wherever `fact` does, and is no term of its own to a reader."""
    return [term for term in terms if term != "said"] if "said" in terms else terms


def _as_shown(terms: list[str]) -> list[str]:
    return list(dict.fromkeys("fact" if term == "said" else term for term in terms))
