"""All that a scenario's own package needs to add actions and predicates."""

from overheard_client.protocol import fields
from overheard_client.protocol.actions import Action
from overheard_client.protocol.predicates import predicate
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world.rulebook import rule
from overheard_server.world.rules.transfers import move_gold, move_item
from overheard_server.world.turn import Turn

__all__ = [
    "Action",
    "Message",
    "Refused",
    "Turn",
    "fields",
    "move_gold",
    "move_item",
    "predicate",
    "rule",
]
