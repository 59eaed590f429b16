"""Starting conversations, and telling."""

from collections.abc import Awaitable, Callable, Sequence

from overheard_bots.behaviours.travel import Find, Roam
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, StateResult
from overheard_client import Agent, Fact, Person

_NAMES_REPORTED, _DOINGS_REPORTED = 4, 3


class Approach(Behaviour):
    """Find somebody, and get into a conversation with them."""

    chart = {
        "find": {"done": "invite"},
        "invite": {"done": "check", "failed": "withdraw"},
        "check": {"gone": "find"},
        "withdraw": {"done": "give_up"},
        "give_up": {},
    }

    def __init__(self, person: Person, patience: float = 180, wait: float = 10) -> None:
        self.person, self.patience, self.wait = person, patience, wait

    def find(self) -> StateResult:
        return Find(self.person, self.patience)

    def invite(self) -> StateResult:
        me, person = self.me, self.person
        if me.talking_to(person):
            return "done"
        return Act(me.converse, person, until=lambda: me.invited != person, timeout=self.wait)

    def check(self) -> StateResult:
        if self.me.talking_to(self.person):
            return "done"
        return "failed" if self.person in self.me.room.people else "gone"

    def withdraw(self) -> StateResult:
        return Act(self.me.decline, self.person) if self.me.invited == self.person else "done"

    def give_up(self) -> StateResult:
        return "done" if self.me.talking_to(self.person) else "failed"


class Visit(Behaviour):
    """Get into a conversation with somebody, and then `call(*arguments)`."""

    chart = {"approach": {"done": "act"}, "act": {}}

    def __init__(
        self, person: Person, call: Callable[..., Awaitable[object]], *arguments: object
    ) -> None:
        self.person, self.call, self.arguments = person, call, arguments

    def approach(self) -> StateResult:
        return Approach(self.person)

    def act(self) -> StateResult:
        return Act(self.call, *self.arguments)


def seats(me: Agent) -> int:
    """How many others a conversation holds."""
    return me.about["conversation_size"] - 1


def shuts_others_out(me: Agent) -> bool:
    """Whether the conversation is full, with somebody in the room who cannot even ask to join."""
    guests = len(me.conversation.others) if me.conversation else 0
    return seats(me) <= guests < len(me.room.people)


async def tell(bot: BotContext, fact: Fact, confidant: Person | None = None) -> None:
    """Tell the conversation, less what is kept from anybody in it but the confidant.

    That is worked out as it speaks, since somebody can join while the bot takes its beat.
    """
    others = bot.me.conversation.others if bot.me.conversation else []
    if any(bot.kb.intentions.would_stray("Tell", target=it, fact=fact) for it in others):
        return
    listeners = [person for person in others if person != confidant]
    manners = bot.manners
    words = manners.wording(fact, *listeners) if listeners else manners.wording_in_confidence(fact)
    await bot.me.tell(fact, words.hide, alter=words.alter)


class Tell(Behaviour):
    """Tell somebody these facts, wherever they are. Unless `in_full`, it shields whom it would."""

    chart = {"approach": {"done": "tell"}, "tell": {"done": "tell", "all_told": "done"}}

    def __init__(self, person: Person, facts: Sequence[Fact], in_full: bool = False) -> None:
        self.person, self.facts, self.in_full = person, list(facts), in_full

    def approach(self) -> StateResult:
        return "done" if self.me.talking_to(self.person) else Approach(self.person)

    def tell(self) -> StateResult:
        if not self.me.talking_to(self.person):
            return "failed"
        if not self.facts:
            return "all_told"
        return Act(tell, self.bot, self.facts.pop(0), self.person if self.in_full else None)


class Report(Behaviour):
    """Bring somebody the news that they would want and have not had from this bot.

    It does not inform on itself, or on anybody whom it would shield.
    """

    chart = {"approach": {"done": "tell"}, "tell": {}}

    def __init__(self, person: Person, most: int = 4) -> None:
        self.person, self.most = person, most

    def approach(self) -> StateResult:
        return Approach(self.person)

    def tell(self) -> StateResult:
        bot, person = self.bot, self.person
        worth_telling = news(bot, person)
        told, rest = worth_telling[: self.most], worth_telling[self.most :]
        if bot.settings.consequences:
            # Or it might be sent to find out a name that it has kept to itself.
            told += [it for it in rest if it.is_crime and it.agent][:_NAMES_REPORTED]
            told += [it for it in doings(bot, person) if it not in told][:_DOINGS_REPORTED]
        return Tell(person, told)


class Boast(Behaviour):
    """Tell a fact to the next few townsfolk whom the bot meets."""

    chart = {
        "think": {"if is_finished": "done", "if finds_audience": "brag", "else": "wander"},
        "brag": {"done": "tell", "failed": "think"},
        "tell": {"done": "think", "failed": "think"},
        "wander": {"done": "think"},
    }
    patience = 45

    def __init__(self, fact: Fact, most: int = 3) -> None:
        self.fact, self.most = fact, most
        self._tried: list[Person] = []

    def _audience(self) -> list[Person]:
        return [it for it in self.me.room.people if not it.faction and it not in self._tried]

    def is_finished(self) -> bool:
        return len(self._tried) >= self.most

    def finds_audience(self) -> bool:
        return bool(self._audience()) and self.fact.target not in self.me.room.people

    def brag(self) -> StateResult:
        self._tried.append(self._audience()[0])
        return Visit(self._tried[-1], self.bot.say, "boast_of_bribe").within(8)

    def tell(self) -> StateResult:
        return Act(tell, self.bot, self.fact)

    def wander(self) -> StateResult:
        return Roam(self.finds_audience)


def news(bot: BotContext, listener: Person) -> list[Fact]:
    return _tellable(bot, bot.kb.grapevine.news_for(listener), listener)


def doings(bot: BotContext, listener: Person) -> list[Fact]:
    return _tellable(bot, bot.kb.doings.news_for(listener), listener)


def _tellable(bot: BotContext, facts: list[Fact], listener: Person) -> list[Fact]:
    return [fact for fact in facts if not bot.manners.wording(fact, listener).hide]
