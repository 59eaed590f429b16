"""What behaviours and quest generators can use of the bot that runs them."""

import asyncio
from random import Random
from typing import Any

from overheard_bots import minigame_moves
from overheard_bots.knowledge.base import Knowledgebase
from overheard_bots.motives import Motives
from overheard_bots.settings import Settings
from overheard_bots.social_rules import Manners
from overheard_bots.speech import Voice
from overheard_client import Agent
from overheard_client.protocol.limits import SPEECH_LENGTH


class BotContext:
    """A bot's agent, settings, knowledge and voice. `Bot` adds what it does with them."""

    def __init__(self, me: Agent, settings: Settings, rng: Random) -> None:
        self.me, self.rng = me, rng
        self.settings: Any = settings
        self.kb = Knowledgebase(me, settings, rng)
        self.manners = Manners(me, settings, self.kb)
        self.motives = Motives(me, settings, self.kb, rng)
        self.voice = Voice(me.catalogue, settings, rng)
        self.executor: minigame_moves.Executor = minigame_moves.in_thread
        # While this is set, interrupts and the end of a behaviour's patience have to wait.
        self.in_game = False
        self._warm_ups: dict[str, asyncio.Future[None]] = {}

    async def say(self, line: str, **slots: object) -> None:
        """Speak a line of the bot's voice, where the town allows speech."""
        if self.me.about["speech"]:
            await self.me.say(self.voice.line(line, **slots)[:SPEECH_LENGTH])

    def warm_up(self, game: str) -> asyncio.Future[None]:
        """Start getting ready to think about this game, if it has not. Await it to be ready."""
        if game not in self._warm_ups:
            self._warm_ups[game] = asyncio.ensure_future(
                self.executor(minigame_moves.warm_up, game)
            )
        return self._warm_ups[game]
