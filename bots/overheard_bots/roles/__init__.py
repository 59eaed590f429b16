"""The parts that a scenario's cast can play."""

from overheard_bots.bot import Bot
from overheard_bots.roles.leader import Leader
from overheard_bots.roles.members import Officer, Thief
from overheard_bots.roles.talkers import Gossip, Informant
from overheard_bots.roles.traders import Fence, Merchant
from overheard_bots.testers import TESTERS

ROLES: dict[str, type[Bot]] = {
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
