"""Being talked to: greeting, answering, explaining and serving."""

import re
from collections.abc import Sequence

from overheard_bots.behaviours.answer_choice import answer_for_sale, free_answer, price_of_answer
from overheard_bots.behaviours.talk import seats, shuts_others_out, tell
from overheard_bots.behaviours.trading import Haggle
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, Pause, StateResult, Wait
from overheard_bots.retelling import addressed, retell
from overheard_client import Fact, Item, Person, Question, Speech
from overheard_client.words import Catalogue

_FOND = 10
# Nobody can even ask to join a full conversation, so it is left after this long.
_FULL_SECONDS = 10
_ASKING_SECONDS = 4


class Answer(Behaviour):
    """Answer a question, or name a price for the answer, or pass."""

    chart = {
        "consider": {"free": "tell", "priced": "name_price", "unknown": "decline"},
        "tell": {"failed": "decline"},
        "name_price": {"done": "propose_trade", "failed": "propose_trade"},
        "propose_trade": {},
        "decline": {},
    }

    def __init__(self, question: Question, charge: bool = True) -> None:
        self.question, self.charge = question, charge

    def consider(self) -> StateResult:
        self._price = price_of_answer(self.bot, self.question) if self.charge else 0
        if not self._price:
            return "free"
        return "priced" if answer_for_sale(self.bot, self.question) else "unknown"

    def tell(self) -> StateResult:
        return Act(self._answer_aloud)

    async def _answer_aloud(self) -> None:
        """It is chosen as the bot speaks, since somebody can join while it takes its beat."""
        if found := free_answer(self.bot, self.question):
            fact, words = found
            await self.me.tell(fact, words.hide, alter=words.alter, question=self.question)
        else:
            await self.me.pass_question(self.question)

    def name_price(self) -> StateResult:
        return Act(self.bot.say, "price_of_news", gold=self._price)

    def propose_trade(self) -> StateResult:
        return "done" if self.me.trade else Act(self.me.trade_with, self.question.asker)

    def decline(self) -> StateResult:
        return Act(self.me.pass_question, self.question)


async def say_of(bot: BotContext, line: str, deed: Fact, listener: Person, **slots: object) -> None:
    """Speak a line that retells a deed, less what is kept from anybody who will hear."""
    await bot.say(line, deed=retell(bot.manners.as_told(deed), bot.me, listener), **slots)


def reason_for_opinion(bot: BotContext, person: Person) -> Fact | None:
    """It cannot hold against somebody a deed that it has laid at another's door."""
    reason = bot.kb.opinions.why(person)
    return None if reason and bot.kb.stories.is_belied_by(reason) else reason


def asks_why(catalogue: Catalogue, speech: Speech) -> bool:
    asking = filter(None, (it.strip() for it in catalogue.text("speech-why").split(",")))
    text = speech.text or ""
    return any(re.search(rf"(?<!\w){re.escape(it)}(?!\w)", text, re.IGNORECASE) for it in asking)


class Explain(Behaviour):
    """Cite the fact behind its opinion of the speaker or of whom they name, or behind a quest."""

    chart = {"say": {"done": "cite", "failed": "cite"}, "cite": {}}
    _fact: Fact | None = None

    def __init__(self, speech: Speech) -> None:
        self.asker = speech.speaker
        self.words = set(re.findall(r"\w+", (speech.text or "").lower()))

    def _named(self, person: Person) -> int:
        return len(self.words & {w for w in re.findall(r"\w+", person.name.lower()) if len(w) > 2})

    def say(self) -> StateResult:
        me, opinions = self.me, self.kb.opinions
        known = [self.asker, *(person for person in self.kb.whereabouts.people if person != me)]
        subject = max(known, key=self._named)
        person = addressed(me.catalogue, subject, self.asker)
        for quest in me.open_quests if subject == self.asker else ():
            if (quest.giver, quest.receiver) == (me, self.asker) and quest.reason:
                self._fact = quest.reason
                return Act(say_of, self.bot, "because_quest", quest.reason, self.asker)
        if subject != self.asker and self.bot.manners.price_of_news(self.asker):
            return Act(self.bot.say, "because_private", person=person)
        self._fact = reason_for_opinion(self.bot, subject)
        if self._fact is None:
            if opinions.is_ally(subject):
                return Act(self.bot.say, "because_ally", person=person)
            line = "because_enemy" if opinions.is_enemy(subject) else "because_nothing"
            return Act(self.bot.say, line, person=person)
        line = "because_good" if opinions.of(subject) > 0 else "because_bad"
        return Act(say_of, self.bot, line, self._fact, self.asker, person=person)

    def cite(self) -> StateResult:
        return Act(tell, self.bot, self._fact) if self._fact else "done"


