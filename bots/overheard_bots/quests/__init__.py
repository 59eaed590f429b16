"""Making quests from what one leader knows."""

from overheard_bots.quests.desk import Desk, Generator, Proposal

__all__ = ["Desk", "Generator", "Proposal"]
