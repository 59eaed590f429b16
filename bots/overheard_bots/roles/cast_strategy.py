"""The states and interrupts that the strategies of the cast share, but for the leader's."""

from overheard_bots.behaviours import Chat, GoTo, Roam, Sell, Tell
from overheard_bots.behaviours.talk import doings
from overheard_bots.charts import Chart, Interrupt
from overheard_bots.duties import Duty
from overheard_bots.machines import Act, Pause, StateResult, Strategy
from overheard_bots.roles.cast_member import Townsperson
from overheard_client import Item, Person, Room

_HOARD_SECONDS = 240
_LOITER_SECONDS = 15
# How often it looks round for somebody to tell, and how long it is quiet afterwards.
_GLANCE_SECONDS, _CONFIDING_SECONDS = 5, 75

SHARED_STATES: Chart = {
    "chat": {},
    "race": {},
    "speak_up": {"done": "cross_off", "failed": "cross_off"},
    "cross_off": {},
    "confide_in": {"done": "step_away"},
    "step_away": {},
    "sell_junk": {"failed": "time_off"},
    "time_off": {
        "if has_errand": "speak_up",
        "if is_away_from_meeting": "go_to_meeting",
        "if meeting_place": "sit",
        "if has_game": "play",
        "if is_at_open_haunt": "sit",
        "if has_open_haunt": "go_to_haunt",
        "else": "roam",
    },
    "play": {},
    "sit": {},
    "go_to_haunt": {},
    "go_to_meeting": {"failed": "roam"},
    "roam": {},
}
TIME_OFF = ("play", "sit", "go_to_haunt", "roam")


def shared_interrupts(*also_idle: str) -> tuple[Interrupt, ...]:
    """In its haunt a bot drops anything but a trade for a race, and elsewhere only idleness."""
    return (
        Interrupt("is_challenged_at_haunt", "race"),
        Interrupt("is_free_to_race", "race", during=(*TIME_OFF, "race", *also_idle)),
        Interrupt("is_wanted", "chat"),
        Interrupt("has_errand", "speak_up", during=(*TIME_OFF, *also_idle)),
        Interrupt("has_urgent_errand", "speak_up"),
        Interrupt("finds_confidant", "confide_in", during=(*TIME_OFF, *also_idle)),
    )


class CastStrategy(Strategy):
    interrupts = shared_interrupts()
    bot: Townsperson
    # In a routine: for each of its activities, the duty that it last took up.
    duty: dict[str, Duty]
    _sell_at: float | None = None
    _confide_at = 0.0

    def is_challenged_at_haunt(self) -> bool:
        return bool(self.me.matches) and self.me.room is self.haunt() and self._is_challenged()

    def is_free_to_race(self) -> bool:
        return bool(self.me.matches) and not self.is_wanted() and self._is_challenged()

    def _is_challenged(self) -> bool:
        return not self.me.trade and self.bot.pastimes.is_challenged()

    def haunt(self) -> Room | None:
        name = self.bot.settings.haunt
        return self.me.find(" ".join(name.split()), Room) if name else None

    def meeting_place(self) -> Room | None:
        """Where it waits for whoever is doing its quest."""
        return self.kb.meeting_place(self.me)

    def is_away_from_meeting(self) -> bool:
        return self.meeting_place() not in (None, self.me.room)

    def go_to_meeting(self) -> StateResult:
        return GoTo(self.meeting_place() or self.me.room)

    def is_wanted(self) -> bool:
        me, talk = self.me, self.me.conversation
        if talk and talk.officer not in (None, me):
            return True
        # This is asked after every update, and seldom is anybody calling.
        return bool(me.invitations) and any(
            caller is not me.invited and not caller.leader and not self.bot.manners.is_pest(caller)
            for caller in me.invitations
        )

    def has_errand(self) -> bool:
        return bool(self.bot.errands)

    def has_urgent_errand(self) -> bool:
        is_engaged = self.me.trade or self.state in ("chat", "race", "turn_in")
        return self.bot.errands.has_urgent() and not is_engaged

    def speak_up(self) -> StateResult:
        return self.bot.errands.begin() or "done"

    def cross_off(self) -> StateResult:
        self.bot.errands.finish()
        return "done"

    def finds_confidant(self) -> bool:
        """Where there are stories, everybody passes on a little of what the factions are doing."""
        me = self.me
        if not self.bot.settings.consequences or me.now < self._confide_at or me.conversation:
            return False
        self._confide_at = me.now + _GLANCE_SECONDS
        busy = {person for group in me.groups for person in group}
        for person in me.room.people:
            is_free = not (person.leader or person in busy or self.kb.opinions.is_enemy(person))
            is_free = is_free and not self.kb.law.shuns("Converse", me.room, person)
            if is_free and self.kb.opinions.of(person) >= 0 and (news := doings(self.bot, person)):
                self._confidence = Tell(person, news[:1])
                return True
        return False

    def confide_in(self) -> StateResult:
        self._confide_at = self.me.now + _CONFIDING_SECONDS
        return self._confidence.within(8)

    def step_away(self) -> StateResult:
        return Act(self.me.leave) if self.me.conversation else "done"

    def spare(self) -> list[Item]:
        return self.me.inventory

    def fence(self) -> Person | None:
        return self.me.find(self.bot.settings.fence, Person) if self.bot.settings.fence else None

    def has_junk(self) -> bool:
        """Spare items go to the fence after a while, which leaves officers time to find them."""
        if not self.spare() or not self.fence() or self.bot.settings.haunt or self.meeting_place():
            self._sell_at = None
        elif self._sell_at is None:
            self._sell_at = self.me.now + _HOARD_SECONDS
        return self._sell_at is not None and self.me.now >= self._sell_at

    def chat(self) -> StateResult:
        return Chat(self.bot.wares())

    def sell_junk(self) -> StateResult:
        fence = self.fence()
        self._sell_at = self.me.now + _HOARD_SECONDS / 2
        return Sell(fence, self.spare()[:10]) if fence else "failed"

    def time_off(self) -> None:
        self._game = self.bot.pastimes.next_game()

    def has_game(self) -> bool:
        return self._game is not None

    def has_open_haunt(self) -> bool:
        haunt = self.haunt()
        return bool(haunt and haunt.open)

    def is_at_open_haunt(self) -> bool:
        return self.has_open_haunt() and self.haunt() is self.me.room

    def play(self) -> StateResult:
        return self._game or "failed"

    def sit(self) -> StateResult:
        return Pause(_LOITER_SECONDS, self.bot.pastimes.wanted_race)

    def go_to_haunt(self) -> StateResult:
        return GoTo(self.haunt() or self.me.room)

    def roam(self) -> StateResult:
        return Roam()

    def race(self) -> StateResult:
        return self.bot.pastimes.next_game() or "failed"
