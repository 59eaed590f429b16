"""Getting to the bottom of a disputed crime: hearing witnesses, and questioning a suspect."""

from collections.abc import Callable, Sequence

from overheard_bots.behaviours.attacks import Arrest, Confiscate
from overheard_bots.behaviours.doubting import question_about
from overheard_bots.behaviours.inquiry import AskAround, Inquire
from overheard_bots.behaviours.travel import Find
from overheard_bots.machines import Act, Behaviour, Pause, StateResult
from overheard_bots.retelling import claim_in
from overheard_client import Fact, Goal, Pattern, Person

_ANSWER_SECONDS = 5


def facts_to_hear_of(goal: Goal) -> list[str]:
    """The ids of the facts that the goal wants somebody's word on, if that is what it wants."""
    tellings = (it for it in goal.get("patterns", ()) if it.get("predicates") == ["Tell"])
    return [str(it["terms"]["fact"]) for it in tellings if "fact" in it.get("terms", {})]


class HearWitnesses(AskAround):
    """Ask whoever is met, but those `heard` already, what they know of each of these facts."""

    chart = {
        **AskAround.chart,
        "ask": {"done": "ask_more", "failed": "think"},
        "ask_more": {"done": "think", "failed": "think"},
    }

    def __init__(
        self,
        facts: Sequence[Fact],
        until: Callable[[], object],
        likely: Sequence[Person] = (),
        heard: Sequence[Person] = (),
    ) -> None:
        # A bought answer comes with no telling to show for it.
        super().__init__(_question(facts[0]), until, likely, budget=0)
        self._last, self._asked = facts[-1], list(heard)

    def ask_more(self) -> StateResult:
        if self.until() or self.pattern == _question(self._last):
            return "done"
        return Inquire(self._asked[-1], _question(self._last), patience=15)


def _question(fact: Fact) -> Pattern:
    """Only somebody who saw a move can say where it began."""
    return question_about(fact, "origin" if fact.predicate == "Move" else "agent")


class QuestionSuspect(Behaviour):
    """Hold somebody, put the `crime` to them, and take anything illegal or stolen that shows."""

    chart = {
        "bide": {"done": "find"},
        "find": {"done": "hold"},
        "hold": {"done": "warn"},
        "warn": {"done": "put_case", "failed": "put_case"},
        "put_case": {"done": "listen", "failed": "listen"},
        "listen": {"done": "search"},
        "search": {"done": "release", "failed": "release"},
        "release": {"failed": "done"},
    }

    def __init__(self, person: Person, crime: Fact | None = None) -> None:
        self.person, self.crime = person, crime

    def bide(self) -> StateResult:
        return Pause(self.me.cooldown("interrogate"))

    def find(self) -> StateResult:
        return Find(self.person)

    def hold(self) -> StateResult:
        self._since = self.me.now
        return Act(self.me.interrogate, self.person)

    def warn(self) -> StateResult:
        return Act(self.bot.say, "question_suspect", you=self.person)

    def put_case(self) -> StateResult:
        crime = self.crime
        if crime is None or crime.agent != self.person or self.bot.manners.withheld(crime):
            return "done"
        if self.kb.intentions.would_stray("Tell", target=self.person, fact=crime):
            return "done"
        return Act(self.me.tell, crime)

    def listen(self) -> StateResult:
        return Pause(_ANSWER_SECONDS)

    def search(self) -> StateResult:
        shown = self.me.facts.of("ShowPossession").where(agent=self.person).since(self._since)
        loot = self.crime and self.crime.item
        items = (it.item for it in shown if it.item)
        finds = (self.kb.law.would_seize(it, self.person, it == loot) for it in items)
        if "confiscate" in self.me.powers and any(finds):
            return Confiscate(self.person).within(10)
        return "done"

    def release(self) -> StateResult:
        return Act(self.me.leave) if self.me.conversation else "done"


class ArrestLiar(Behaviour):
    """Arrest somebody for false witness. The `words` are their telling, or an accusation."""

    chart = {
        "find": {"done": "charge"},
        "charge": {"done": "arrest", "failed": "arrest"},
        "arrest": {},
    }

    def __init__(self, person: Person, words: Fact) -> None:
        self.person, self.words = person, words

    def find(self) -> StateResult:
        return Find(self.person)

    def charge(self) -> StateResult:
        if not (said := self.words.said):
            return "failed"
        claim = claim_in(said, self.me, self.person)
        return Act(self.bot.say, "false_witness", you=self.person, claim=claim, at_once=True)

    def arrest(self) -> StateResult:
        return Arrest(self.person, self.words)
