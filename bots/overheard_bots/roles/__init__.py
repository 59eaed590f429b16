"""The parts that a scenario's cast can play."""

from overheard_bots.bot import Bot
from overheard_bots.roles.faction_member import Officer
from overheard_bots.roles.gossip import Gossip
from overheard_bots.roles.informant import Informant
from overheard_bots.roles.leader import Leader
from overheard_bots.roles.merchant import Fence, Merchant
from overheard_bots.roles.thief import Thief
from overheard_bots.testers import TESTERS

ROLES: dict[str, type[Bot]] = {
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
    **TESTERS,
}
