"""A kit for writing bots, and the cast that is made with it. See docs/bots.md."""

from overheard_bots.bot import Bot
from overheard_bots.machines import Act, Behaviour, Pause, Step, Strategy, Wait
from overheard_bots.settings import Settings

__all__ = ["Act", "Behaviour", "Bot", "Pause", "Settings", "Step", "Strategy", "Wait"]
