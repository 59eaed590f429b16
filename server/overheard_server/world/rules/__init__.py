"""The rules that every world has, a file for each family of actions."""

from overheard_server.world.rules import (
    conversation,
    crime,
    goods,
    loans,
    movement,
    notes,
    pickup_delay,
    police,
    questions,
    quests,
    speech,
    stages,
    trade,
    transfers,
)

MODULES = [
    movement,
    goods,
    transfers,
    loans,
    pickup_delay,
    conversation,
    questions,
    speech,
    trade,
    crime,
    police,
    quests,
    stages,
    notes,
]
