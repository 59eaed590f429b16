"""Choosing a story: each that has grounds is weighed, and they are drawn until one will plan."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from overheard_bots.context import BotContext
from overheard_bots.quests.arcs.aims import aims_of
from overheard_bots.quests.arcs.grounds import Grounding, groundings
from overheard_bots.quests.arcs.kind_format import Kind, with_own_kinds
from overheard_bots.quests.arcs.kind_lines import KindLines
from overheard_bots.quests.arcs.names import Brief, Effort
from overheard_bots.quests.arcs.offers import write_offer
from overheard_bots.quests.arcs.planner import Planner, is_able
from overheard_bots.quests.arcs.sequels import Choice, choices_heard_of
from overheard_bots.quests.arcs.subjects import Subjects
from overheard_bots.quests.arcs.telling import LineHistory, Teller
from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.generator import Generator
from overheard_bots.quests.kinds.arrest import ARREST
from overheard_bots.quests.kinds.challenge import CHALLENGE
from overheard_bots.quests.kinds.discover import DISCOVER
from overheard_bots.quests.kinds.patrol import PATROL, VIOLENCE, has_anything_to_find
from overheard_bots.quests.kinds.perjury import PERJURY
from overheard_bots.quests.kinds.silence import SILENCE
from overheard_bots.quests.quest_kind import QuestKind
from overheard_bots.quests.wording import Proposal, draw_up
from overheard_client import Fact, Item, Person, Quest

# A story's weight halves with each such span since its reason.
_HALF_LIFE = 180
_GROUNDINGS_WEIGHED = 8
# For a reason that came of the receiver's own choice, and of another's.
_OWN_SEQUEL, _SEQUEL = 6, 1.2
# What is left of a kind's weight for each recent quest that had it.
_KIND_REST, _STAGE_REST = 0.45, 0.7
_RECENT = 10
# How many stages a quest may have before optional ones are left out.
_LENGTHS, _FIRST_LENGTH, _SMALL_LENGTH = (8, 9, 10), 5, 5
_KEEPS_GOODS_SECONDS = 240
# Against the weight of a kind in TOML, which its aim's multiplies.
_PYTHON_KINDS_WEIGHT = 0.025


class _Weighed(NamedTuple):
    weight: float
    name: str
    brief: Brief
    grounding: Grounding
    follows: Choice | None


class ArcQuests(Generator):
    """Its `kinds` are the few that need Python. Each is a quest with a single goal."""

    name = "arcs"
    kinds = (CHALLENGE, PERJURY, SILENCE, PATROL, DISCOVER)

    def __init__(self, leader: BotContext) -> None:
        super().__init__(leader)
        self.written_kinds = with_own_kinds(self.settings.quests)
        self._lines, self._history = KindLines(self.voice, self.settings.quests), LineHistory()
        self.me.on("quest", self._follow)

    def _follow(self, quest: Quest) -> None:
        if quest.giver == self.me and quest.status == "offered" and quest.stages:
            self._history.note_offer(quest.receiver)

    def propose(self, receiver: Person) -> Proposal | None:
        recent = self.precedents(receiver)
        stories = list(self._stories(receiver, recent))
        if simple := self._simple_quest(receiver, sum(it.weight for it in stories), recent):
            return simple
        weights = self._stage_weights(recent)
        for story in sorted(stories, key=lambda it: self.rng.expovariate(it.weight)):
            # A plan that is too large for the server may fit with fewer detours.
            for length in (self._length(receiver), _SMALL_LENGTH):
                if offer := self._offer(story, weights, length):
                    return offer
        resorts = self._last_resorts(receiver) if self.me.leader else []
        return draw_up(self, *resorts[0], receiver) if resorts else None

    def _last_resorts(self, receiver: Person) -> list[tuple[QuestKind, Candidate]]:
        """The shipped stories and `patrol` are about theft, violence and contraband alone."""
        resorts = [(ARREST, it) for it in self._other_crimes(receiver)] + self.fallbacks(receiver)
        return [
            (DISCOVER if kind is PATROL and not has_anything_to_find(self) else kind, candidate)
            for kind, candidate in resorts
        ]

    def _other_crimes(self, receiver: Person) -> Iterator[Candidate]:
        if not (self.is_police and self.settings.weights.get(ARREST.name)):
            return
        for it in ARREST.candidates(self, receiver):
            crime = it.reason
            if (
                crime
                and crime.predicate not in VIOLENCE
                and not (crime.item and crime.item.illegal)
            ):
                is_free = self.is_possible(ARREST, it, receiver, self.spoken_for(receiver))
                if is_free and self.can_cite(crime, receiver):
                    yield it

    def _offer(self, story: _Weighed, weights: dict[str, float], length: int) -> Proposal | None:
        brief, kinds = replace(story.brief, effort=Effort()), self.written_kinds
        plan = Planner(brief, kinds, weights).plan(story.name, story.grounding, length)
        if plan is None:
            return None
        teller = Teller(brief, self._lines, self._history)
        return write_offer(brief, teller, kinds, story.name, story.grounding, plan, story.follows)

    def _length(self, receiver: Person) -> int:
        if not self.me.leader:
            return _SMALL_LENGTH
        return self.rng.choice(_LENGTHS) if receiver in self.kb.last_quest else _FIRST_LENGTH

    def _weight_of(self, name: str, kind: Kind) -> float:
        return float(getattr(self.settings, "weights", {}).get(name, kind.weight))

    def _stage_weights(self, recent: list[Quest]) -> dict[str, float]:
        lately = Counter(kind for q in recent[:_RECENT] for kind in {it.kind for it in q.stages})
        return {
            name: self._weight_of(name, kind) * _STAGE_REST ** lately[name]
            for name, kind in self.written_kinds.items()
        }

    def _stories(self, receiver: Person, recent: list[Quest]) -> Iterator[_Weighed]:
        """The best grounding of each kind that serves one of its aims."""
        choices, own = choices_heard_of(self), "leader" if self.me.leader else "townsfolk"
        # A case is closed once a quest has been given on it.
        used = {q.reason for q in recent if q.status != "declined" or q.receiver == receiver}
        subjects = Subjects(self.me, recent[: 2 * _RECENT])
        for aim, wish in aims_of(self).items():
            word, _, tag = aim.partition(" ")
            for name, kind in self.written_kinds.items():
                if (kind.aim, kind.given_by) != (word, own):
                    continue
                brief = Brief(self, receiver, subjects, tag or None)
                weight = wish * self._weight_of(name, kind) * _rest(name, receiver, recent)
                if not (weight and is_able(brief, kind)):
                    continue
                fitting = (
                    (it, choices.get(it.facts[0].id) if kind.grounds else None)
                    for it in groundings(brief, kind, brief.first_names())
                    if not (kind.grounds and it.facts[0] in used)
                )
                weighed = [
                    _Weighed(weight * self._appeal(brief, it, choice), name, brief, it, choice)
                    for it, choice in islice(
                        (pair for pair in fitting if _follows(kind, pair[1])), _GROUNDINGS_WEIGHED
                    )
                ]
                best = max(weighed, key=lambda it: it.weight, default=None)
                if best and best.weight:
                    yield best

    def _appeal(self, brief: Brief, grounding: Grounding, choice: Choice | None) -> float:
        appeal = self.rng.uniform(0.8, 1.2)
        if grounding.facts:
            appeal *= 0.5 ** min((self.me.now - (grounding.facts[0].when or 0)) / _HALF_LIFE, 10)
        if choice:
            appeal *= _OWN_SEQUEL if choice.quest.receiver == brief.receiver else _SEQUEL
        # A sequel is bound to be about what the quest before it was.
        return appeal * brief.freshness(grounding.names, allowed=2 if choice else 0)

    def _simple_quest(
        self, receiver: Person, others: float, recent: list[Quest]
    ) -> Proposal | None:
        """One of the `kinds`, if it wins the draw against all the stories together."""
        if not self.me.leader or receiver not in self.kb.last_quest:
            return None
        used = {quest.reason for quest in recent}
        best: dict[str, tuple[QuestKind, Candidate]] = {}
        for kind, candidate in self.grounded(receiver):
            if candidate.reason not in used and kind.age(self, candidate) < 2 * _HALF_LIFE:
                best.setdefault(kind.name, (kind, candidate))
        weights = [
            _PYTHON_KINDS_WEIGHT
            * self.settings.weights.get(name, kind.weight)
            * _rest(name, receiver, recent)
            for name, (kind, _) in best.items()
        ]
        if not sum(weights):
            return None
        [drawn] = self.rng.choices([*best.values(), None], [*weights, others])
        return draw_up(self, drawn[0], drawn[1], receiver) if drawn else None

    def hopeless(self, quest: Quest) -> Fact | None:
        """It cannot see how far a quest has come, so only the fall of its reason withdraws it."""
        if not quest.stages:
            kind = ARREST if quest.kind == ARREST.name else self.kind_named(quest.kind)
            return kind.hopeless(self, quest) if kind else None
        return quest.reason if quest.reason and quest.reason.denied else None

    def needs(self, item: Item) -> bool:
        """What has just been brought in is kept a while, for a later story to use."""
        handover = self.me.facts.of("Gave").where(target=self.me, item=item).newest()
        is_fresh = handover and self.me.now - (handover.when or 0) < _KEEPS_GOODS_SECONDS
        return super().needs(item) or bool(is_fresh and not item.illegal)


def _follows(kind: Kind, choice: Choice | None) -> bool:
    """A kind names a branch as "kind.branch", or by itself for that of any choice."""
    if not kind.follows:
        return True
    return bool(choice and {choice.branch, f"{choice.kind}.{choice.branch}"} & {*kind.follows})


def _rest(name: str, receiver: Person, recent: list[Quest]) -> float:
    theirs = [quest.kind for quest in recent if quest.receiver == receiver][:1]
    lately = sum(quest.kind == name for quest in recent[:_RECENT])
    return _KIND_REST**lately * (0.05 if name in theirs else 1)
