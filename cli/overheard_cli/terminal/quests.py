"""Quests at the terminal, with what to type next."""

from overheard_cli.terminal.player import Player
from overheard_client import Quest
from overheard_client.text import views


def show_quest(player: Player, quest: Quest) -> None:
    player.show(*views.quest_card(player, quest))
    if quest.open and quest.receiver == player.me:
        player.show(f"  {advice(player, quest)}")


def advice(player: Player, quest: Quest) -> str:
    number = player.quests(quest)
    if quest.status == "offered":
        return f"Type `accept {number}` or `refuse {number}`."
    if player.me.proof_for(quest):
        return (
            f"You have the proof of quest {number}. Talk to {quest.giver}, and `turnin {number}`."
        )
    wanted = quest.item.phrase if quest.item else "word of it"
    first = "Do it yourself, and then bring" if quest.goal["proof"] == "deed" else "Bring"
    return f"{first} {wanted} to {quest.giver}. You will be told when you have the proof."
