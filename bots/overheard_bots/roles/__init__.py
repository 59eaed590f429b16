"""The parts that a scenario's cast can play."""

from overheard_bots.bot import Bot
from overheard_bots.roles.leader import Leader
from overheard_bots.roles.model_bot import ModelBot
from overheard_bots.roles.residents import (
    Fence,
    Gossip,
    Informant,
    Merchant,
    Officer,
    Resident,
    Thief,
)
from overheard_bots.roles.scripted import SCRIPTED

ROLES: dict[str, type[Bot]] = {**SCRIPTED, "model": ModelBot}

__all__ = [
    "ROLES",
    "Fence",
    "Gossip",
    "Informant",
    "Leader",
    "Merchant",
    "ModelBot",
    "Officer",
    "Resident",
    "Thief",
]
