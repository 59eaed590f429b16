"""Printing a quest as it goes on: its offer, each stage and twist, and its end."""

from overheard_cli.terminal.player import Player
from overheard_client import Quest, Stage
from overheard_client.text import quests


class QuestNews:
    def __init__(self, player: Player) -> None:
        self._player, self._me, self._show = player, player.me, player.show
        # Of each quest in hand, how many stages have been printed as opened, and as ended.
        self._told: dict[str, tuple[int, int]] = {}
        self._proved: set[tuple[str, int]] = set()

    def listen(self) -> None:
        self._told = {it.id: _progress(it) for it in self._in_hand()}
        self._me.on("quest", self._quest)
        self._me.on("stage", self._stages)

    def _in_hand(self) -> list[Quest]:
        me = self._me
        return [it for it in me.open_quests if it.status == "active" and it.receiver == me]

    def _quest(self, quest: Quest) -> None:
        if quest.status == "offered":
            show_quest(self._player, quest)
            return
        self._show(quests.line(self._player, quest))
        if quest.parting:
            self._show(quests.parting(quest))
        if quest.receiver != self._me:
            return
        if quest.status == "active":
            self._told[quest.id] = 0, 0
            self._stages(quest)
        else:
            self._told.pop(quest.id, None)
        if quest.end_reason == "proved":
            self._show(f"  You were paid {quests.reward(quest)}.")

    def _stages(self, quest: Quest) -> None:
        """Several may have come and gone in one update."""
        if quest.id not in self._told:
            return
        (opened, ended), number = self._told[quest.id], self._player.quests(quest)
        self._told[quest.id] = _progress(quest)
        for position, stage in enumerate(quest.stages):
            if position >= opened and stage.status != "planned":
                self._opening(quest, position, stage)
            if position >= ended and stage.status in ("met", "turned"):
                self._show(f"Quest {number}. {quests.outcome(stage)}")

    def _opening(self, quest: Quest, position: int, stage: Stage) -> None:
        heading = f"Quest {self._player.quests(quest)}, stage {position + 1}"
        self._show(f"{heading}: {stage.text}" if stage.text else heading)
        if stage.status == "open":
            self._show(*(f"  {it}" for it in quests.to_do(self._player, quest, stage)))
            if stage.is_choice:
                self._show(f"  {advice(self._player, quest)}")

    def announce_proofs(self) -> None:
        """Never at a choice, where to speak of one branch would be to urge it."""
        for quest in self._in_hand():
            key = quest.id, len(quest.stages)
            # The server ends a deed's stage a moment after the deed, and that is told first.
            waits = is_at_choice(quest) or (quest.stage and quest.goal["proof"] == "deed")
            if key not in self._proved and not waits and self._me.proof_for(quest):
                self._proved.add(key)
                self._show(advice(self._player, quest))


def _progress(quest: Quest) -> tuple[int, int]:
    opened = [stage for stage in quest.stages if stage.status != "planned"]
    return len(opened), sum(stage.status != "open" for stage in opened)


def is_at_choice(quest: Quest) -> bool:
    return bool(quest.stage and quest.stage.is_choice)


def show_quest(player: Player, quest: Quest) -> None:
    player.show(*quests.card(player, quest))
    if quest.open and quest.receiver == player.me:
        player.show(f"  {advice(player, quest)}")


def advice(player: Player, quest: Quest) -> str:
    """What to type next."""
    number, stage = player.quests(quest), quest.stage
    if quest.status == "offered":
        return f"Type `accept {number}` or `refuse {number}`."
    if stage and stage.is_choice:
        return _advice_at_choice(player, quest, stage)
    if player.me.proof_for(quest):
        return (
            f"You have the proof of quest {number}. Talk to {quest.giver}, and `turnin {number}`."
        )
    if stage and stage.branches[0].ending != "turn_in":
        return f"The story goes on once that is done, with no need to go back to {quest.giver}."
    wanted = quest.item.phrase if quest.item else "word of it"
    first = "Do it yourself, and then bring" if quest.goal["proof"] == "deed" else "Bring"
    return f"{first} {wanted} to {quest.giver}. You will be told when you have the proof."


def _advice_at_choice(player: Player, quest: Quest, stage: Stage) -> str:
    brought = [
        f"`turnin {quests.label(player, quest, position)}`"
        for position, branch in enumerate(stage.branches)
        if branch.goal["proof"] != "deed"
    ]
    deeds = ["A deed makes the choice as soon as you do it."] * (len(brought) < len(stage.branches))
    others = [f"With {quest.giver}, you can {' or '.join(brought)}."] * bool(brought)
    return " ".join([*deeds, *others])
