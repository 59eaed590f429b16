"""Starting conversations, telling, answering and listening."""

from collections.abc import Sequence
from typing import ClassVar

from overheard_bots.behaviours.travel import Find
from overheard_bots.machines import Act, Behaviour, Chart, Step, Wait
from overheard_client import Fact, Person, Question


class Approach(Behaviour):
    """Find somebody, and get into a conversation with them."""

    chart: ClassVar[Chart] = {
        "find": {"done": "invite"},
        "invite": {"done": "check", "failed": "withdraw"},
        "check": {"gone": "find"},
        "withdraw": {"done": "give_up"},
        "give_up": {},
    }

    def __init__(self, person: Person, patience: float = 180, wait: float = 10) -> None:
        self.person, self.patience, self.wait = person, patience, wait

    def find(self) -> Step:
        return Find(self.person, self.patience)

    def invite(self) -> Step:
        me, person = self.me, self.person
        if me.talking_to(person):
            return "done"
        return Act(me.converse, person, until=lambda: me.invited != person, timeout=self.wait)

    def check(self) -> Step:
        if self.me.talking_to(self.person):
            return "done"
        return "failed" if self.person in self.me.room.people else "gone"

    def withdraw(self) -> Step:
        return Act(self.me.decline, self.person) if self.me.invited == self.person else "done"

    def give_up(self) -> Step:
        return "done" if self.me.talking_to(self.person) else "failed"


class Tell(Behaviour):
    """Tell somebody these facts, wherever they are."""

    chart: ClassVar[Chart] = {
        "approach": {"done": "next_fact"},
        "next_fact": {"more": "tell"},
        "tell": {"done": "next_fact"},
    }

    def __init__(self, person: Person, facts: Sequence[Fact], hide: Sequence[str] = ()) -> None:
        self.person, self.facts, self.hide = person, list(facts), hide

    def approach(self) -> Step:
        return Approach(self.person)

    def next_fact(self) -> Step:
        return "more" if self.facts else "done"

    def tell(self) -> Step:
        fact = self.facts.pop(0)
        return Act(self.me.tell, fact, [term for term in self.hide if term in fact.copy["terms"]])


class Report(Behaviour):
    """Bring somebody the news that they would want and have not had from this bot."""

    chart: ClassVar[Chart] = {"approach": {"done": "tell"}, "tell": {}}

    def __init__(self, person: Person, most: int = 5) -> None:
        self.person, self.most = person, most

    def approach(self) -> Step:
        return Approach(self.person)

    def tell(self) -> Step:
        return Tell(self.person, self.kb.grapevine.news_for(self.person)[: self.most])


class Answer(Behaviour):
    """Tell a friend or a stranger the best match for their question, and pass for anybody else."""

    chart: ClassVar[Chart] = {"reply": {"failed": "decline"}, "decline": {}}

    def __init__(self, question: Question) -> None:
        self.question = question

    def reply(self) -> Step:
        me, question = self.me, self.question
        fact = me.facts.answering(question.pattern).filter(lambda f: me not in f.culprits).newest()
        if fact is None or self.kb.opinions.of(question.asker) < 0:
            return "failed"
        return Act(me.tell, fact, question=question)

    def decline(self) -> Step:
        return Act(self.me.pass_question, self.question)


class Chat(Behaviour):
    """Accept an invitation, and stay until the talk is over or has died down."""

    chart: ClassVar[Chart] = {
        "accept": {"done": "listen"},
        "listen": {"done": "check", "failed": "part"},
        "check": {"talking": "listen"},
        "part": {},
    }
    patience = 90
    quiet_seconds = 15.0

    def accept(self) -> Step:
        if self.me.conversation or not self.me.invitations:
            return "done"
        return Act(self.me.converse, self.me.invitations[0], timeout=1)

    def listen(self) -> Step:
        talk, heard = self.me.conversation, self.kb.last_word
        return Wait(
            lambda: not talk or self.me.conversation != talk or self.kb.last_word != heard,
            self.quiet_seconds,
        )

    def check(self) -> Step:
        return "talking" if self.me.conversation else "done"

    def part(self) -> Step:
        return Act(self.me.leave, timeout=30)
