"""A leader's strategy."""

from functools import cached_property
from itertools import filterfalse

from overheard_bots.behaviours import GiveQuest, GoTo
from overheard_bots.behaviours.answering import say_of
from overheard_bots.behaviours.talk import shuts_others_out
from overheard_bots.knowledge.limits import Times
from overheard_bots.machines import Act, Pause, StateResult, Strategy
from overheard_bots.quests import Generator
from overheard_bots.retelling import claim_in, retell
from overheard_bots.roles.cast_member import Townsperson
from overheard_bots.roles.leader_queue import SUMMONS, VISIT, CallerQueue
from overheard_bots.roles.leader_seats import Seating
from overheard_client import Item, Person
from overheard_client.protocol.limits import SPEECH_LENGTH

_SUMMONS_SECONDS = 5
_RESUMMONS_SECONDS = 20
_QUIET_SECONDS = 30
_REPORT_SECONDS = 0.7
_NUISANCE_SECONDS = 2
# After a quest ends: a moment for the member to say goodbye, if they want no other.
_BREATHER_SECONDS = 2.5
# A town that has just opened has no news yet, and its first quests would cite nothing.
_OPENING_SECONDS = 20
_REVIEW_SECONDS = 15
_IDLE_SECONDS = 15
_NEVER = -1e9


class LeaderBase(Townsperson):
    """What the strategy needs of its bot. `Leader` supplies it."""

    generator: Generator
    queue: CallerQueue


