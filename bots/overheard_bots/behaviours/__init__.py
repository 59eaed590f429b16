"""Behaviours that any bot can use."""

from overheard_bots.behaviours.answering import Answer, Chat
from overheard_bots.behaviours.attacks import Arrest, Assault, Confiscate, Steal
from overheard_bots.behaviours.games import Play
from overheard_bots.behaviours.goods import Fetch, Give
from overheard_bots.behaviours.inquiry import AskAround, Inquire
from overheard_bots.behaviours.quest_work import DoQuest
from overheard_bots.behaviours.quests import GiveQuest, SeekQuest, TurnIn
from overheard_bots.behaviours.talk import Approach, Report, Tell
from overheard_bots.behaviours.trading import Buy, Haggle, Sell
from overheard_bots.behaviours.travel import Find, GoTo, Roam

__all__ = [
    "Answer",
    "Approach",
    "Arrest",
    "AskAround",
    "Assault",
    "Buy",
    "Chat",
    "Confiscate",
    "DoQuest",
    "Fetch",
    "Find",
    "Give",
    "GiveQuest",
    "GoTo",
    "Haggle",
    "Inquire",
    "Play",
    "Report",
    "Roam",
    "SeekQuest",
    "Sell",
    "Steal",
    "Tell",
    "TurnIn",
]
