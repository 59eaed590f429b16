"""A leader's strategy."""

from typing import TYPE_CHECKING

from overheard_bots.behaviours import GiveQuest, GoTo
from overheard_bots.behaviours.hosting import say_of
from overheard_bots.machines import Act, Pause, Step, Strategy
from overheard_client import Fact, Item, Person, Quest

if TYPE_CHECKING:
    from overheard_bots.roles.leader import Leader

_SUMMONS_SECONDS = 5
_RESUMMONS_SECONDS = 20
_QUIET_SECONDS = 30
_REPORT_SECONDS = 0.7
_FULL_SECONDS = 5
# After a quest ends: a moment for the member to say goodbye, if they want no other.
_BREATHER_SECONDS = 2.5
# A town that has just opened has no news yet, and its first quests would cite nothing.
_DAWN_SECONDS = 20
_REVIEW_SECONDS = 15
_IDLE_SECONDS = 15
_NEVER = -1e9


class HoldCourt(Strategy):
    """Callers join one conversation and the leader waits on nobody, so none can tie it up."""

    chart = {
        "think": {
            "away": "go_home",
            "caller": "admit",
            "questless": "offer",
            "trader": "refuse_trade",
            "quiet": "adjourn",
            "idler": "summon",
            "paperwork": "review",
            "nothing": "wait",
        },
        "go_home": {},
        "admit": {"failed": "make_room"},
        "offer": {"early": "ask_patience"},
        "ask_patience": {},
        "refuse_trade": {},
        "adjourn": {},
        "summon": {"failed": "make_room"},
        "make_room": {},
        "review": {"hopeless": "withdraw", "clutter": "tidy"},
        "withdraw": {"done": "explain"},
        "explain": {"done": "review", "failed": "review"},
        "tidy": {"done": "review"},
        "wait": {},
    }
    bot: "Leader"

    def __init__(self) -> None:
        self._summoned: dict[Person, float] = {}
        self._put_off: dict[Person, float] = {}
        self._reviewed = _NEVER
        self._full_since: float | None = None

    def think(self) -> Step:
        me, talk, home = self.me, self.me.conversation, self.kb.home_of(self.me)
        if home and me.room != home:
            return "away"
        if talk and talk.officer:
            return "nothing"
        waiting = self.questless(talk.others) if talk else []
        # Those inside come first once it is full, or a crowd would get in and get nothing.
        crowded = bool(waiting and self.is_full())
        if me.invitations and not crowded:
            return "caller"
        # The next in line can be making up their mind meanwhile.
        if waiting and not (crowded or me.invited) and self.next_idler():
            return "idler"
        # A member who is in the middle of a report may be about to change what is worth asking.
        if any(self.kb.last_told.get(p, 0) <= me.now - _REPORT_SECONDS for p in waiting):
            return "questless"
        if crowded and not self.is_mobbed():
            return "nothing"
        if talk and talk.traders:
            return "trader"
        if talk and (me.now - self.kb.last_word >= _QUIET_SECONDS or self.is_mobbed()):
            return "quiet"
        if self.next_idler():
            return "idler"
        stirred = self.kb.last_word > self._reviewed
        return "paperwork" if stirred and me.now - self._reviewed >= _REVIEW_SECONDS else "nothing"

    def is_full(self) -> bool:
        talk = self.me.conversation
        # A server of the first release does not say, and four is its default.
        return bool(talk and len(talk.others) + 1 >= self.me.about.get("conversation_size", 4))

    def is_mobbed(self) -> bool:
        """Nobody can even ask to join a full conversation, so it is not left full for long."""
        talk = self.me.conversation
        if not talk or not self.is_full() or len(self.me.room.people) == len(talk.others):
            self._full_since = None
        elif self._full_since is None:
            self._full_since = self.me.now
        return self._full_since is not None and self.me.now - self._full_since >= _FULL_SECONDS

    def questless(self, people: list[Person]) -> list[Person]:
        me = self.me
        members = [
            p for p in people if p.faction == me.faction and me.now >= self._put_off.get(p, 0)
        ]
        if not members:
            return []
        busy = [quest.receiver for quest in me.open_quests]
        rested = me.now - _BREATHER_SECONDS
        return [p for p in members if p not in busy and self.kb.last_quest.get(p, _NEVER) <= rested]

    def next_idler(self) -> Person | None:
        """Invitations go round those in the room who have no quest, one at a time."""
        me = self.me
        if me.invited and me.now - self._summoned.get(me.invited, 0) < _SUMMONS_SECONDS:
            return None
        idlers = [
            person
            for person in self.questless(me.room.people)
            if person != me.invited and not me.talking_to(person)
            if me.now - self._summoned.get(person, _NEVER) >= _RESUMMONS_SECONDS
        ]
        return min(idlers, key=lambda person: self._summoned.get(person, _NEVER), default=None)

    def go_home(self) -> Step:
        return GoTo(self.kb.home_of(self.me) or self.me.room)

    def admit(self) -> Step:
        self._guest = self.me.invitations[0]
        # Accepting takes back the leader's own invitation, so that one keeps their turn.
        if self.me.invited:
            self._summoned.pop(self.me.invited, None)
        return Act(self.me.converse, self._guest, timeout=0)

    def summon(self) -> Step:
        idler = self.next_idler()
        assert idler
        self._guest, self._summoned[idler] = idler, self.me.now
        return Act(self.me.converse, idler, timeout=0, at_once=bool(self.me.conversation))

    def make_room(self) -> Step:
        """The conversation was full: the leader's own, which it leaves, or else the guest's."""
        me, guest = self.me, self._guest
        if me.conversation and not any(guest in group for group in me.groups):
            self._summoned.pop(guest, None)
            return Act(me.leave, at_once=True)
        return Act(me.decline, guest) if guest in me.invitations else "done"

    def offer(self) -> Step:
        me = self.me
        assert me.conversation
        member = self._guest = min(
            self.questless(me.conversation.others), key=lambda p: self.kb.last_told.get(p, 0)
        )
        first_time = member not in self._put_off
        self._put_off[member] = me.now + 2
        self._summoned.pop(member, None)
        quest = self.bot.generator.propose(member)
        if quest and quest.reason is None and me.now < _DAWN_SECONDS:
            return "early" if first_time else "done"
        if quest is None or self.bot.generator.is_overdone(quest, member):
            self._put_off[member] = me.now + _IDLE_SECONDS
            return Act(self.bot.say, "no_work", you=member)
        return GiveQuest(member, quest, self.bot.generator.name)

    def ask_patience(self) -> Step:
        return Act(self.bot.say, "expecting", you=self._guest)

    def refuse_trade(self) -> Step:
        assert self.me.conversation
        return Act(self.me.decline, self.me.conversation.traders[0])

    def adjourn(self) -> Step:
        self._full_since = None
        return Act(self.me.leave)

    def _hopeless(self) -> tuple[Quest, Fact] | None:
        given = (quest for quest in self.me.open_quests if quest.giver == self.me)
        return next(((q, why) for q in given if (why := self.bot.generator.hopeless(q))), None)

    def _clutter(self) -> Item | None:
        if not {"fence", "incinerate"} & {*self.me.powers}:
            return None
        return next(
            (item for item in self.me.inventory if not self.bot.generator.needs(item)), None
        )

    def review(self) -> Step:
        if self.me.invitations:
            return "done"
        self._reviewed, self._lost_cause = self.me.now, self._hopeless()
        if self._lost_cause:
            return "hopeless"
        return "clutter" if self._clutter() else "done"

    def withdraw(self) -> Step:
        assert self._lost_cause
        return Act(self.me.withdraw_quest, self._lost_cause[0])

    def explain(self) -> Step:
        assert self._lost_cause
        quest, why = self._lost_cause
        if not self.me.talking_to(quest.receiver):
            return "done"
        return Act(say_of, self.bot, "withdrawn", why, quest.receiver, you=quest.receiver)

    def tidy(self) -> Step:
        return Act(self.me.dispose, self._clutter())

    def wait(self) -> Step:
        """Its put-offs and silences end by the clock, so it also looks up now and then."""
        me = self.me
        members = any(person.faction == me.faction for person in me.room.people)
        seconds = (
            (0.75 if me.conversation else 2)
            if members
            else _REVIEW_SECONDS
            if me.conversation
            else 300
        )
        company = (me.room.people, me.conversation is None)
        return Pause(
            seconds,
            lambda: (
                self.think() != "nothing" or company != (me.room.people, me.conversation is None)
            ),
        )
