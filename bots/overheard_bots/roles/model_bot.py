"""A character whom a language model plays, until a scripted role has to take over."""

import asyncio
import logging
import os
import time
from functools import cache
from typing import Any, ClassVar

from pydantic import Field, field_validator

from overheard_bots import plugins, settings
from overheard_bots.bot import Bot
from overheard_bots.models import Model, ModelUnavailable
from overheard_bots.roles.scripted import SCRIPTED
from overheard_client.controls import Controls
from overheard_client.controls.turns import BUDGET

log = logging.getLogger("overheard.bots")

_INVALID_IN_A_ROW = 5
# After so many choices that led to no action, time passes all the same.
_MOST_LISTS = 12


class ModelSettings(settings.Settings):
    """No address is among them, or a scenario's author could have a user's key sent to them."""

    goal: str = Field(
        "Rise in rank by doing your leader's quests, and find out what is going on.",
        max_length=4_000,
        description="What a model is told to want.",
    )
    fallback: str = Field("member", description="The role that takes over from a model.")
    budget: int = Field(BUDGET, ge=200, le=100_000, description="Characters of its situation.")

    @field_validator("fallback")
    @classmethod
    def _is_a_role(cls, name: str) -> str:
        plugins.find(name, Bot, SCRIPTED, "role")
        return name


@cache
def shared_model() -> Model:
    """One for the process, so that its caps hold however many bots there are."""
    name = time.strftime(f"model-replies-%Y%m%d-%H%M%S-{os.getpid()}.jsonl")
    is_replay = os.environ.get("OVERHEARD_MODEL_REPLAY")
    model = Model.from_environment(record=None if is_replay else name)
    if model.record:
        log.warning("The model's replies are recorded in %s", model.record)
    return model


class ModelBot(Bot):
    """Give a subclass a `model`, or else it takes one from the environment."""

    Settings = ModelSettings
    model: ClassVar[Model | None] = None

    def _set_up(self) -> None:
        self.controls = Controls(self.me)
        self.stand_in: Bot | None = None

    async def play(self) -> None:
        if not self.stand_in:
            cause = await self._play_by_model()
            log.warning("%s goes on as a scripted %s: %s", self.me, self.settings.fallback, cause)
            self.stand_in = self._scripted()
        await self.stand_in.play()

    async def _play_by_model(self) -> str:
        """Returns why it cannot go on."""
        try:
            model = self.model or shared_model()
        except ValueError as error:
            return str(error)
        invalid = lists = 0
        while invalid < _INVALID_IN_A_ROW:
            try:
                choice = await model.choose(
                    self.controls.turn(self.settings.goal, self.settings.budget)
                )
            except ModelUnavailable as error:
                return str(error)
            result = await self.controls.choose(*choice)
            invalid = invalid + 1 if result.kind == "invalid" else 0
            lists = lists + 1 if result.kind == "listed" and lists < _MOST_LISTS else 0
            if not lists:
                await asyncio.sleep(self.settings.pace)
        return f"{invalid} replies in a row were no choice"

    def _scripted(self) -> Bot:
        role = plugins.find(self.settings.fallback, Bot, SCRIPTED, "role")
        given = self.settings.model_fields_set & role.Settings.model_fields.keys()
        shared: dict[str, Any] = {name: getattr(self.settings, name) for name in given}
        bot = role(self.me, shared, self.rng)
        bot.executor = self.executor
        return bot
