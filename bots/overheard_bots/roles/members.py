"""A faction's rank and file, who take quests as a player would."""

from typing import ClassVar

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import DoQuest, SeekQuest, Steal, TurnIn
from overheard_bots.behaviours.errands import own_quest
from overheard_bots.machines import Act, Chart, Step
from overheard_bots.roles.townsfolk import Sociable, Townsperson
from overheard_client import Item, Person, Quest


class MemberSettings(base.Settings):
    rest: base.Seconds = Field(60, description="Time off between quests, which leaves people some.")
    stamina: base.Seconds = Field(420, description="Time spent on a quest before giving it up.")


class Serve(Sociable):
    """Take the leader's quests and do them, with time off in between."""

    chart: ClassVar[Chart] = {
        "think": {
            "wanted": "chat",
            "offered": "accept",
            "unproved": "work",
            "proved": "turn_in",
            "weary": "give_up",
            "questless": "seek",
            "laden": "unload",
            "resting": "roam",
        },
        "accept": {"failed": "seek"},
        "work": {"failed": "roam"},
        "turn_in": {"done": "rest", "failed": "roam"},
        "give_up": {"done": "rest"},
        "seek": {"failed": "rest"},
        "rest": {},
        **Sociable.shared,
    }
    interrupts: ClassVar[tuple[str, ...]] = ("chat", "think")
    _rested: float | None = None
    _quest: Quest | None = None

    def think(self) -> Step:
        me, settings = self.me, self.bot.settings
        quest = self._quest = own_quest(me)
        if self._rested is None:
            self._rested = me.now + self.bot.rng.uniform(0.3, 1) * settings.rest
        laden = self.has_junk()
        if self.is_wanted():
            return "wanted"
        if quest is None:
            if laden:
                return "laden"
            keen = me.faction in self.kb.leaders and me.now >= self._rested
            return "questless" if keen else "resting"
        if quest.status == "offered":
            return "offered"
        if me.proof_for(quest):
            return "proved"
        return "weary" if me.now - quest.offered > settings.stamina else "unproved"

    def interrupt(self) -> str | None:
        called_off = self.state == "work" and self._quest and not self._quest.open
        return super().interrupt() or ("think" if called_off else None)

    def spare(self) -> list[Item]:
        quest = own_quest(self.me)
        needed = [i.sort for i in (quest.item, *quest.supplies) if i] if quest else []
        return [item for item in self.me.inventory if item.sort not in needed]

    def accept(self) -> Step:
        return Act(self.me.accept_quest, self._quest)

    def work(self) -> Step:
        assert self._quest
        return DoQuest(self._quest)

    def turn_in(self) -> Step:
        assert self._quest
        return TurnIn(self._quest)

    def give_up(self) -> Step:
        return Act(self.me.abandon_quest, self._quest)

    def seek(self) -> Step:
        quest = self._quest
        return SeekQuest(quest.giver if quest else self.kb.leaders[self.me.faction or ""])

    def rest(self) -> Step:
        self._rested = self.me.now + self.bot.settings.rest
        return "done"


class Officer(Townsperson):
    Settings = MemberSettings
    strategy = Serve
    takes_quests = True


class Prowl(Serve):
    """Serve, and now and then pick the pocket of an outsider who seems to carry something."""

    interrupts: ClassVar[tuple[str, ...]] = (*Serve.interrupts, "pickpocket")
    chart: ClassVar[Chart] = {**Serve.chart, "pickpocket": {}}
    _tempted = 0.0

    def interrupt(self) -> str | None:
        free = self.state == "roam" and not self.me.conversation
        return super().interrupt() or ("pickpocket" if free and self.mark() else None)

    def mark(self) -> Person | None:
        """Whoever it likes least."""
        me, kb = self.me, self.kb
        if me.now < self._tempted or "steal" not in me.powers:
            return None
        outsiders = [p for p in me.room.people if not p.leader and not kb.opinions.is_ally(p)]
        marks = [p for p in outsiders if p.name != self.bot.settings.fence]
        marks = [p for p in marks if kb.whereabouts.carried_by(p, me.now - 300)]
        return min(marks, key=kb.opinions.of, default=None)

    def pickpocket(self) -> Step:
        mark = self.mark()
        if mark is None:
            return "failed"
        self._tempted = self.me.now + self.bot.settings.restraint
        theft = Steal(mark)
        theft.patience = 10
        return theft


class ThiefSettings(MemberSettings):
    restraint: base.Seconds = Field(150, description="Time between pockets picked unbidden.")


class Thief(Officer):
    Settings = ThiefSettings
    strategy = Prowl
