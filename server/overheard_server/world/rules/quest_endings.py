"""Closing a quest, and the facts that mark its course."""

from overheard_client.protocol.messages import EndReason, QuestStatus
from overheard_server.world import changes as c
from overheard_server.world.records import Quest
from overheard_server.world.rules.transfers import move_gold, move_item
from overheard_server.world.turn import Step


def record_quest(step: Step, predicate: str, quest: Quest, room: str | None) -> None:
    giver, receiver = quest.offer.giver, quest.offer.receiver
    talk = step.conversation_of(giver)
    witnesses = talk.members if room and talk and receiver in talk.members else (giver, receiver)
    step.record(predicate, witnesses, agent=giver, target=receiver, room=room, quest=quest.id)


def close(
    step: Step, quest: Quest, status: QuestStatus, reason: EndReason, proof: str | None = None
) -> None:
    step.add(c.QuestClosed(quest.id, status, reason, proof), c.TimerSet(f"quest:{quest.id}", None))
    if quest.path:
        step.add(c.TimerSet(f"stage:{quest.id}", None))


def return_escrow(step: Step, quest: Quest) -> None:
    move_gold(step, quest.id, quest.offer.giver, quest.gold)
    for item in step.world.items_in(quest.id):
        move_item(step, item, quest.offer.giver)


def call_off(step: Step, quest: Quest, reason: EndReason) -> None:
    """End a quest unpaid, and return its escrow to the giver."""
    close(step, quest, "declined" if reason in ("declined", "lapsed") else "failed", reason)
    return_escrow(step, quest)
    if quest.status == "active":
        # The two may be far apart, and neither learns where the other is.
        record_quest(step, "FailQuest", quest, None)
