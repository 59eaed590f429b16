"""Find out who committed a crime, or else what was taken."""

from collections.abc import Iterator

from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.goals import news_goal
from overheard_bots.quests.leads import last_known
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_client import Goal, Person


def _candidates(leader: QuestGiver, receiver: Person) -> Iterator[Candidate]:
    for crime in leader.kb.cases.unsolved():
        if (victim := crime.target) and victim != receiver:
            yield Candidate(crime, victim, variant="" if "agent" in crime.masked else "_item")


def _goal(leader: QuestGiver, candidate: Candidate) -> Goal:
    crime = candidate.reason
    assert crime
    return news_goal({"fact": crime.id, "wanted": ["agent" if "agent" in crime.masked else "item"]})


def _appeal(leader: QuestGiver, receiver: Person, candidate: Candidate) -> float:
    """Where the victim is the only witness known, there may be nobody else to ask."""
    return 1 / 3 if candidate.reason and candidate.reason.source == candidate.person else 1


def _try_the_informer(leader: QuestGiver) -> str:
    """A leader seldom hears of the informer, and can then give the name but not mention them."""
    name = leader.settings.informer
    informer = leader.me.find(name, Person) or name if name else None
    return leader.voice.line("lead_informer", person=informer) if informer else ""


INVESTIGATE = QuestKind(
    name="investigate",
    candidates=_candidates,
    goal=_goal,
    reward=Reward(gold=15, rank=10),
    weight=6.0,
    given_by="police",
    # A crime can be solved without its victim.
    seen_within=None,
    lead=lambda leader, candidate: last_known(leader, candidate, "lead_witness"),
    advice=_try_the_informer,
    needs=("theft_or_assault",),
    appeal=_appeal,
    needs_trust=True,
)
