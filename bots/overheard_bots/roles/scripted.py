"""The roles that follow rules of their own."""

from overheard_bots.bot import Bot
from overheard_bots.roles.leader import Leader
from overheard_bots.roles.residents import (
    Fence,
    Gossip,
    Informant,
    Merchant,
    Officer,
    Resident,
    Thief,
)
from overheard_bots.testers import TESTERS

SCRIPTED: dict[str, type[Bot]] = {
    "leader": Leader,
    "member": Officer,
    "guard_leader": Leader,
    "guild_leader": Leader,
    "officer": Officer,
    "thief": Thief,
    "informant": Informant,
    "gossip": Gossip,
    "merchant": Merchant,
    "fence": Fence,
    "resident": Resident,
    **TESTERS,
}
