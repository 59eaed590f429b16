"""Play Overheard from Python. What is exported here is the whole API: see docs/client.md."""

from overheard_client.affairs import Conversation, Quest, Question, Speech, Trade
from overheard_client.agent import Agent
from overheard_client.client import Client, connect
from overheard_client.facts import MASKED, Fact, Masked
from overheard_client.matches import Match
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.refusals import Refused
from overheard_client.queries import Facts
from overheard_client.things import Item, Person, Room, Station

__all__ = [
    "MASKED",
    "Agent",
    "Client",
    "Conversation",
    "Fact",
    "Facts",
    "Goal",
    "Item",
    "Masked",
    "Match",
    "Pattern",
    "Person",
    "Quest",
    "Question",
    "Refused",
    "Room",
    "Speech",
    "Station",
    "Trade",
    "connect",
]