class Chat(Behaviour):
    """See to whoever wants a word, until they leave or fall silent. A grudge turns them away."""

    chart = {
        "attend": {
            "welcome": "accept",
            "unwelcome": "turn_away",
            "customer": "open_trade",
            "trading": "haggle",
            "idle": "listen",
            "full": "step_out",
            "over": "part",
        },
        "accept": {"done": "greet", "failed": "make_room"},
        "make_room": {"done": "attend"},
        "greet": {"done": "show_wares", "failed": "attend"},
        "show_wares": {"done": "name_price", "failed": "attend", "none": "attend"},
        "name_price": {"done": "attend", "failed": "attend"},
        "turn_away": {"done": "snub", "failed": "attend"},
        "snub": {"done": "attend", "failed": "attend"},
        "open_trade": {"done": "attend"},
        "haggle": {"done": "attend", "failed": "attend"},
        "listen": {"done": "attend", "failed": "part"},
        "step_out": {"done": "let_others_ask"},
        "let_others_ask": {"done": "attend"},
        "part": {},
    }
    patience = 120
    quiet_seconds = 20.0

    def __init__(self, wares: Sequence[Item] = ()) -> None:
        self.wares = wares
        self._guests: list[Person] = []
        self._admitted = 0.0

    async def run(self, bot: BotContext) -> str:
        began = self._admitted = bot.me.now
        try:
            return await super().run(bot)
        finally:
            for guest in (None, *dict.fromkeys(self._guests)):
                bot.manners.note_call(guest, bot.me.now - began)

    def attend(self) -> str:
        me, talk = self.me, self.me.conversation
        if me.trade:
            return "trading"
        if talk and talk.officer not in (None, me):
            return "idle"
        manners = self.bot.manners
        if shuts_others_out(me) and me.now - self._admitted >= _FULL_SECONDS:
            return "full"
        has_seat = not talk or len(talk.others) < seats(me)
        callers = [p for p in me.invitations if has_seat and not (p.leader or manners.is_pest(p))]
        customers = talk.traders if talk else []
        if waiting := [*customers, *callers]:
            self._caller = min(waiting, key=manners.time_taken)
            if self._caller in customers:
                return "customer"
            return "welcome" if manners.talks_to(self._caller) else "unwelcome"
        return "idle" if any(map(me.talking_to, self._guests)) else "over"

    def accept(self) -> StateResult:
        self._guests.append(self._caller)
        self._admitted = self.me.now
        return Act(self.me.converse, self._caller, timeout=0)

    def make_room(self) -> StateResult:
        if self._caller not in self.me.invitations:
            return "done"
        if self.me.conversation:
            return Act(self.me.leave, at_once=True)
        return Act(self.me.decline, self._caller, at_once=True)

    def greet(self) -> StateResult:
        opinion = self.kb.opinions.of(self._caller)
        line = (
            "greeting_friend" if opinion >= _FOND else "greeting_foe" if opinion < 0 else "greeting"
        )
        return Act(self.bot.say, line, you=self._caller, at_once=True)

    def show_wares(self) -> StateResult:
        me, caller = self.me, self._caller
        held = [
            item for item in self.wares if item in me.inventory and not self.kb.law.is_banned(item)
        ]
        if not held or me.invitations or caller.faction is None or not me.talking_to(caller):
            return "none"
        self._shown = self.bot.rng.choice(held)
        return Act(self.me.show, self._shown)

    def name_price(self) -> StateResult:
        price = self.bot.manners.price(self._shown, self._caller)
        return Act(self.bot.say, "wares", item=self._shown, gold=price, at_once=True)

    def turn_away(self) -> StateResult:
        return Act(self.me.decline, self._caller)

    def snub(self) -> StateResult:
        self.bot.manners.note_snub(self._caller)
        if reason := reason_for_opinion(self.bot, self._caller):
            return Act(say_of, self.bot, "snub", reason, self._caller, you=self._caller)
        return Act(self.bot.say, "snub_plain", you=self._caller)

    def open_trade(self) -> StateResult:
        return Act(self.me.trade_with, self._caller)

    def haggle(self) -> StateResult:
        return Haggle(self.wares)

    def listen(self) -> StateResult:
        heard = self.kb.last_word
        return Wait(
            lambda: self.kb.last_word != heard or self.attend() != "idle", self.quiet_seconds
        )

    def step_out(self) -> StateResult:
        return Act(self.me.leave)

    def let_others_ask(self) -> StateResult:
        """Those whom it has left are still together, and would fill its next one at a stroke."""
        return Pause(_ASKING_SECONDS)

    def part(self) -> StateResult:
        return Act(self.me.leave, timeout=30) if self.me.conversation else "done"
