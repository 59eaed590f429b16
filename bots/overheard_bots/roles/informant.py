"""The informant, who looks about the town and takes the news to a leader."""

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import Report
from overheard_bots.behaviours.talk import doings, news
from overheard_bots.machines import StateResult
from overheard_bots.roles.cast_member import Townsperson
from overheard_bots.roles.cast_strategy import SHARED_STATES, CastStrategy
from overheard_client import Person


class InformantSettings(base.Settings):
    round: base.Seconds = Field(40, description="Time spent looking about, between reports.")


class InformantStrategy(CastStrategy):
    """Roam, and take what was seen to the leader of its faction, or of one in `friends`."""

    chart = {
        "think": {
            "if is_wanted": "chat",
            "if has_news": "report",
            "if has_junk": "sell_junk",
            "else": "time_off",
        },
        "report": {"done": "set_out", "failed": "set_out"},
        "set_out": {"done": "time_off"},
        **SHARED_STATES,
    }
    _due = 0.0

    def leader(self) -> Person | None:
        return self.kb.first_leader((self.me.faction, *self.bot.settings.friends))

    def has_news(self) -> bool:
        leader = self.leader()
        if leader is None or self.me.now < self._due:
            return False
        return bool(news(self.bot, leader) or doings(self.bot, leader))

    def report(self) -> StateResult:
        leader = self.leader()
        return Report(leader, most=6) if leader else "failed"

    def set_out(self) -> StateResult:
        self._due = self.me.now + self.bot.settings.round
        return "done"


class Informant(Townsperson):
    Settings = InformantSettings
    strategy = InformantStrategy
    has_duties = True
