"""What all of the cast have in common: they stop when spoken to, answer, and explain themselves."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from overheard_bots.behaviours import Answer, Play
from overheard_bots.behaviours.answer_choice import price_of_answer
from overheard_bots.behaviours.answering import Explain, asks_why
from overheard_bots.bot import Bot
from overheard_bots.knowledge.forgetting import Forgetting
from overheard_bots.machines import Act, Machine
from overheard_bots.roles.cast_doubts import Doubts
from overheard_bots.roles.defence import Defence
from overheard_bots.roles.errands import Errands
from overheard_bots.roles.game_choice import Pastimes
from overheard_bots.roles.repayments import Repayments
from overheard_bots.roles.schemes import Schemes
from overheard_bots.roles.small_quests import SmallQuests
from overheard_client import Fact, Item, Person, Quest, Question, Refused, Speech

_NOTE_SECONDS = 120
_OPINIONS_NOTED = 300
_SMALL_TALK_SECONDS = 5


class Townsperson(Bot):
    takes_quests = False
    # Whether its leader's quests suffer while it stands and talks.
    has_duties = False
    # A theft that it has yet to complain of.
    grievance: Fact | None = None

    def _set_up(self) -> None:
        self.manners.has_duties = self.has_duties
        self._small_talk_at = 0.0
        self._owed: dict[Person, Callable[[], Machine] | None] = {}
        self._refusing = False
        self.errands = Errands(self.me, self._check_interrupts)
        has_stories = self.settings.consequences and not self.me.leader
        repayments = Repayments(self, self.errands) if has_stories else None
        if has_stories and self.settings.aims:
            SmallQuests(self)
        if self.me.about.get("lies") and not self.me.leader:
            Schemes(self, self.errands)
            Defence(self, self.errands, repayments)
        self.doubts = Doubts(self, self.errands)
        Forgetting(self.me, self.kb, self.settings.memory)

    @classmethod
    def declines_all(cls, settings: Mapping[str, Any]) -> bool:
        """Whether this role turns down every quest. One with its own `on_quest` might not."""
        return not cls.takes_quests and cls.on_quest is Townsperson.on_quest

    @cached_property
    def pastimes(self) -> Pastimes:
        return Pastimes(self)

    def _check_interrupts(self) -> None:
        if self.machine:
            self.machine.check_interrupts()

    def _is_in(self, state: str) -> bool:
        return self.machine is not None and self.machine.state == state

    def wares(self) -> list[Item]:
        """What it would sell to a customer."""
        return []

    async def _attend_to(self, person: Person, reply: Callable[[], Machine]) -> None:
        """One reply at a time for each person, and only to the latest thing that they said.

        However fast somebody talks, the bot's other business never queues up behind them.
        """
        busy, self._owed[person] = person in self._owed, reply
        if not busy:
            try:
                while (latest := self._owed[person]) is not None:
                    self._owed[person] = None
                    await latest().run(self)
            finally:
                del self._owed[person]

    def _answer(self, question: Question) -> Machine:
        # Only a bot that stands in `chat` is free to see a sale through.
        if self._is_in("chat") or not price_of_answer(self, question):
            return Answer(question)
        return Act(self.me.pass_question, question)

    async def on_question(self, question: Question) -> None:
        await self._attend_to(question.asker, lambda: self._answer(question))

    async def on_speech(self, speech: Speech) -> None:
        me = self.me
        if not speech.text or not me.talking_to(speech.speaker):
            return
        if asks_why(me.catalogue, speech):
            await self._attend_to(speech.speaker, lambda: Explain(speech))
        elif (me.leader or self._is_in("chat")) and me.now >= self._small_talk_at:
            # Words that lead up to a telling or a question need no reply of their own.
            heard, self._small_talk_at = self.kb.last_word, me.now + _SMALL_TALK_SECONDS
            await asyncio.sleep(1)
            if self.kb.last_word == heard and me.talking_to(speech.speaker):
                await Act(self.say, "small_talk", at_once=True).run(self)

    def on_invite(self, caller: Person) -> object:
        if self.me.leader or caller.leader:
            return None
        if not self._is_playing() and not self.manners.is_pest(caller):
            self.manners.note_call(caller)
        return self._refuse_all()

    async def on_quest(self, quest: Quest) -> None:
        if quest.receiver == self.me and quest.status == "offered":
            await self._refuse_all()

    def _is_playing(self) -> bool:
        return self.in_game or self._is_in("race")

    async def _refuse_all(self) -> None:
        """One refusal at a time, so that however many ask, its other business is not held up."""
        if self._refusing:
            return
        self._refusing = True
        try:
            while refusal := self._next_refusal():
                if await refusal.run(self) == "failed":
                    await asyncio.sleep(self.settings.beat + 0.1)
        finally:
            self._refusing = False

    def _next_refusal(self) -> Act | None:
        me, manners = self.me, self.manners
        for caller in () if me.leader else me.invitations:
            if not caller.leader and (self._is_playing() or manners.is_pest(caller)):
                return Act(self._put_off, caller, "mid_game" if self._is_playing() else "no_time")
        for quest in me.open_quests:
            offered = quest.receiver == me and quest.status == "offered"
            if offered and not (self.takes_quests and manners.would_work_for(quest)):
                return Act(me.decline_quest, quest)
        return None

    async def _put_off(self, caller: Person, line: str) -> None:
        await self.me.decline(caller)
        await self.say(line, you=caller)

    async def play(self) -> None:
        if match := self.me.match:
            await Play(match.station, wait=0).run(self)
        await super().play()

    async def run(self) -> None:
        noting = asyncio.create_task(self._note_opinions())
        try:
            await super().run()
        finally:
            noting.cancel()

    async def _note_opinions(self) -> None:
        """For the operator's reports. The bot itself rebuilds its opinions from its facts."""
        while not self.me.ended:
            await asyncio.sleep(_NOTE_SECONDS)
            strongest = sorted(self.kb.opinions.formed.items(), key=lambda entry: -abs(entry[1]))
            note = json.dumps({who.id: opinion for who, opinion in strongest[:_OPINIONS_NOTED]})
            if note != self.me.notes.get("opinions", "{}"):
                with suppress(Refused):
                    await self.me.remember("opinions", note)
