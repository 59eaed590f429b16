"""Taking the news to a leader."""

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import Report
from overheard_bots.behaviours.talk import doings, news
from overheard_bots.machines import StateResult
from overheard_bots.roles.activity import Activity
from overheard_bots.roles.cast_strategy import CastStrategy
from overheard_client import Person

_ROUND_SECONDS = 40


class InformantSettings(base.Settings):
    round: base.Seconds = Field(
        _ROUND_SECONDS, description="Time spent looking about, between reports."
    )


class Informing(CastStrategy):
    """Take what was seen to the leader of its faction, or of one in `friends`."""

    _due, _reports = 0.0, 0

    def leader(self) -> Person | None:
        """Its own. With none, it takes its friends' in turn."""
        leaders = self.kb.leaders
        friends = [leaders[it] for it in self.bot.settings.friends if it in leaders]
        own = leaders.get(self.me.faction or "")
        return own or (friends[self._reports % len(friends)] if friends else None)

    def has_news(self) -> bool:
        leader = self.leader()
        if leader is None or self.me.now < self._due:
            return False
        return bool(news(self.bot, leader) or doings(self.bot, leader))

    def report(self) -> StateResult:
        leader = self.leader()
        return Report(leader, most=6) if leader else "failed"

    def set_out(self) -> StateResult:
        seconds, self._reports = self.bot.settings.round, self._reports + 1
        self._due = self.me.now + (_ROUND_SECONDS if isinstance(seconds, tuple) else seconds)
        return "done"


ACTIVITIES = {
    "report": Activity(
        Informing,
        {"has_news": "report"},
        {"report": {"done": "set_out", "failed": "set_out"}, "set_out": {"done": "time_off"}},
    )
}
