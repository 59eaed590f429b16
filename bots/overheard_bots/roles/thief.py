"""Picking pockets, and boasting of it."""

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import Approach, Steal, Tell
from overheard_bots.charts import Interrupt
from overheard_bots.knowledge.limits import Times
from overheard_bots.knowledge.secrets import unmasked
from overheard_bots.machines import Act, Pause, StateResult
from overheard_bots.roles.activity import LESSER_DUTIES, Activity
from overheard_bots.roles.cast_strategy import TIME_OFF
from overheard_bots.roles.faction_member import MemberSettings, Membership
from overheard_client import Fact, Person

# A thief who misses the fence tries again after a while, until the deed is old news.
_BOAST_AGAIN_SECONDS, _STALE_SECONDS = 60, 600
# In the middle of a story: how often it feels the urge, and how long it resists a detour.
_URGE_SECONDS, _KEEPS_MUM_SECONDS = 3, 45


class Thieving(Membership):
    """In its time off it sizes up strangers, and picks a pocket that it knows to be full."""

    def __init__(self) -> None:
        super().__init__()
        self._next_theft = self._boasted = self._next_boast = self._setting_out = -1.0
        self._next_urge = 0.0
        self._sized_up = Times()

    def _may_steal(self) -> bool:
        return not self.me.conversation and self.me.now >= self._next_theft

    def sees_full_pocket(self) -> bool:
        return self._may_steal() and self.victim() is not None

    def is_tempted_at_work(self) -> bool:
        """Stories leave it little time off, and the town would run short of crimes."""
        return self.bot.settings.consequences and self.sees_full_pocket()

    def sees_stranger(self) -> bool:
        return self._may_steal() and self.stranger() is not None

    def exploits(self) -> list[Fact]:
        if not self.fence() or self.me.now < self._next_boast:
            return []
        since = max(self._boasted, self.me.now - _STALE_SECONDS)
        recent = (f for f in self.kb.cases.harms.values() if (f.when or 0) > since)
        return [deed for deed in map(unmasked, recent) if self._is_boast(deed)]

    def is_bursting(self) -> bool:
        """A story takes too long to keep an exploit to itself until the end."""
        me = self.me
        if not self.bot.settings.consequences or me.conversation or me.now < self._next_urge:
            return False
        self._next_urge = me.now + _URGE_SECONDS
        wait = 0 if self.fence() in me.room.people else _KEEPS_MUM_SECONDS
        return any(me.now - (deed.when or 0) >= wait for deed in self.exploits())

    def _is_boast(self, deed: Fact) -> bool:
        """Not what it is only said to have done, or has denied. It does pass the blame."""
        is_own = self.me in deed.culprits and not (deed.accounts and "agent" not in deed.witnessed)
        return is_own and "agent" not in self.bot.manners.wording_in_confidence(deed).hide

    def boast(self) -> StateResult:
        """To the fence, who sells what it hears. So even an unwitnessed crime can be solved."""
        fence, exploits = self.fence(), self.exploits()[-3:]
        self._setting_out, self._next_boast = self.me.now, self.me.now + _BOAST_AGAIN_SECONDS
        assert fence
        boasting = Tell(fence, exploits, in_full=True)
        is_mid_story = self._quest and self._quest.stage
        return boasting.within(_KEEPS_MUM_SECONDS) if is_mid_story else boasting

    def note_boast(self) -> StateResult:
        self._boasted, self._next_boast = self._setting_out, self.me.now
        return "done"

    def _outsiders(self) -> list[Person]:
        me, fence = self.me, self.bot.settings.fence
        people = me.room.people if "steal" in me.powers else []
        return [
            p for p in people if not (p.leader or self.kb.opinions.is_ally(p) or p.name == fence)
        ]

    def victim(self) -> Person | None:
        """A civilian before an officer, and then whomever it likes least."""
        carried, now = self.kb.whereabouts.carried_by, self.me.now
        victims = [p for p in self._outsiders() if carried(p, now - 60 if p.faction else 0)]
        return min(victims, key=lambda p: (bool(p.faction), self.kb.opinions.of(p)), default=None)

    def stranger(self) -> Person | None:
        due = self.me.now - 900
        strangers = (person for person in self._outsiders() if not person.faction)
        return next((p for p in strangers if self._sized_up.get(p, due) <= due), None)

    def pickpocket(self) -> StateResult:
        victim = self.victim()
        if victim is None:
            return "failed"
        self._next_theft = self.me.now + self.bot.settings.restraint
        return Steal(victim).within(10)

    def size_up(self) -> StateResult:
        stranger = self.stranger()
        if stranger is None:
            return "failed"
        self._sized_up[stranger] = self.me.now
        return Approach(stranger, patience=4)

    def browse(self) -> StateResult:
        return Pause(2.5)

    def move_on(self) -> StateResult:
        return Act(self.me.leave)


class ThiefSettings(MemberSettings):
    restraint: base.Seconds = Field(150, description="Time between pockets picked unbidden.")


ACTIVITIES = {
    "boast": Activity(
        Thieving,
        {"exploits": "boast"},
        {"boast": {"done": "note_boast"}, "note_boast": {}},
        (Interrupt("is_bursting", "boast", ("work",)),),
    ),
    "pick_pockets": Activity(
        Thieving,
        {},
        {
            "pickpocket": {},
            "size_up": {"done": "browse"},
            "browse": {"done": "move_on"},
            "move_on": {},
        },
        (
            Interrupt("is_tempted_at_work", "pickpocket", ("work",)),
            Interrupt("sees_full_pocket", "pickpocket", (*TIME_OFF, LESSER_DUTIES)),
            Interrupt("sees_stranger", "size_up", (*TIME_OFF, LESSER_DUTIES)),
        ),
    ),
}
