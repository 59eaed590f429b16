"""The rules that every world has, a file for each family of actions."""

from overheard_server.world.rules import (
    conversation,
    crime,
    goods,
    loans,
    movement,
    notes,
    police,
    questions,
    quests,
    snatching,
    speech,
    stock,
    trade,
)

MODULES = [
    movement,
    goods,
    stock,
    loans,
    snatching,
    conversation,
    questions,
    speech,
    trade,
    crime,
    police,
    quests,
    notes,
]
