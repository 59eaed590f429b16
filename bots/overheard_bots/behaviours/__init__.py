"""Behaviours that any bot can use."""

from overheard_bots.behaviours.errands import DoQuest, SeekQuest, TurnIn
from overheard_bots.behaviours.force import Arrest, Assault, Steal
from overheard_bots.behaviours.goods import Fetch, Give
from overheard_bots.behaviours.talk import Answer, Approach, Chat, Report, Tell
from overheard_bots.behaviours.travel import Find, GoTo, Roam

__all__ = [
    "Answer",
    "Approach",
    "Arrest",
    "Assault",
    "Chat",
    "DoQuest",
    "Fetch",
    "Find",
    "Give",
    "GoTo",
    "Report",
    "Roam",
    "SeekQuest",
    "Steal",
    "Tell",
    "TurnIn",
]
