"""Which quests belong to a study's condition, and so are rated and counted."""

from overheard_server.world.records import Offer
from overheard_server.world.state import World

# The label of a quest that no generator made.
_MANUAL = "manual"


def is_side_quest(world: World, offer: Offer) -> bool:
    """A condition sets its leaders' generator, and this came from a townsperson's."""
    giver = world.agents[offer.giver]
    return giver.cast is not None and not giver.leader and offer.generator != _MANUAL


def is_studied(world: World, offer: Offer) -> bool:
    """The cast's quests are, apart from side quests. Those between players are not."""
    return world.agents[offer.giver].cast is not None and not is_side_quest(world, offer)