class LeaderStrategy(Strategy):
    """Callers join one conversation by turns, and the leader waits on nobody."""

    chart = {
        "think": {
            "if is_away": "go_home",
            "if is_held": "wait",
            "if has_seated_member_ready": "propose",
            "if has_seat_for_caller": "admit",
            "if are_turns_over": "clear",
            "if has_member_ready": "propose",
            "if can_summon": "summon",
            "if has_gone_quiet": "adjourn",
            "if is_review_due": "review",
            "if is_asked_to_trade": "refuse_trade",
            "else": "wait",
        },
        "go_home": {},
        "admit": {"failed": "make_room"},
        "propose": {"if is_too_early": "postpone", "if has_work": "offer", "else": "turn_down"},
        "offer": {},
        "turn_down": {},
        "postpone": {},
        "refuse_trade": {},
        "clear": {},
        "adjourn": {},
        "summon": {"failed": "make_room"},
        "make_room": {},
        "review": {"hopeless": "withdraw", "clutter": "tidy"},
        "withdraw": {"done": "explain"},
        "explain": {"done": "review", "failed": "review"},
        "tidy": {"done": "review"},
        "wait": {},
    }
    bot: LeaderBase

    def __init__(self) -> None:
        self._summoned = Times()
        self._put_off = Times()
        self._reviewed = _NEVER
        self._nuisance_due = _NEVER

    @cached_property
    def seating(self) -> Seating:
        return Seating(self.me, self.bot.queue)

    def think(self) -> None:
        if not (self.is_away() or self.is_held()):
            self.seating.update()
            self._callers = self.callers()
            self._ready = self.ready_for_quests(self._callers)

    def is_away(self) -> bool:
        home = self.kb.home_of(self.me)
        return home is not None and self.me.room != home

    def is_held(self) -> bool:
        return bool(self.me.conversation and self.me.conversation.officer)

    def has_seated_member_ready(self) -> bool:
        return any(person in self.seating.seated for person in self._ready)

    def has_seat_for_caller(self) -> bool:
        return bool(self._callers) and self.seating.has_seat(self._callers)

    def are_turns_over(self) -> bool:
        in_demand = self.me.conversation and (self._callers or shuts_others_out(self.me))
        return bool(in_demand) and self.seating.turns_are_over(self._callers)

    def has_member_ready(self) -> bool:
        return bool(self._ready)

    def can_summon(self) -> bool:
        return not (self._callers or self.seating.is_full()) and bool(self.idlers())

    def has_gone_quiet(self) -> bool:
        return bool(self.me.conversation) and self.me.now - self.kb.last_word >= _QUIET_SECONDS

    def is_review_due(self) -> bool:
        heard_more = self.kb.last_word > self._reviewed
        return heard_more and not self._callers and self.me.now - self._reviewed >= _REVIEW_SECONDS

    def is_asked_to_trade(self) -> bool:
        return bool(self.me.conversation and self.me.conversation.traders) and not self._callers

    def callers(self) -> list[Person]:
        """Those whom it would let in. That takes back its own invitation, so a nuisance waits."""
        me, queue = self.me, self.bot.queue
        if me.now < self.seating.reopens:
            return []
        welcome = [person for person in me.invitations if not queue.is_nuisance(person)]
        if welcome or self.awaits_reply() or me.now < self._nuisance_due:
            return welcome
        return me.invitations

    def ready_for_quests(self, callers: list[Person]) -> list[Person]:
        """A member in the middle of a report may be about to change what is worth asking."""
        silent_since = self.me.now - _REPORT_SECONDS
        return [
            guest
            for guest in self.questless(self.seating.guests())
            if self.kb.last_told.get(guest, 0) <= silent_since
            or (guest in self.seating.seated and self.seating.has_had_turn(guest, callers))
        ]

    def questless(self, people: list[Person]) -> list[Person]:
        me = self.me
        members = [
            p for p in people if p.faction == me.faction and me.now >= self._put_off.get(p, 0)
        ]
        if not members:
            return []
        busy = {quest.receiver for quest in me.open_quests if quest.giver == me}
        willing = [p for p in members if p.name not in self.bot.settings.no_quests_for]
        return [person for person in willing if person not in busy and self.has_rested(person)]

    def has_rested(self, member: Person) -> bool:
        idle = self.me.now - self.kb.last_quest.get(member, _NEVER)
        return idle >= (_IDLE_SECONDS if self.bot.queue.is_nuisance(member) else _BREATHER_SECONDS)

    def awaits_reply(self) -> bool:
        me = self.me
        return bool(me.invited and me.now - self._summoned.get(me.invited, 0) < _SUMMONS_SECONDS)

    def idlers(self) -> list[Person]:
        """Invitations go round those in the room who have no quest, one at a time."""
        me = self.me
        if self.awaits_reply():
            return []
        return [
            person
            for person in self.questless(me.room.people)
            if person != me.invited and not me.talking_to(person) and person not in me.invitations
            if me.now - self._summoned.get(person, _NEVER) >= _RESUMMONS_SECONDS
        ]

    def go_home(self) -> StateResult:
        return GoTo(self.kb.home_of(self.me) or self.me.room)

    def admit(self) -> StateResult:
        me, callers = self.me, self.callers()
        if not callers:
            return "done"
        self._guest = self.bot.queue.pick_caller(callers)
        self.seating.expected.append(self._guest)
        nuisance = self.bot.queue.is_nuisance(self._guest)
        self.bot.queue.count(self._guest, VISIT)
        if nuisance:
            self._nuisance_due = me.now + _NUISANCE_SECONDS
        # Accepting takes back the leader's own invitation, so that one keeps their turn.
        if me.invited and self.awaits_reply():
            self._summoned.pop(me.invited, None)
        busy = nuisance or len(me.invitations) > 1
        return Act(me.converse, self._guest, timeout=0, at_once=busy)

    def summon(self) -> StateResult:
        if not (idlers := self.idlers()):
            return "done"
        idler = self._guest = self.bot.queue.pick(idlers)
        self._summoned[idler] = self.me.now
        self.seating.expected.append(idler)
        self.bot.queue.count(idler, SUMMONS)
        return Act(self.me.converse, idler, timeout=0, at_once=bool(self.me.conversation))

    def make_room(self) -> StateResult:
        """The conversation was full: the leader's own, which it leaves, or else the guest's."""
        me, guest = self.me, self._guest
        if me.conversation and not any(guest in group for group in me.groups):
            self._summoned.pop(guest, None)
            return Act(me.leave, at_once=True)
        return Act(me.decline, guest, at_once=True) if guest in me.invitations else "done"

    def propose(self) -> None:
        seated, last_told = self.seating.seated, self.kb.last_told
        member = self._guest = min(
            self._ready, key=lambda p: (p not in seated, last_told.get(p, 0))
        )
        self._is_first_visit = member not in self._put_off
        self._put_off[member] = self.me.now + 2
        self._summoned.pop(member, None)
        self._proposal = self.bot.generator.propose(member)

    def is_too_early(self) -> bool:
        groundless = self._proposal is not None and self._proposal.reason is None
        return groundless and self.me.now < _OPENING_SECONDS

    def has_work(self) -> bool:
        proposal = self._proposal
        return proposal is not None and not self.bot.generator.is_overdone(proposal, self._guest)

    def offer(self) -> StateResult:
        assert self._proposal
        # A quest is accepted anywhere in the room, so they need the seat no longer.
        self.seating.end_turn(self._guest)
        return GiveQuest(self._guest, self._proposal, self.bot.generator.name)

    def turn_down(self) -> StateResult:
        self._put_off[self._guest] = self.me.now + _IDLE_SECONDS
        line = "rest" if self.bot.generator.payroll.is_spent(self._guest) else "no_work"
        return Act(self.bot.say, line, you=self._guest, at_once=True)

    def postpone(self) -> StateResult:
        if not self._is_first_visit:
            return "done"
        return Act(self.bot.say, "expecting", you=self._guest, at_once=True)

    def refuse_trade(self) -> StateResult:
        talk = self.me.conversation
        return Act(self.me.decline, talk.traders[0]) if talk and talk.traders else "done"

    def clear(self) -> StateResult:
        self.seating.note_clearing()
        return Act(self.me.leave, at_once=True)

    def adjourn(self) -> StateResult:
        return Act(self.me.leave)

    def _clutter(self) -> Item | None:
        if not {"fence", "incinerate"} & {*self.me.powers}:
            return None
        return next(filterfalse(self.bot.generator.needs, self.me.inventory), None)

    def review(self) -> StateResult:
        if self.callers():
            return "done"
        self._reviewed = self.me.now
        for quest in self.me.open_quests:
            if quest.giver == self.me and (why := self.bot.generator.hopeless(quest)):
                self._lost_cause = quest, why
                return "hopeless"
        return "clutter" if self._clutter() else "done"

    def withdraw(self) -> StateResult:
        """Its receiver may be far away, so a story ends with the reason in writing."""
        quest, why = self._lost_cause
        if not quest.stages:
            return Act(self.me.withdraw_quest, quest)
        told = self.bot.manners.as_told(why, quest.receiver)
        news = (claim_in if why.denied or why.cleared else retell)(told, self.me, quest.receiver)
        parting = self.bot.voice.line("withdrawn", you=quest.receiver, deed=news)
        return Act(self.me.withdraw_quest, quest, parting[:SPEECH_LENGTH])

    def explain(self) -> StateResult:
        quest, why = self._lost_cause
        if quest.stages or not self.me.talking_to(quest.receiver):
            return "done"
        if why.denied or why.cleared:
            doubt = claim_in(self.bot.manners.as_told(why), self.me, quest.receiver)
            return Act(self.bot.say, "withdrawn", you=quest.receiver, deed=doubt)
        return Act(say_of, self.bot, "withdrawn", why, quest.receiver, you=quest.receiver)

    def tidy(self) -> StateResult:
        return Act(self.me.dispose, self._clutter())

    def wait(self) -> StateResult:
        """Its put-offs and silences end by the clock, so it also looks up now and then."""
        me = self.me
        members = any(person.faction == me.faction for person in me.room.people)
        if me.invitations or shuts_others_out(me):
            seconds = 0.25
        elif members:
            seconds = 0.75 if me.conversation else 2
        else:
            seconds = _REVIEW_SECONDS if me.conversation else 300

        def company() -> object:
            return me.room.people, self.seating.guests(), bool(me.invitations)

        before = company()
        return Pause(seconds, lambda: company() != before or self.would_choose("think") != "wait")
