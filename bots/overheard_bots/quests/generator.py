"""What a quest generator is, and how any of them sifts candidates."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from overheard_bots.context import BotContext
from overheard_bots.quests.candidates import Candidate, is_in_town
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import subject
from overheard_bots.quests.kinds import KINDS
from overheard_bots.quests.quest_kind import QuestKind, messages_of
from overheard_bots.quests.wording import Proposal
from overheard_client import Fact, Item, Person, Quest


class Generator(QuestGiver):
    """Chooses a leader's quests. A subclass writes `propose`."""

    # Stored with each quest, for the analysis.
    name: ClassVar[str] = "custom"
    # The kinds that it chooses among.
    kinds: ClassVar[Sequence[QuestKind]] = KINDS

    def __init__(self, leader: BotContext) -> None:
        super().__init__(leader)
        self.voice = self.voice.adding(messages_of(self.kinds))

    def propose(self, receiver: Person) -> Proposal | None:
        raise NotImplementedError

    def hopeless(self, quest: Quest) -> Fact | None:
        """A fact that shows an open quest can no longer be done. The leader then withdraws it."""
        return None

    def needs(self, item: Item) -> bool:
        """Whether the leader should keep this item for a quest, and not get rid of it."""
        return item.sort in self.settings.gifts

    def own_kinds(self, fallback: bool) -> list[QuestKind]:
        """The kinds that this leader gives: those that need grounds, or else the fallbacks."""
        own = (kind for kind in self.kinds if kind.is_given_by(self.is_police))
        return [kind for kind in own if kind.is_fallback == fallback]

    def kind_named(self, name: str) -> QuestKind | None:
        return next((kind for kind in self.kinds if kind.name == name), None)

    def grounded(self, receiver: Person) -> Iterator[tuple[QuestKind, Candidate]]:
        """Each candidate that could be offered to the receiver, in the order of `kinds`."""
        taken, throwaways = self.spoken_for(receiver), self.throwaways()
        for kind in self.own_kinds(fallback=False):
            for candidate in kind.candidates(self, receiver):
                if (
                    candidate.person not in throwaways
                    and self.is_possible(kind, candidate, receiver, taken)
                    and self.can_cite(candidate.reason, receiver)
                ):
                    yield kind, candidate

    def fallbacks(self, receiver: Person) -> list[tuple[QuestKind, Candidate]]:
        kinds = self.own_kinds(fallback=True)
        return [(kind, each) for kind in kinds for each in kind.candidates(self, receiver)]

    def is_possible(
        self, kind: QuestKind, candidate: Candidate, receiver: Person, taken: set[str]
    ) -> bool:
        """Whether its subject is not `taken`, and nothing that the leader knows rules it out."""
        known, person, item = self.kb.whereabouts, candidate.person, candidate.item
        goal = kind.goal(self, candidate)
        if subject(kind.name, goal, item if "item" in goal else None) in taken:
            return False
        within = kind.seen_within
        if person and within is not None and not is_in_town(self, person, within):
            return False
        trail = known.items.get(item) if item and not candidate.supplied else None
        if trail and trail.holder:
            return not trail.holder.leader and not known.has_left_town(trail.holder)
        if trail and trail.room:
            return bool(receiver.rank >= self.settings.doors.get(trail.room.name, 0))
        return not (trail and trail.gone)

    def is_overdone(self, proposal: Proposal, receiver: Person) -> bool:
        """Whether the member should rest: their allowance is spent, or they just did this fallback.

        A fallback has no subject to rest and is easily staged, so it rests by its receiver.
        """
        if self.payroll.is_spent(receiver):
            return True
        kind = self.kind_named(proposal.kind)
        if kind is None or not kind.is_fallback:
            return False
        since = self.me.now - self.settings.cooldown / 2
        paid = (q for q in self.given(self.settings.cooldown) if q.status == "completed")
        return any(
            (q.kind, q.receiver) == (proposal.kind, receiver) and q.offered > since for q in paid
        )
