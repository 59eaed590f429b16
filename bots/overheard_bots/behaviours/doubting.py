"""What a bot says and does about a story that it doubts."""

from typing import Any

from overheard_bots.behaviours.talk import Approach, tell
from overheard_bots.context import BotContext
from overheard_bots.knowledge.statements import Statement
from overheard_bots.knowledge.suspicions import Falsehood
from overheard_bots.knowledge.weighing import Verdict
from overheard_bots.machines import Act, Behaviour, Pause, StateResult, Wait
from overheard_bots.retelling import claim_in, retell
from overheard_client import Account, Agent, Fact, Pattern, Person

_REPLY_SECONDS = 4


def has_replied(me: Agent, person: Person) -> bool:
    """To the bot's latest question, if only by naming a price or by leaving."""
    talk = me.conversation
    if talk is None or person not in talk.others or person in talk.traders:
        return True
    mine = [question for question in talk.questions if question.asker == me]
    return not mine or person in (*mine[-1].answered, *mine[-1].passed)


class _Remark(Behaviour):
    """A deed, and a line to go with it. Whoever it is for may be about to leave, so it is quick."""

    chart = {"speak": {"done": "act", "failed": "act"}, "act": {}}
    patience = 15

    def say(self, line: str, **slots: Any) -> Act:
        return Act(self.bot.say, line, at_once=True, timeout=0, **slots)


class Denounce(_Remark):
    """Call somebody in the room a liar, and show everybody why."""

    chart = {"act": {"done": "speak"}, "speak": {"failed": "done"}}

    def __init__(self, lie: Falsehood) -> None:
        self.lie = lie

    def act(self) -> StateResult:
        statement, fact = self.lie.statement, self.lie.verdict.fact
        alibi = statement.refutation and statement.refutation.alibi
        if statement.story.agent == self.me:
            alibi = self._last_move(statement.story)
        own = fact if fact.contradicts(statement.story) else None
        room, withheld = self.me.room.people, self.bot.manners.withheld
        evidence = [it for it in (own, alibi) if it and not withheld(it, *room)]
        words = fact if isinstance(statement.story, Account) else statement.record
        return Act(self.me.accuse, statement.speaker, words, evidence, at_once=True, timeout=0)

    def _last_move(self, charge: Fact) -> Fact | None:
        """Where the bot really was, when it is itself the one who is blamed."""
        moves = reversed(self.me.facts.of("Move").where(agent=self.me))
        before = (it for it in moves if (it.when or 0) <= (charge.when or 0))
        return next((it for it in before if not (it.is_hearsay or it.invented)), None)

    def speak(self) -> StateResult:
        lie, story = self.lie, self.lie.statement.story
        rivals = [s for s in lie.verdict.against(story) if s.speaker != lie.speaker]
        witness = max(rivals, key=lambda s: s.weight).speaker if rivals else None
        ground: str = lie.ground
        if story.agent == self.me and not story.denied:
            ground = "me"
        elif ground == "elsewhere" and story.agent == lie.speaker:
            ground = "alibi"
        person = story.agent if ground == "elsewhere" else witness
        claim = claim_in(story, self.me, lie.speaker)
        return self.say(f"accuse_{ground}", you=lie.speaker, claim=claim, person=person)


class SetRight(_Remark):
    """Give somebody the bot's own view of a disputed fact, opening with this `line`."""

    def __init__(self, person: Person, verdict: Verdict, line: str) -> None:
        self.person, self.fact, self.line = person, verdict.fact, line
        self._vouches = verdict.is_own_doubt and verdict.is_certain and line != "retract"

    def speak(self) -> StateResult:
        if self._vouches and self.fact.cleared not in (None, self.me):
            return self.say("vouch", person=self.fact.cleared)
        return self.say(self.line, you=self.person)

    def act(self) -> StateResult:
        return Act(tell, self.bot, self.fact, at_once=True)


class _Question(_Remark):
    chart = {**_Remark.chart, "act": {"done": "listen"}, "listen": {"done": "note"}, "note": {}}
    person: Person

    def listen(self) -> StateResult:
        return Wait(lambda: has_replied(self.me, self.person), _REPLY_SECONDS)

    def note(self) -> StateResult:
        return "done"


class AskSource(_Question):
    """ "Who told you that?" """

    def __init__(self, statement: Statement) -> None:
        self.person, self.story = statement.speaker, statement.story

    def speak(self) -> StateResult:
        return self.say("ask_source", you=self.person)

    def act(self) -> StateResult:
        # To repeat the name would spread it.
        hide = [term for term in ("agent", "fact") if self.story[term] is not None]
        return Act(self.me.ask_source, self.story, hide, at_once=True)

    def note(self) -> StateResult:
        talk = self.me.conversation
        mine = [it for it in talk.questions if it.asker == self.me] if talk else []
        if mine and self.person in mine[-1].passed:
            self.kb.suspicions.note_no_source(self.person, self.story)
        return "done"


class AskWitness(_Question):
    """Ask who did it, without saying whom others have named."""

    def __init__(self, person: Person, crime: Fact) -> None:
        self.person, self.crime = person, crime

    def speak(self) -> StateResult:
        return self.say("ask_witness", you=self.person)

    def act(self) -> StateResult:
        return Act(ask_who, self.bot, self.crime, self.person, at_once=True)


class CheckProof(_Question):
    """Ask the other party to a deed whether it took place. If it did, they know where."""

    def __init__(self, person: Person, deed: Fact) -> None:
        self.person, self.deed = person, deed

    def speak(self) -> StateResult:
        claim = retell(self.deed, self.me, self.person)
        return self.say("check_proof", you=self.person, claim=claim)

    def act(self) -> StateResult:
        hide = [term for term in ("room", "fact") if self.deed[term] is not None]
        return Act(self.me.ask, {"fact": self.deed.id, "wanted": ["room"]}, hide, at_once=True)


def question_about(deed: Fact, wanted: str) -> Pattern:
    """To ask by a fact's id would tell it, and so spread it if it is false."""
    terms = deed.copy["terms"]
    if "time" not in terms:
        return {"fact": deed.id, "wanted": [wanted]}
    known = (term for term in ("time", "agent", "target", "item", "room") if term != wanted)
    stated = {term: it for term in known if isinstance(it := terms.get(term), str | int | float)}
    return {"predicates": [deed.predicate], "terms": stated, "wanted": [wanted]}


async def ask_who(bot: BotContext, crime: Fact, witness: Person) -> None:
    question = question_about(bot.manners.as_told(crime), "agent")
    if witness == crime.target:
        # The victim is told of it, since nobody is better placed to say that it never happened.
        question = {"fact": crime.id, "wanted": ["agent"]}
    hide = sorted({"agent", *bot.manners.withheld(crime)}) if "fact" in question else []
    await bot.me.ask(question, hide)


class HaveAWord(Behaviour):
    """Get into conversation with somebody, for long enough for the bot's doubts to speak."""

    chart = {"approach": {"done": "stay"}, "stay": {"done": "part"}, "part": {}}

    def __init__(self, person: Person) -> None:
        self.person = person

    def approach(self) -> StateResult:
        return Approach(self.person, patience=45, wait=5)

    def stay(self) -> StateResult:
        return Pause(3)

    def part(self) -> StateResult:
        return Act(self.me.leave) if self.me.conversation else "done"


class Overturn(_Remark):
    chart = Denounce.chart

    def __init__(self, arrest: Fact) -> None:
        self.arrest = arrest

    def act(self) -> StateResult:
        return Act(self.me.overturn, self.arrest)

    def speak(self) -> StateResult:
        return self.say("overturn", person=self.arrest.target)
