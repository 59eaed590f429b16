"""A faction's rank and file, who take quests as a player would."""

from typing import ClassVar

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import Approach, DoQuest, SeekQuest, Steal, Tell, TurnIn
from overheard_bots.behaviours.quests import own_proof, own_quest
from overheard_bots.knowledge.secrets import unmasked
from overheard_bots.machines import Act, Pause, Step
from overheard_bots.roles.townsfolk import Sociable, Townsperson
from overheard_client import Fact, Item, Person, Quest

# A thief who misses the fence tries again after a while, until the deed is old news.
_BOAST_AGAIN_SECONDS, _STALE_SECONDS = 60, 600


class MemberSettings(base.Settings):
    rest: base.Seconds = Field(60, description="Time off between quests, which leaves people some.")
    stamina: base.Seconds = Field(420, description="Time spent on a quest before giving it up.")


class Serve(Sociable):
    """Take the leader's quests and do them, with time off in between."""

    chart = {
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
    interrupts: ClassVar[tuple[str, ...]] = (*Sociable.interrupts, "think")
    _rested: float | None = None
    _quest: Quest | None = None

    def think(self) -> Step:
        me, settings = self.me, self.bot.settings
        quest = self._quest = own_quest(self.bot)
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
        proved = own_proof(self.bot, quest) is not None
        if me.now - quest.offered > settings.stamina * (1.5 if proved else 1):
            return "weary"
        return "proved" if proved else "unproved"

    def interrupt(self) -> str | None:
        called_off = self.state == "work" and self._quest and not self._quest.open
        return super().interrupt() or ("think" if called_off else None)

    def spare(self) -> list[Item]:
        quest = own_quest(self.bot)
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
    takes_quests = has_duties = True


class Prowl(Serve):
    """Serve, and in its time off size up strangers and pick a pocket that it knows to be full."""

    interrupts: ClassVar[tuple[str, ...]] = (*Serve.interrupts, "pickpocket", "size_up")
    chart = {
        **Serve.chart,
        "think": {**Serve.chart["think"], "proud": "boast"},
        "boast": {"done": "note_boast"},
        "note_boast": {},
        "pickpocket": {},
        "size_up": {"done": "browse"},
        "browse": {"done": "move_on"},
        "move_on": {},
    }

    def __init__(self) -> None:
        self._tempted = self._boasted = self._next_boast = self._setting_out = -1.0
        self._sized_up: dict[Person, float] = {}

    def interrupt(self) -> str | None:
        if wanted := super().interrupt():
            return wanted
        me = self.me
        if self.state != "roam" or me.conversation or me.now < self._tempted:
            return None
        return "pickpocket" if self.mark() else "size_up" if self.stranger() else None

    def think(self) -> Step:
        plan = super().think()
        return "proud" if plan in ("resting", "questless") and self.exploits() else plan

    def exploits(self) -> list[Fact]:
        if not self.fence() or self.me.now < self._next_boast:
            return []
        since = max(self._boasted, self.me.now - _STALE_SECONDS)
        own = [f for f in map(unmasked, self.kb.cases.harms.values()) if self.me in f.culprits]
        return [deed for deed in own if (deed.when or 0) > since]

    def boast(self) -> Step:
        """To the fence, who sells what it hears. So even an unwitnessed crime can be solved."""
        fence, exploits = self.fence(), self.exploits()[-3:]
        self._setting_out, self._next_boast = self.me.now, self.me.now + _BOAST_AGAIN_SECONDS
        assert fence
        return Tell(fence, exploits, in_full=True)

    def note_boast(self) -> Step:
        self._boasted, self._next_boast = self._setting_out, self.me.now
        return "done"

    def _outsiders(self) -> list[Person]:
        me, fence = self.me, self.bot.settings.fence
        people = me.room.people if "steal" in me.powers else []
        return [
            p for p in people if not (p.leader or self.kb.opinions.is_ally(p) or p.name == fence)
        ]

    def mark(self) -> Person | None:
        """A civilian before an officer, and then whomever it likes least."""
        carried, now = self.kb.whereabouts.carried_by, self.me.now
        marks = [p for p in self._outsiders() if carried(p, now - 60 if p.faction else 0)]
        return min(marks, key=lambda p: (bool(p.faction), self.kb.opinions.of(p)), default=None)

    def stranger(self) -> Person | None:
        due = self.me.now - 900
        strangers = (person for person in self._outsiders() if not person.faction)
        return next((p for p in strangers if self._sized_up.get(p, due) <= due), None)

    def pickpocket(self) -> Step:
        mark = self.mark()
        if mark is None:
            return "failed"
        self._tempted = self.me.now + self.bot.settings.restraint
        theft = Steal(mark)
        theft.patience = 10
        return theft

    def size_up(self) -> Step:
        stranger = self.stranger()
        if stranger is None:
            return "failed"
        self._sized_up[stranger] = self.me.now
        return Approach(stranger, patience=4)

    def browse(self) -> Step:
        return Pause(2.5)

    def move_on(self) -> Step:
        return Act(self.me.leave)


class ThiefSettings(MemberSettings):
    restraint: base.Seconds = Field(150, description="Time between pockets picked unbidden.")


class Thief(Officer):
    Settings = ThiefSettings
    strategy = Prowl
