"""Telling a liar from somebody who was lied to."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal

from overheard_bots.knowledge.limits import trim
from overheard_bots.knowledge.statements import Statement
from overheard_bots.knowledge.trust import Trust
from overheard_bots.knowledge.weighing import CONVINCING, Verdict, has_stake
from overheard_client import Agent, Fact, Person
from overheard_client.protocol.accounts import is_denial

# A dispute is let rest this long after it began, or after the bot last changed its mind.
FRESH_SECONDS = 600
# Below this, somebody is not given the benefit of the doubt.
_KNOWN_LIAR = 0.55
# Hearsay alone must be this far ahead for the bot to call anybody a liar on it.
_OVERWHELMING = 1.0
_KEPT = 200

Ground = Literal["seen", "elsewhere", "two_stories", "outnumbered"]


@dataclass(frozen=True)
class Falsehood:
    """A statement that the bot holds to be false, and that it cannot trace to anybody else."""

    verdict: Verdict
    statement: Statement

    @property
    def speaker(self) -> Person:
        return self.statement.speaker

    @property
    def ground(self) -> Ground:
        if refutation := self.statement.refutation:
            return "elsewhere" if refutation.ground == "elsewhere" else "seen"
        theirs = (s for s in self.verdict.statements if s.speaker == self.speaker)
        return "two_stories" if any(s.withdrawn for s in theirs) else "outnumbered"

    @property
    def accusations(self) -> list[Fact]:
        return self.verdict.accusations_of(self.speaker)

    @property
    def is_confessed(self) -> bool:
        theirs = (
            s for s in self.verdict.against(self.statement.story) if s.speaker == self.speaker
        )
        return self.statement.withdrawn and any(map(self.verdict.is_confession, theirs))

    @cached_property
    def record(self) -> Fact | None:
        """The telling or the accusation to cite, if the bot heard it, and it is false witness."""
        record = self.statement.record
        is_heard = not (self.speaker.leader or self.statement.reporter)
        return record if record and is_heard and is_false_witness(record) else None

    @cached_property
    def speaks_for_itself(self) -> bool | None:
        """Whether the speaker knew better, or None if that depends on who told them."""
        statement, verdict = self.statement, self.verdict
        if statement.withdrawn:
            return self.is_confessed
        # Nobody needs to be told what they did themselves.
        if self.speaker == statement.story.agent or has_stake(statement, verdict):
            is_refuted = statement.refutation or verdict.is_denied_by_target(statement.story)
            return bool(is_refuted) or verdict.lead(statement.story) <= -_OVERWHELMING
        # Nor that they were robbed, though they may well have been told by whom.
        return (self.speaker == statement.story.target and verdict.never_happened) or None


class Suspicions:
    def __init__(self, me: Agent, trust: Trust) -> None:
        self._me, self._trust = me, trust
        self._sourceless: dict[tuple[str, str], None] = {}
        # By fact's id, the latest first, as they were after so many of trust's `changes`.
        self._untraced: dict[str, tuple[Verdict, list[Falsehood]]] = {}
        self._changes = -1

    def disputes(self) -> list[Verdict]:
        """Those that are still fresh, the latest first."""
        since = self._me.now - FRESH_SECONDS
        return [it for it in reversed(self._trust.disputes.values()) if it.heard >= since]

    def untraced(self) -> list[Falsehood]:
        since = self._me.now - FRESH_SECONDS
        if self._changes != self._trust.changes:
            self._changes = self._trust.changes
            self._untraced = {it.fact.id: (it, self._untraced_in(it)) for it in self.disputes()}
        fresh = (found for verdict, found in self._untraced.values() if verdict.heard >= since)
        return [*chain.from_iterable(fresh)]

    def _untraced_in(self, verdict: Verdict) -> list[Falsehood]:
        known = self._untraced.get(verdict.fact.id)
        if known and known[0] is verdict:
            return known[1]
        return [Falsehood(verdict, it) for it in verdict.falsehoods if not it.informant]

    def note_no_source(self, person: Person, fact: Fact) -> None:
        """They were asked who told them, and named nobody."""
        self._sourceless[person.id, fact.id] = None
        trim(self._sourceless, _KEPT)

    def keep_only(self, held: Container[str]) -> None:
        self._sourceless = {key: None for key in self._sourceless if key[1] in held}

    def lies(self) -> list[Falsehood]:
        """The falsehoods whose speakers it has good grounds to think knew better."""
        return [it for it in self.untraced() if self.is_wilful(it)]

    def is_wilful(self, it: Falsehood) -> bool:
        if it.speaks_for_itself is not None:
            return it.speaks_for_itself
        statement, fact = it.statement, it.verdict.fact
        if (statement.speaker.id, fact.id) not in self._sourceless:
            return False
        is_refuted = statement.refutation is not None
        is_known_liar = self._trust.apart_from(fact, it.speaker) < _KNOWN_LIAR
        is_outweighed = it.verdict.lead(statement.story) <= -_OVERWHELMING
        return is_refuted or (is_outweighed and (is_known_liar or it.verdict.is_certain))

    def false_witnesses(self) -> list[tuple[Person, Fact]]:
        """Each whom it heard give false witness, with the telling or the accusation to cite."""
        return [
            (it.speaker, record)
            for it in self.untraced()
            if (record := it.record) and self.is_wilful(it)
            if not (self._was_arrested(it) or self._trust.doubts(it.verdict.fact))
        ]

    def suspects(self) -> list[tuple[Person, Fact]]:
        """Those who are named in unsettled disputes, each with the story that names them."""
        return [
            (culprit, statement.story)
            for verdict in self.disputes()
            if verdict.confidence < CONVINCING
            for statement in verdict.statements
            if statement.weight
            for culprit in statement.story.culprits
            if not culprit.leader
        ]

    def _was_arrested(self, it: Falsehood) -> bool:
        """One arrest answers for all that they said before it."""
        since = (it.statement.record and it.statement.record.when) or 0
        return any(
            not arrest.denied
            for predicate in ("Arrest", "TryArrest")
            for arrest in self._me.facts.of(predicate).where(target=it.speaker).since(since)
        )


def is_false_witness(record: Fact) -> bool:
    """Whether the words in it give an account of a crime that the bot's own contradicts."""
    said, believed = record.said, record.fact
    if not (said and believed) or is_denial(said.copy) or not said.contradicts(believed):
        return False
    return said.is_crime or believed.is_crime
