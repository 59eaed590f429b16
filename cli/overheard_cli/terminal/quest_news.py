"""Printing a quest as it goes on: its offer, each stage and twist, and its end."""

from overheard_cli.terminal.player import Player
from overheard_client import Quest, Stage
from overheard_client.text import quests, views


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
            self._show(quests.parting(self._player, quest))
        if quest.receiver != self._me:
            return
        if quest.status == "active":
            self._told[quest.id] = 0, 0
            self._stages(quest)
        else:
            self._told.pop(quest.id, None)
        if quest.end_reason == "proved":
            reward = quests.reward(self._player, quest)
            self._show("  " + self._player.say("goal-paid", reward=reward))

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
                outcome = quests.outcome(self._player, stage)
                self._player.report("terminal-stage-ended", number=str(number), outcome=outcome)

    def _opening(self, quest: Quest, position: int, stage: Stage) -> None:
        number = str(self._player.quests(quest))
        heading = self._player.say("terminal-stage-opened", number=number, stage=position + 1)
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
    stage = quest.stage
    if quest.status == "offered":
        id = "terminal-how-to-accept"
    elif stage and stage.is_choice:
        return _advice_at_choice(player, quest, stage)
    elif player.me.proof_for(quest):
        id = "terminal-have-proof"
    elif stage and stage.branches[0].ending != "turn_in":
        id = "terminal-story-goes-on"
    elif quest.item:
        id = "terminal-bring-item"
    else:
        id = "terminal-bring-deed" if quest.goal["proof"] == "deed" else "terminal-bring-news"
    number, item = str(player.quests(quest)), quest.item and quest.item.noun
    return player.say(id, number=number, person=quest.giver, item=item)


def _advice_at_choice(player: Player, quest: Quest, stage: Stage) -> str:
    turn_in = player.typed.name("command", "turn_in")
    brought = [
        f"`{turn_in} {quests.label(player, quest, position)}`"
        for position, branch in enumerate(stage.branches)
        if branch.goal["proof"] != "deed"
    ]
    ids = ["terminal-deed-chooses"] * (len(brought) < len(stage.branches))
    ids += ["terminal-turn-in-chooses"] * bool(brought)
    commands = views.either(player.me, brought)
    return " ".join(player.say(id, person=quest.giver, commands=commands) for id in ids)
