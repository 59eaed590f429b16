"""A kit for writing bots, and the cast that is made with it. See docs/guides/write-a-bot.md."""

from overheard_bots.bot import Bot
from overheard_bots.charts import Interrupt
from overheard_bots.machines import Act, Behaviour, Pause, StateResult, Strategy, Until, Wait
from overheard_bots.settings import Settings

__all__ = [
    "Act",
    "Behaviour",
    "Bot",
    "Interrupt",
    "Pause",
    "Settings",
    "StateResult",
    "Strategy",
    "Until",
    "Wait",
]
