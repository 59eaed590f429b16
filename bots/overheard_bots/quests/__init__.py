"""Making quests from what one leader knows."""

from overheard_bots.quests.arcs.generator import ArcQuests
from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.generator import Generator
from overheard_bots.quests.kinds import KINDS
from overheard_bots.quests.quest_kind import QuestKind, Reward
from overheard_bots.quests.random import RandomQuests
from overheard_bots.quests.story import StoryQuests
from overheard_bots.quests.thesis import ThesisQuests
from overheard_bots.quests.wording import Proposal

GENERATORS: dict[str, type[Generator]] = {
    generator.name: generator for generator in (ArcQuests, StoryQuests, ThesisQuests, RandomQuests)
}

__all__ = [
    "GENERATORS",
    "KINDS",
    "ArcQuests",
    "Candidate",
    "Generator",
    "Proposal",
    "QuestKind",
    "Reward",
]
