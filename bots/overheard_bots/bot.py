"""The class that every bot extends: its hooks, its main loop, and restarting after a crash."""

import asyncio
import inspect
import logging
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, get_args

from overheard_bots import settings as personality
from overheard_bots.context import BotContext
from overheard_bots.machines import Strategy
from overheard_bots.plugins import hint
from overheard_client import Agent
from overheard_client.bad_timing import is_bad_timing
from overheard_client.events import EventName

log = logging.getLogger("overheard.bots")

_RESTART_SECONDS = (1, 2, 5, 15, 60)


class BotMistake(TypeError):
    """Something wrong with a bot's class, which its message says in full."""


class Bot(BotContext):
    """Give it a `strategy`, or write `play`, or only hooks: `on_arrive(self, person)` and the like.

    Take all chance from `rng` and all time from `me.now`, and simulations will be repeatable.
    """

    Settings: ClassVar[type[personality.Settings]] = personality.Settings
    strategy: type[Strategy] | None = None

    def __init_subclass__(cls) -> None:
        hooks = [f"on_{event}" for event in get_args(EventName)]
        for name, member in vars(cls).items():
            if name.startswith("on_") and callable(member) and name not in hooks:
                raise BotMistake(f"{cls.__name__}.{name} is no hook; {hint(name, hooks)}")
        if not inspect.iscoroutinefunction(cls.play):
            raise BotMistake(f"{cls.__name__}.play must be an async def.")

    def __init__(
        self, me: Agent, settings: Mapping[str, Any] | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(me, self.Settings.model_validate(settings or {}), rng or Random())
        self.machine: Strategy | None = None
        for event in get_args(EventName):
            if hook := getattr(self, f"on_{event}", None):
                me.on(event, hook)
        self._set_up()

    def _set_up(self) -> None:
        """For a role to make its own attributes."""

    async def play(self) -> None:
        if self.strategy:
            self.machine = self.strategy()
            await self.machine.run(self)

    async def run(self) -> None:
        """Play until the agent's session ends. After an exception, log it and start over."""
        crashes = 0
        while not self.me.ended:
            began = self.me.now
            try:
                await self.play()
                await self.me.until(lambda: self.me.ended)
            except Exception as error:
                if self.me.ended:
                    break
                if is_bad_timing(error):
                    log.warning("%s was refused, and will start over: %s", self.me, error)
                else:
                    log.exception("%s crashed, and will start over.", self.me)
                crashes = crashes + 1 if self.me.now - began < _RESTART_SECONDS[-1] else 1
                await asyncio.sleep(_RESTART_SECONDS[min(crashes, len(_RESTART_SECONDS)) - 1])
        log.warning("%s has stopped: %s", self.me, self.me.ended)
