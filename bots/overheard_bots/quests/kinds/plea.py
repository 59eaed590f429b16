"""Check the story of a suspect who pleads not guilty."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate, is_in_town
from overheard_bots.quests.doubt import age_of_dispute, already_heard, fresh_word, open_disputes
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import deed_goal, news_goal
from overheard_bots.quests.leads import Lead, last_known
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Fact, Goal, Person

# A move to somewhere else is an alibi if it is said to be this near the time of the crime.
_NEAR_SECONDS = 150
_SEEN_WITHIN = 300


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    for verdict in open_disputes(leader):
        crime, [suspect] = verdict.fact, verdict.fact.culprits
        pleads = any(s.speaker == suspect and not s.withdrawn for s in verdict.against(crime))
        if not pleads or suspect == receiver or suspect.leader:
            continue
        alibi = _alibi(leader, suspect, crime)
        details = {
            "alibi": alibi,
            "room": alibi and alibi.room,
            "heard": already_heard(leader, verdict, receiver),
            "heard_at": verdict.heard,
        }
        if alibi and leader.can_cite(alibi, receiver):
            yield Candidate(crime, suspect, details=details)
        elif "interrogate" in leader.me.powers and is_in_town(leader, suspect, _SEEN_WITHIN):
            yield Candidate(crime, suspect, variant="_none", details=details)


def _alibi(leader: QuestGiver, suspect: Person, crime: Fact) -> Fact | None:
    """The suspect's own word for where they had gone."""
    for move in reversed(leader.me.facts.of("Move").where(agent=suspect).showing("time", "room")):
        is_near = abs((move.when or 0) - (crime.when or 0)) <= _NEAR_SECONDS
        is_theirs = any(account.source == suspect for account in move.accounts)
        if is_near and is_theirs and move.room != crime.room and not move.denied:
            return move
    return None


def _goal(leader: QuestGiver, candidate: Candidate) -> Goal:
    """A witness of the crime tests an alibi as well as a witness of the alibi does."""
    if candidate.variant:
        return deed_goal("Interrogate", candidate.person)
    facts = candidate.details["alibi"], candidate.reason
    return news_goal(
        *(fresh_word(leader, fact, candidate.details["heard"]) for fact in facts if fact)
    )


def _lead(leader: QuestGiver, candidate: Candidate) -> Lead:
    return (
        last_known(leader, candidate) if candidate.variant else ("", [candidate.details["alibi"]])
    )


PLEA = QuestKind(
    name="plea",
    candidates=_candidates,
    goal=_goal,
    reward=Reward(gold=15, rank=10),
    weight=8.0,
    given_by="police",
    seen_within=None,
    lead=_lead,
    needs=("lies", "crime"),
    age=age_of_dispute,
    needs_trust=True,
)
