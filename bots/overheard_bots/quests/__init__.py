"""Making quests from what one leader knows."""

from overheard_bots.quests.control import RandomQuests
from overheard_bots.quests.generator import Generator, Proposal
from overheard_bots.quests.story import StoryQuests
from overheard_bots.quests.thesis import ThesisQuests

GENERATORS: dict[str, type[Generator]] = {
    kind.name: kind for kind in (StoryQuests, ThesisQuests, RandomQuests)
}

__all__ = ["GENERATORS", "Generator", "Proposal"]
