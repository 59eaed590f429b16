"""What a running world lets go of: the terms and texts of quests that no view lists any more.

The store keeps all of them, and a replay forgets nothing.
"""

from collections.abc import Iterable
from dataclasses import replace

from overheard_client.protocol.patterns import Goal
from overheard_server.world.personal import text_ids
from overheard_server.world.state import World

_NO_GOAL: Goal = {"proof": "news"}


def forget_quests(world: World, ids: Iterable[str]) -> None:
    """Facts name a quest that was accepted, so its outline and its kind stay."""
    for id in ids:
        quest, kept = world.quests[id], []
        written = text_ids(quest)
        if quest.status == "declined":
            del world.quests[id]
        else:
            quest.offer = replace(
                quest.offer,
                generator="",
                title="",
                text="",
                goal=_NO_GOAL,
                leads=(),
                supplies=(),
                items=(),
                stages=(),
            )
            quest.path, quest.parting = (), None
            kept = text_ids(quest)
        for text in {*written} - {*kept}:
            world.personal.texts.pop(text, None)


def forget_unlisted_quests(world: World) -> None:
    """For a world that has just been loaded."""
    whole = [quest for quest in world.quests.values() if quest.offer.title]
    forget_quests(world, [quest.id for quest in whole if not world.is_listed(quest)])
