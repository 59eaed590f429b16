"""What counts as a crime. The server judges arrests by it, and bots choose whom to chase.

A law is judged on a copy. A term that is masked can neither make a deed a crime nor excuse it.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from overheard_client.protocol.accounts import contradictions, is_denial, quotation, quoted_speaker
from overheard_client.protocol.messages import FactCopy, LawSpec

# As a law's deed: to give an account of a crime that the officer's own contradicts.
FALSE_WITNESS = "FalseWitness"
# As kinds of goods: whatever is illegal, and whatever was stolen.
CONTRABAND, STOLEN = "contraband", "stolen"
# The faction of somebody who has none.
NO_FACTION = "none"

Terms = Mapping[str, Any]


class Known(Protocol):
    """What a law needs to know of people and items. Anybody who has heard of one knows as much."""

    def faction_of(self, id: str) -> str | None:
        """None if the id is not a person's."""

    def kinds_of(self, id: str) -> list[str]:
        """An item's `kinds`."""


def kinds(sort: str, tags: Iterable[str], is_illegal: bool) -> list[str]:
    """The words by which a law can name an item."""
    own = [word for word in (sort, *tags) if word not in (CONTRABAND, STOLEN)]
    return [*own, CONTRABAND] if is_illegal else own


def hour_at(time: float, start_hour: float, seconds_per_hour: float) -> float:
    return (start_hour + time / seconds_per_hour) % 24


def is_within(hour: float, hours: Iterable[float]) -> bool:
    """From the first hour until the second, which may be on the next day."""
    first, last = hours
    return first <= hour < last if first < last else hour >= first or hour < last


class Lawbook:
    def __init__(
        self, laws: list[LawSpec], known: Known, start_hour: float, seconds_per_hour: float
    ) -> None:
        self.all, self._known, self._clock = laws, known, (start_hour, seconds_per_hour)
        # The laws about each predicate. No fact of any other can be a crime in itself.
        self.by_deed: dict[str, list[LawSpec]] = {}
        for law in laws:
            for deed in law["deeds"]:
                self.by_deed.setdefault(deed, []).append(law)
        self._against_lying = self.by_deed.pop(FALSE_WITNESS, [])

    def enforced_by(self, agent: str) -> list[LawSpec]:
        """Its faction's laws. With none, any police powers that it has serve every law."""
        faction = self._known.faction_of(agent)
        return [law for law in self.all if faction in law["enforced_by"]] or self.all

    def binding(self, agent: str, laws: Iterable[LawSpec]) -> list[LawSpec]:
        """Those of the laws from which it is not exempt."""
        faction = self._known.faction_of(agent)
        return [law for law in laws if faction not in law["exempt"]]

    def over(self, officer: str, suspect: str) -> list[LawSpec]:
        """The laws that the one may hold the other to."""
        return self.binding(suspect, self.enforced_by(officer))

    def broken(self, copy: FactCopy) -> list[LawSpec]:
        """The laws that the copy shows being broken, even by somebody unknown."""
        if copy["predicate"] not in self.by_deed or "denied" in copy:
            return []
        return self.against(copy["predicate"], copy["terms"])

    def against(self, predicate: str, terms: Terms) -> list[LawSpec]:
        """The laws that such a deed would break."""
        return [
            law
            for law in self.by_deed.get(predicate, ())
            if self._covers(law, terms) and not self._excuses(law, terms)
        ]

    def false_witness(
        self, copy: FactCopy, copy_of: Callable[[str], FactCopy | None]
    ) -> str | None:
        """Whom a telling or an accusation shows giving a false account of a crime.

        False means only that it contradicts what the holder goes by. To deny is no crime, and nor
        is a false account of something that no law covers either way.
        """
        speaker, quoted = quoted_speaker(copy), quotation(copy)
        believed = copy_of(quoted[0]) if speaker and quoted else None
        if not (believed and quoted) or is_denial(said := quoted[1]):
            return None
        laws = self.by_deed.get(believed["predicate"], ())
        is_grave = any(self._covers(law, it["terms"]) for law in laws for it in (said, believed))
        return speaker if is_grave and contradictions(said, believed) else None

    def against_lying(self, liar: str) -> list[LawSpec]:
        return self.binding(liar, self._against_lying)

    def charges(
        self, copy: FactCopy, copy_of: Callable[[str], FactCopy | None], officer: str
    ) -> dict[str, list[LawSpec]]:
        """Whom the officer could arrest on its copy, and under which laws."""
        if liar := self.false_witness(copy, copy_of):
            suspect, laws = liar, self.against_lying(liar)
        else:
            suspect, laws = str(copy["terms"].get("agent") or ""), self.broken(copy)
        own = self.enforced_by(officer) if suspect and laws else []
        return {suspect: laws} if (laws := [law for law in laws if law in own]) else {}

    def is_seized(self, item: str, laws: Iterable[LawSpec], is_stolen: bool = False) -> bool:
        words = self._known.kinds_of(item) + [STOLEN] * is_stolen
        return any(word in law["seizes"] for law in laws for word in words)

    def is_banned(self, item: str, laws: Iterable[LawSpec]) -> bool:
        """Whether any of the laws is about such items."""
        words = self._known.kinds_of(item)
        return any(word in law["items"] for law in laws for word in words)

    def _covers(self, law: LawSpec, terms: Terms) -> bool:
        if law["rooms"] and terms.get("room") not in law["rooms"]:
            return False
        if law["against"] and self._faction(terms, "target") not in law["against"]:
            return False
        if law["items"]:
            item = terms.get("item")
            if not (isinstance(item, str) and self.is_banned(item, [law])):
                return False
        if not law["hours"]:
            return True
        time = terms.get("time")
        return time is not None and is_within(hour_at(time, *self._clock), law["hours"])

    def _excuses(self, law: LawSpec, terms: Terms) -> bool:
        """Only the doer is ever guilty: a gift needs no consent, so anybody could be framed."""
        return (
            self._faction(terms, "agent") in law["exempt"]
            or self._faction(terms, "target") in law["except_to"]
        )

    def _faction(self, terms: Terms, term: str) -> str | None:
        person = terms.get(term)
        return self._known.faction_of(person) if isinstance(person, str) else None
