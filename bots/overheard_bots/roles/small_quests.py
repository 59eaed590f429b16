"""Townsfolk with `aims` ask a favour now and then, of somebody who stops to pass the time."""

import asyncio

from overheard_bots.behaviours import GiveQuest
from overheard_bots.context import BotContext
from overheard_bots.machines import Act
from overheard_bots.quests.arcs.generator import ArcQuests
from overheard_client import Person, Quest

# Somebody who has come on business of their own gets to it sooner than this.
_LULL_SECONDS = 2.5
_BUSINESS = ("Ask", "Tell", "Pay", "Gave", "Thank")
# After a quest that was taken, and after one that was not.
_REST_SECONDS, _RETRY_SECONDS = 420, 60
_LEAST_GOLD = 2


class SmallQuests:
    def __init__(self, bot: BotContext) -> None:
        self._bot, self._me, self._kb = bot, bot.me, bot.kb
        self._generator = ArcQuests(bot)
        self._is_waiting = False
        bot.me.on("conversation", self._meet)
        bot.me.on("quest", self._follow)

    def _has_want(self) -> bool:
        def rests_after(quest: Quest) -> bool:
            rest = _RETRY_SECONDS if quest.status == "declined" else _REST_SECONDS
            ended = self._kb.quest_ended.get(quest.id, quest.offered)
            return quest.open or self._me.now < ended + rest

        return self._me.gold >= _LEAST_GOLD and not any(map(rests_after, self._generator.given()))

    def _could_ask(self, person: Person) -> bool:
        opinions = self._kb.opinions
        is_willing = person.name not in self._bot.settings.no_quests_for
        is_trusted = not opinions.is_enemy(person) and self._bot.manners.talks_to(person)
        return bool(person.faction) and not person.leader and is_willing and is_trusted

    def _meet(self, _: object) -> object:
        talk = self._me.conversation
        guest = next(filter(self._could_ask, talk.others), None) if talk else None
        if guest is None or self._is_waiting or not self._has_want():
            return None
        self._is_waiting = True
        return self._ask_in_lull(guest)

    async def _ask_in_lull(self, guest: Person) -> None:
        me, bot, began = self._me, self._bot, self._me.now
        try:
            await asyncio.sleep(_LULL_SECONDS)
            talk, business = me.conversation, me.facts.of(*_BUSINESS).since(began).about(guest)
            if not (talk and guest in talk.others) or talk.officer or me.trade or business:
                return
            proposal = self._generator.propose(guest)
            if proposal and proposal.gold:
                await GiveQuest(guest, proposal, self._generator.name).run(bot)
        finally:
            self._is_waiting = False

    def _follow(self, quest: Quest) -> object:
        line = {"active": "find_me_here", "completed": "paid"}.get(quest.status)
        if quest.giver != self._me or line is None:
            return None
        return Act(self._bot.say, line, you=quest.receiver, room=self._me.room).run(self._bot)
