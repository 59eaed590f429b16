"""Return a stolen item to its owner."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate, destroyed_item
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import give_goal, goal_term
from overheard_bots.quests.leads import Lead, last_known
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Fact, Item, Person, Quest

_HELD = "_held"


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    """Lawful goods, stolen from somebody who is no enemy, where it is known who has them."""
    kb, me = leader.kb, leader.me
    for theft in reversed(kb.cases.harms.values()):
        item, victim = theft.item, theft.target
        if theft.predicate != "Steal" or not item or not victim or item.illegal:
            continue
        holder = kb.whereabouts.items[item].holder if item in kb.whereabouts.items else None
        if holder is None or victim in (holder, receiver) or kb.opinions.is_enemy(victim):
            continue
        with_thief = kb.opinions.is_enemy(holder) and not holder.leader
        in_store = item in me.inventory
        if with_thief or holder == receiver or (in_store and leader.trusts_with_goods(receiver)):
            variant = _HELD if holder.faction == me.faction else ""
            yield Candidate(theft, victim, item, supplied=holder == me, variant=variant)


def _lead(leader: QuestGiver, candidate: Candidate) -> Lead:
    """Once the faction has the item, only its owner is left to find."""
    is_held = candidate.variant == _HELD
    return last_known(leader, Candidate(person=candidate.person) if is_held else candidate)


def _age(leader: QuestGiver, candidate: Candidate) -> float:
    """Loot changes hands quickly, so word of who has it goes stale twice as fast."""
    assert candidate.item
    trail = leader.kb.whereabouts.items[candidate.item]
    return 0 if candidate.variant == _HELD else 2 * (leader.me.now - trail.when)


def _hopeless(leader: QuestGiver, quest: Quest) -> Fact | None:
    """Another officer may have handed it in, and nobody can take it from a leader."""
    item = quest.item or leader.me.find(goal_term(quest.goal, "item"), Item)
    if item and item in leader.me.inventory and item in leader.kb.whereabouts.items:
        return leader.kb.whereabouts.items[item].fact
    return destroyed_item(leader, quest)


RECOVER = QuestKind(
    name="recover",
    candidates=_candidates,
    goal=lambda _, candidate: give_goal(candidate.person, candidate.item),
    reward=Reward(gold=12, rank=10),
    weight=6.0,
    given_by="police",
    seen_within=300,
    lead=_lead,
    needs=("theft",),
    age=_age,
    needs_trust=True,
    hopeless=_hopeless,
)
