"""Letting go of what no longer matters, so that a bot can play for good in the same memory."""

from collections.abc import Iterator

from overheard_bots.knowledge.base import Knowledgebase
from overheard_client import Agent, Fact, Quest

# Most facts are comings, goings and talk, which are kept for this share of the time.
_ROUTINE, _ROUTINE_SHARE = frozenset(["Move", "Converse", "Ask", "Tell"]), 1 / 3
# Each of these shows what its doer is able to do.
_POWERS = ("Dispose", "Steal", "TrySteal", "Assault", "TryAssault")
_SWEEPS_PER_MEMORY = 12
# The share of its capacity that a flooded mirror is brought down to.
_AFTER_FLOOD = 0.8


class Forgetting:
    """A fact goes `seconds` after the bot last learnt anything of it, and a quest after its end.

    A flood of facts makes them go sooner, the routine first. What matters stays in either case.
    """

    def __init__(self, me: Agent, kb: Knowledgebase, seconds: float) -> None:
        self._me, self._kb, self._seconds = me, kb, seconds
        self._memory = me._memory
        self._due = me.now + seconds * _ROUTINE_SHARE
        # If all that is left matters, it is no use to look again at once.
        self._worth_a_look = 0.0
        me.on("update", self._check)

    def _check(self, _: object) -> None:
        memory = self._memory
        # With no capacity, the mirror has been asked to hold everything.
        if memory.capacity is not None:
            held = len(memory.facts)
            if memory.now >= self._due or (held > memory.capacity and held > self._worth_a_look):
                self._sweep(memory.capacity)

    def _sweep(self, capacity: int) -> None:
        me, kb, facts = self._me, self._kb, self._memory.facts
        since = me.now - self._seconds
        over = [it for it in me.quests if not it.open]
        me.forget(quests=[it for it in over if kb.quest_ended.get(it.id, it.offered) < since])
        needed = {fact.id for fact in self._what_matters() if fact}
        routine: list[Fact] = []
        deeds: list[Fact] = []
        for id, fact in facts.items():
            if id not in needed:
                (routine if self._is_routine(fact) else deeds).append(fact)
        lately = me.now - self._seconds * _ROUTINE_SHARE
        stale = [it for it in routine if it.learnt < lately]
        stale += [it for it in deeds if it.learnt < since]
        if len(facts) - len(stale) > capacity:
            in_turn = list(dict.fromkeys((*stale, *routine, *deeds)))
            stale = in_turn[: len(facts) - int(capacity * _AFTER_FLOOD)]
        me.forget(stale)
        kb.keep_only(facts, since)
        self._due = me.now + self._seconds / _SWEEPS_PER_MEMORY
        self._worth_a_look = len(facts) * 1.05

    def _is_routine(self, fact: Fact) -> bool:
        """It can be asked who told it something, and whom it told."""
        if fact.predicate == "Tell" and self._me.id in fact.copy["terms"].values():
            return False
        return fact.predicate in _ROUTINE and not fact.is_crime

    def _what_matters(self) -> Iterator[Fact | None]:
        me, kb = self._me, self._kb
        yield from kb.cases.still_open()
        yield from kb.opinions.grounds()
        yield from kb.whereabouts.grounds()
        yield from kb.form.latest()
        yield from (verdict.fact for verdict in kb.suspicions.disputes())
        yield from map(me.facts.get, kb.stories.facts())
        for quest in me.quests:
            yield from _facts_of(quest)
        still_open = {quest.id for quest in me.open_quests}
        yield from me.facts.of("AssignQuest").filter(lambda it: it.quest in still_open)
        for predicate in _POWERS:
            deeds = self._memory.by_predicate[predicate].values()
            # Whether it still recalls a crime must not hint at a name that it keeps back.
            named = (it for it in deeds if it.agent and it.agent != me)
            free = (it for it in named if not kb.secrets.has_secret(it))
            yield from {(it.agent, it.is_hearsay): it for it in free}.values()


def _facts_of(quest: Quest) -> Iterator[Fact | None]:
    yield from (quest.reason, quest.proof, *quest.leads)
    for stage in quest.stages:
        yield from (stage.fact, *stage.leads)
