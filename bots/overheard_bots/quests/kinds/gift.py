"""Take a present to somebody who has pleased the leader."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate, known_people
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import give_goal
from overheard_bots.quests.quest_kind import QuestKind
from overheard_client import Item, Person


def _spare_gift(leader: QuestGiver, receiver: Person) -> Item | None:
    spare = [item for item in leader.me.inventory if item.sort in leader.settings.gifts]
    return leader.rng.choice(spare) if spare and leader.trusts_with_goods(receiver) else None


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    """Third parties in high regard, each with a good deed done since their last gift."""
    opinions, present = leader.kb.opinions, _spare_gift(leader, receiver)
    thanked = {
        quest.proof.target: quest.offered
        for quest in reversed(leader.given())
        if quest.kind == "gift" and quest.proof
    }
    for friend in sorted(opinions.formed, key=opinions.of, reverse=True):
        deeds = [memory.fact for memory in opinions.memories.get(friend, ()) if memory.change > 0]
        pleasing = deeds and opinions.of(friend) >= leader.settings.pleased
        unthanked = pleasing and (deeds[-1].when or 0) > thanked.get(friend, -1)
        if present and unthanked and friend != receiver and not friend.leader:
            yield Candidate(deeds[-1], friend, present, supplied=True)


def _whims(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    present = _spare_gift(leader, receiver)
    for person in known_people(leader, receiver):
        if present and not leader.kb.opinions.is_enemy(person):
            yield Candidate(None, person, present, supplied=True)


GIFT = QuestKind(
    name="gift",
    candidates=_candidates,
    goal=lambda _, candidate: give_goal(candidate.person, candidate.item),
    weight=1.5,
    given_by="others",
    whims=_whims,
    seen_within=120,
    needs=("gifts",),
)
