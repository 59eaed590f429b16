"""What the kinds of quest that come of doubt share. Without lies, a leader has no disputes."""

from collections.abc import Iterator

from overheard_bots.knowledge.weighing import Verdict
from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.retelling import retell
from overheard_client import Fact, Pattern, Person

# With this lead, a leader has heard enough.
_SETTLED = 1.2


def open_disputes(leader: QuestGiver) -> Iterator[Verdict]:
    """Crimes for which it has a name, and some reason to think that it is the wrong one."""
    for verdict in leader.kb.suspicions.disputes():
        if verdict.fact.culprits and verdict.confidence < _SETTLED:
            yield verdict


def already_heard(leader: QuestGiver, verdict: Verdict, receiver: Person) -> list[str]:
    """The receiver counts too, or it would be enough to say the leader's own story back."""
    speakers = (statement.speaker for statement in verdict.statements)
    people = (leader.me, receiver, *verdict.fact.culprits, *speakers)
    return list(dict.fromkeys(person.id for person in people))


def fresh_word(leader: QuestGiver, fact: Fact, heard: list[str]) -> Pattern:
    """A telling of this fact, from now on, by anybody else."""
    return {
        "predicates": ["Tell"],
        "terms": {"fact": fact.id},
        "none_of": {"agent": [*heard]},
        "since": leader.me.now,
    }


def age_of_dispute(leader: QuestGiver, candidate: Candidate) -> float:
    heard: float = candidate.details["heard_at"]
    return leader.me.now - heard


def caught_liar(leader: QuestGiver, liar: Person, words: Fact, receiver: Person) -> Candidate:
    """The reason is the telling or the accusation, and the truth is what the leader goes by."""
    truth = words.fact
    assert truth
    verdict = leader.kb.trust.disputes[truth.id]
    paid = any(q.proof == truth and q.receiver == liar for q in leader.given())
    told = retell(leader.manners.as_told(truth, receiver), leader.me, receiver)
    is_named = truth.agent and not truth.denied and not leader.kb.trust.doubts(truth)
    variant = "_paid" if paid else "" if is_named else "_unknown"
    details = {"truth": told, "heard_at": verdict.heard}
    return Candidate(words, liar, variant=variant, details=details)
