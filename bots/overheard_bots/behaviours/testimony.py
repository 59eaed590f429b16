"""Denouncing, pleading and confessing. A liar does the first two just as an honest bot does."""

from collections.abc import Sequence

from overheard_bots.behaviours.talk import Approach, tell
from overheard_bots.context import BotContext
from overheard_bots.knowledge.stories import Story
from overheard_bots.machines import Act, Behaviour, StateResult
from overheard_bots.retelling import retell
from overheard_client import Fact, Person

_SEARCH_SECONDS = 60


class _Rounds(Behaviour):
    """Say the same to each of some people in turn, and pass over any who cannot be had."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.people = list(dict.fromkeys(people))

    def approach(self) -> StateResult:
        if not self.people:
            return "nobody_left"
        self.listener = self.people.pop(0)
        return Approach(self.listener, _SEARCH_SECONDS, wait=6)

    def part(self) -> StateResult:
        return Act(self.me.leave) if self.me.conversation else "done"


class Denounce(_Rounds):
    """Go and tell these people who did a crime, by the bot's own story if it has one."""

    chart = {
        "approach": {"done": "speak", "failed": "approach", "nobody_left": "done"},
        "speak": {"done": "tell", "failed": "tell", "thought_better": "part"},
        "tell": {"done": "part", "failed": "part"},
        "part": {"done": "approach", "failed": "approach"},
    }

    def __init__(self, crime: Fact, people: Sequence[Person]) -> None:
        super().__init__(people)
        self.crime = crime

    def _as_told(self) -> Fact | None:
        """On the way it may have learnt that a friend did it, or have had to own up."""
        manners = self.bot.manners
        told = manners.in_words(self.crime, manners.wording_in_confidence(self.crime))
        is_good = told.is_crime and told.agent and self.bot.motives.can_blame(told.agent)
        is_good = is_good and not self.kb.debts.is_paid_to_forget(told)
        return told if is_good and not self.kb.stories.has_confessed(told) else None

    def speak(self) -> StateResult:
        crime, told = self.crime, self._as_told()
        if told is None:
            self.people.clear()
            return "thought_better"
        # A liar who was there claims to have seen the face.
        seen = "room" if self.kb.stories.of(crime) else "agent"
        line = "denounce_seen" if crime.invented or seen in crime.witnessed else "denounce_heard"
        return Act(self.bot.say, line, you=self.listener, deed=retell(told, self.me, self.listener))

    def tell(self) -> StateResult:
        return Act(tell, self.bot, self.crime, self.listener) if self._as_told() else "failed"


async def deny(bot: BotContext, crime: Fact) -> None:
    """Say that it was not the bot. An attacker's reason is left out, by the innocent too."""
    has_reason = "fact" in {*crime.copy["terms"], *crime.masked}
    await bot.me.deny(crime, "me", ["fact"] if has_reason else [])


class Plead(_Rounds):
    """Deny a `charge` to these people. Give an alibi, or else say who did it if the bot can."""

    chart = {
        "approach": {"done": "protest", "failed": "approach", "nobody_left": "done"},
        "protest": {"done": "deny", "failed": "deny", "withdrawn": "part"},
        "deny": {"done": "offer_proof", "failed": "part"},
        "offer_proof": {"done": "prove", "failed": "prove", "none": "part"},
        "prove": {"done": "part", "failed": "part"},
        "part": {"done": "approach", "failed": "approach"},
    }

    def __init__(self, charge: Fact, alibi: Fact | None, people: Sequence[Person]) -> None:
        super().__init__(people)
        self.charge, self.alibi = charge, alibi

    def _crime(self) -> Fact:
        return self.me.facts.get(self.charge.id) or self.charge

    def protest(self) -> StateResult:
        if self.kb.stories.has_confessed(self.charge):
            self.people.clear()
            return "withdrawn"
        deed = retell(self.charge, self.me, self.listener)
        return Act(self.bot.say, "plead", you=self.listener, deed=deed)

    def deny(self) -> StateResult:
        return Act(deny, self.bot, self._crime())

    def offer_proof(self) -> StateResult:
        if self.alibi:
            return Act(self.bot.say, "alibi", room=self.alibi.room)
        culprit = self.bot.manners.as_told(self._crime(), *self.me.room.people).agent
        if not culprit or culprit == self.me:
            return "none"
        return Act(self.bot.say, "blame", person=culprit, you=self.listener)

    def prove(self) -> StateResult:
        return Act(tell, self.bot, self.alibi or self._crime())


class Confess(_Rounds):
    """Give up a story, and tell these people how it really was."""

    chart = {
        "approach": {"done": "own_up", "failed": "approach", "nobody_left": "done"},
        "own_up": {"done": "speak", "failed": "part"},
        "speak": {"done": "part", "failed": "part"},
        "part": {"done": "approach", "failed": "approach"},
    }

    def __init__(self, fact: Fact, story: Story, people: Sequence[Person]) -> None:
        super().__init__(people)
        self.fact, self.story = fact, story

    def _knows_better(self) -> bool:
        return bool(self.fact.agent) and self.fact.copy["terms"]["agent"] != self.story.name

    def own_up(self) -> StateResult:
        return Act(self._own_up)

    async def _own_up(self) -> None:
        me, fact, story = self.me, self.fact, self.story
        if story.way == "invention":
            await me.deny(fact, "event", self.bot.manners.reasons_in(fact))
        elif self._knows_better():
            await me.tell(fact, self.bot.manners.reasons_in(fact))
        else:
            await me.tell(fact, self.bot.manners.reasons_in(fact), alter={"cleared": story.name})
        await self.kb.stories.give_up(story)
        if story.alibi and (alibi := me.facts.get(story.alibi)):
            await me.deny(alibi, "event")

    def speak(self) -> StateResult:
        story, line = self.story, "confess_guess"
        if story.way == "invention":
            line = "confess_invention"
        elif self._knows_better():
            line = "confess_name" if story.name else "confess_guilt"
        deed = retell(self.fact, self.me, self.listener)
        blamed = self.me.find(story.name or "", Person)
        return Act(self.bot.say, line, you=self.listener, person=blamed, deed=deed)
