"""The parts that a scenario's cast can play."""

from overheard_bots.bot import Bot
from overheard_bots.roles.leader import Leader
from overheard_bots.roles.members import Informant, Officer, Thief
from overheard_bots.roles.merchant import Merchant

ROLES: dict[str, type[Bot]] = {
    "guard_leader": Leader,
    "guild_leader": Leader,
    "officer": Officer,
    "thief": Thief,
    "informant": Informant,
    "merchant": Merchant,
}
