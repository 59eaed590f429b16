"""A faction's rank and file."""

from typing import Annotated, ClassVar

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import DoQuest, Report, Roam, SeekQuest, Steal, TurnIn
from overheard_bots.behaviours.errands import own_quest
from overheard_bots.machines import Act, Chart, Step
from overheard_bots.roles.townsfolk import Sociable, Townsperson
from overheard_client import Person


class MemberSettings(base.Settings):
    rest: Annotated[base.Seconds, Field(description="Time off between quests.")] = 40


class Serve(Sociable):
    """Take the leader's quests and do them, with some time off in between."""

    chart: ClassVar[Chart] = {
        "think": {
            "wanted": "chat",
            "offered": "accept",
            "unproved": "work",
            "proved": "turn_in",
            "questless": "seek",
            "resting": "idle",
        },
        "chat": {},
        "accept": {"failed": "seek"},
        "work": {"failed": "idle"},
        "turn_in": {"done": "rest", "failed": "idle"},
        "seek": {"failed": "rest"},
        "rest": {},
        "idle": {},
    }

    def __init__(self) -> None:
        self._rested = 0.0

    def think(self) -> Step:
        me, quest = self.me, own_quest(self.me)
        if self.is_wanted():
            return "wanted"
        if quest is None:
            has_leader = me.faction in self.kb.leaders
            return "questless" if has_leader and me.now >= self._rested else "resting"
        if quest.status == "offered":
            return "offered"
        return "proved" if me.proof_for(quest) else "unproved"

    def accept(self) -> Step:
        return Act(self.me.accept_quest, own_quest(self.me))

    def work(self) -> Step:
        quest = own_quest(self.me)
        return DoQuest(quest) if quest else "failed"

    def turn_in(self) -> Step:
        quest = own_quest(self.me)
        return TurnIn(quest) if quest else "failed"

    def seek(self) -> Step:
        quest = own_quest(self.me)
        return SeekQuest(quest.giver if quest else self.kb.leaders[self.me.faction or ""])

    def rest(self) -> Step:
        self._rested = self.me.now + self.bot.settings.rest
        return "done"

    def idle(self) -> Step:
        return Roam()


class Officer(Townsperson):
    Settings = MemberSettings
    strategy = Serve


class Prowl(Serve):
    """Serve, and pick the pocket of any outsider who is known to carry something."""

    interrupts: ClassVar[tuple[str, ...]] = ("chat", "pickpocket")
    chart: ClassVar[Chart] = {**Serve.chart, "pickpocket": {}}

    def __init__(self) -> None:
        super().__init__()
        self._tempted = 0.0

    def interrupt(self) -> str | None:
        free = self.state in ("idle", "work") and not self.me.conversation
        return super().interrupt() or ("pickpocket" if free and self.mark() else None)

    def mark(self) -> Person | None:
        me = self.me
        if me.now < self._tempted or "steal" not in me.powers:
            return None
        outsiders = [p for p in me.room.people if not p.leader and not self.kb.opinions.is_ally(p)]
        trails = self.kb.whereabouts.items.values() if outsiders else ()
        return next((t.holder for t in trails if t.holder in outsiders), None)

    def pickpocket(self) -> Step:
        mark = self.mark()
        self._tempted = self.me.now + self.bot.settings.restraint
        if mark is None:
            return "failed"
        theft = Steal(mark)
        theft.patience = 10
        return theft


class ThiefSettings(MemberSettings):
    restraint: Annotated[base.Seconds, Field(description="Time between pockets picked.")] = 150


class Thief(Townsperson):
    Settings = ThiefSettings
    strategy = Prowl


class InformantSettings(base.Settings):
    round: Annotated[base.Seconds, Field(description="Time spent looking, between reports.")] = 30


class Inform(Sociable):
    """Roam, and take what was seen to the leader."""

    chart: ClassVar[Chart] = {
        "think": {"wanted": "chat", "news": "report", "no_news": "roam"},
        "chat": {},
        "report": {"done": "set_out", "failed": "set_out"},
        "set_out": {"done": "roam"},
        "roam": {},
    }

    def __init__(self) -> None:
        self._due: float | None = None

    def leader(self) -> Person | None:
        sides = (self.me.faction, *self.bot.settings.friends)
        return next((self.kb.leaders[side] for side in sides if side in self.kb.leaders), None)

    def think(self) -> Step:
        if self.is_wanted():
            return "wanted"
        leader = self.leader()
        due = self.me.now >= (self._due or 0)
        return "news" if due and leader and self.kb.grapevine.news_for(leader) else "no_news"

    def report(self) -> Step:
        leader = self.leader()
        return Report(leader, most=8) if leader else "failed"

    def set_out(self) -> Step:
        self._due = self.me.now + self.bot.settings.round
        return "done"

    def roam(self) -> Step:
        return Roam()


class Informant(Townsperson):
    Settings = InformantSettings
    strategy = Inform
