"""Seeing things through: an option to its outcome, and a quest to its reward."""

from typing import Any

from overheard_bots.behaviours import Buy, DoQuest, Play, SeekQuest, Sell, TurnIn
from overheard_bots.behaviours.quests import own_quest, stage_began
from overheard_bots.machines import Act, Behaviour, StateResult, Wait
from overheard_bots.minigame_moves import can_play
from overheard_bots.testers.base import TesterBase
from overheard_bots.testers.field_values import filled
from overheard_client import Person
from overheard_client.protocol.messages import Option

TRADING = ("trade_offer", "trade_request", "trade_ready", "trade_cancel")
_REPLY_SECONDS = 3
_RIVAL_SECONDS = 15
# A tester has a whole town to see, so it gives up on a quest or a stage sooner than the cast would.
_QUEST_SECONDS = 150.0


class WorkOnQuest(Behaviour):
    """Get a quest from the leader, or carry on with the one in hand, and be paid for it.

    It fails after a `stint` of work, and gives the quest up if that has been long enough in hand.
    """

    chart = {
        "seek": {"done": "work"},
        "work": {"done": "turn_in", "failed": "give_up"},
        "turn_in": {"failed": "give_up"},
        "give_up": {"done": "failed"},
    }
    patience = 3 * _QUEST_SECONDS

    def __init__(self, stint: float = _QUEST_SECONDS) -> None:
        self.stint = stint

    def seek(self) -> StateResult:
        quest = own_quest(self.bot)
        if quest and quest.status == "active":
            return "done"
        giver = quest.giver if quest else self.kb.leaders.get(self.me.faction or "")
        return SeekQuest(giver) if giver else "failed"

    def work(self) -> StateResult:
        self._quest = own_quest(self.bot)
        return DoQuest(self._quest).within(self.stint) if self._quest else "failed"

    def turn_in(self) -> StateResult:
        assert self._quest
        return TurnIn(self._quest)

    def give_up(self) -> StateResult:
        quest = self._quest
        stale = quest and quest.open and self.me.now - stage_began(quest) >= _QUEST_SECONDS
        return Act(self.me.abandon_quest, quest) if stale else "done"


class Try(Behaviour):
    """Take an option, and wait for whatever it begins: a conversation, a trade or a game."""

    chart = {
        "begin": {"game": "play", "deal": "deal", "plain": "act"},
        "play": {},
        "deal": {"failed": "shrug"},
        "act": {"done": "follow"},
        "follow": {"failed": "shrug"},
        "shrug": {"done": "failed"},
    }
    bot: TesterBase

    def __init__(self, option: Option) -> None:
        self.option, self.type = option, option["action"]["type"]

    def _partner(self) -> Person:
        person = self.me.find(self.option["action"]["target"], Person)
        assert person
        return person

    def begin(self) -> StateResult:
        has_done = self.bot.notebook.has_done
        if self.type == "play":
            wanted = self.option["action"]["station"]
            self._station = next((s for s in self.me.room.stations if s.id == wanted), None)
            playable = self._station and can_play(self._station.game)
            # Its second game is for finding out what quitting does.
            quitting = has_done("play") and not has_done("quit_game") and self._is_known_game()
            return "game" if playable and not quitting else "plain"
        # Its first trades are left open, for the menu to show what can be done in one.
        return "deal" if self.type == "trade" and has_done(*TRADING) else "plain"

    def _is_known_game(self) -> bool:
        return bool(self._station and ("station", self._station.name) in self.bot.notebook.kinds)

    def play(self) -> StateResult:
        assert self._station
        levels = list(self._station.levels)
        level = self.bot.rng.choice(levels) if levels and self._is_known_game() else None
        return Play(self._station, level, wait=_RIVAL_SECONDS)

    def deal(self) -> StateResult:
        """Buy a sort of thing that it has never had, or else see what its dearest one fetches."""
        me, partner = self.me, self._partner()
        for item in self.kb.whereabouts.carried_by(partner):
            if not self.bot.notebook.has_held(item) and item.value <= me.gold:
                return Buy(partner, item, me.gold)
        return Sell(partner, sorted(me.inventory, key=lambda item: item.value)[-1:])

    def act(self) -> StateResult:
        fields: dict[str, Any] = filled(self.bot, self.option)
        del fields["type"]
        # Not as keywords of `Act`, which has its own that a scenario's fields could be called.
        return Act(lambda: self.me.act(self.type, **fields), at_once=True, timeout=0)

    def follow(self) -> StateResult:
        me = self.me
        if self.type == "converse":
            return Wait(lambda: me.talking_to(self._partner()), _REPLY_SECONDS)
        if self.type == "trade":
            return Wait(lambda: me.trade, _REPLY_SECONDS)
        if self.type == "play":
            return Act(me.quit_game)
        given = [q for q in me.open_quests if q.giver == me and self.type == "offer_quest"]
        # The cast would turn it down before the menu could offer to withdraw it.
        if given and not self.bot.notebook.has_done("withdraw_quest"):
            return Act(me.withdraw_quest, given[-1], at_once=True)
        return "done"

    def shrug(self) -> StateResult:
        me = self.me
        self.bot.notebook.came_to_nothing(self.type)
        return Act(me.decline, me.invited, at_once=True) if me.invited else "done"
