"""Play Overheard from Python. The whole API is exported here: see docs/reference/client.md."""

from overheard_client import plans
from overheard_client.agent import Agent
from overheard_client.client import Client, connect
from overheard_client.conversations import Conversation, Question, Speech
from overheard_client.facts import MASKED, Account, Fact, Masked, Revision
from overheard_client.matches import Match
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.refusals import Refused
from overheard_client.queries import Facts
from overheard_client.quests import Branch, Quest, Stage
from overheard_client.real_time import in_real_time
from overheard_client.things import Item, Person, Room, Station
from overheard_client.trades import Trade

__all__ = [
    "MASKED",
    "Account",
    "Agent",
    "Branch",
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
    "Revision",
    "Room",
    "Speech",
    "Stage",
    "Station",
    "Trade",
    "connect",
    "in_real_time",
    "plans",
]
