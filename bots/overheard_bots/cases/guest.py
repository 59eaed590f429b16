"""A guest, who spends the evening, gossips, and then answers from what it has witnessed."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from overheard_bots.cases.visitor import Visitor, VisitorSettings, name_in
from overheard_client import Fact, Person, Question, Room

# Moments within a period. All have chosen a room before any settles in it.
_WALKING, _SLIPPING_AWAY, _DEEDS, _SETTLING = 0.3, 0.6, 0.7, 0.8
_SLANDERS, _REPEATS = 0.7, 0.7
GOSSIP_ROUNDS = 2


class GuestSettings(VisitorSettings):
    # For each period, the rooms where something is going on.
    programme: list[list[str]]
    rooms: list[str]
    haunts: list[str]
    # How many periods it would like to itself, with any errands.
    quiet_periods: int
    likes: list[str]
    rivals: list[str]
    # Where all wait for the detective, and its turn to speak there as a share of a period.
    gathering: str
    turn: float | None
    # When the item is said to have gone.
    missed_in: list[int]


@dataclass
class Alibi:
    """What a guest will say of one period: facts that it has `seen`, and names that it adds."""

    room: str
    seen: list[Fact]
    invented: list[str] = field(default_factory=list)

    @property
    def party(self) -> list[str]:
        return [*(name_in(fact, "agent") for fact in self.seen), *self.invented]


class Guest(Visitor):
    """It tells the truth about what it saw, and passes on what it hears."""

    Settings: ClassVar[type[GuestSettings]] = GuestSettings

    def _set_up(self) -> None:
        self.alibis: list[Alibi] = []
        # The tellings that it has heard.
        self._rumours: list[Fact] = []

    async def play(self) -> None:
        periods = self.settings.periods
        free = [it for it in range(periods) if not self.errand_in(it)]
        wanted = self.settings.quiet_periods - (periods - len(free))
        quiet = self.rng.sample(free, max(wanted, 0))
        for period in range(periods):
            await self._spend(period, period in quiet)
        await self.wait_for(periods)
        self.alibis = [self.alibi_for(period) for period in range(periods)]
        if self.settings.turn is not None:
            await self.wait_for(periods + 0.5)
            await self.walk_to(self.settings.gathering)
            for round in range(GOSSIP_ROUNDS):
                await self.wait_for(periods + 1 + round + self.settings.turn)
                await self._gossip()

    # The evening

    async def _spend(self, period: int, wants_quiet: bool) -> None:
        rng, errand = self.rng, self.errand_in(period)
        await self.wait_for(period + rng.uniform(0, _WALKING))
        parties = self.settings.programme[period]
        await self.walk_to(errand or rng.choice(parties))
        await self.wait_for(period + rng.uniform(_WALKING, _SLIPPING_AWAY))
        if wants_quiet:
            await self._find_quiet(parties)
        elif not errand and self._is_here("rivals") and not self._is_here("likes"):
            await self.walk_to(rng.choice(parties))
        await self.wait_for(period + _DEEDS)
        if errand and not self._others():
            await self.when_unseen(period)
        await self.wait_for(period + _SETTLING)
        await self.me.act("linger")

    async def _find_quiet(self, parties: list[str]) -> None:
        """It tries its haunts first, and gives up if every room is taken."""
        rooms = [it for it in self.settings.rooms if it not in parties]
        self.rng.shuffle(rooms)
        for room in sorted(rooms, key=lambda it: it not in self.settings.haunts):
            await self.walk_to(room)
            if not self._others():
                return
        await self.walk_to(self.rng.choice(parties))

    def errand_in(self, period: int) -> str | None:
        """A room that it has its own reason to be in."""
        return None

    async def when_unseen(self, period: int) -> None:
        """It has that room to itself."""

    def _others(self) -> list[Person]:
        return [it for it in self.me.room.people if it.name != "Host"]

    def _is_here(self, ties: str) -> bool:
        return any(it.name in getattr(self.settings, ties) for it in self.me.room.people)

    def witnessed(self, period: int) -> list[Fact]:
        """Each who was in its room, itself first."""
        facts = self.me.facts.of("Lingered").where(period=period)
        seen = [fact for fact in facts if fact.witnessed]
        return sorted(seen, key=lambda it: (it.agent != self.me, name_in(it, "agent")))

    def alibi_for(self, period: int) -> Alibi:
        seen = self.witnessed(period)
        return Alibi(name_in(seen[0], "room"), seen)

    # Waiting for the detective

    async def on_invite(self, person: Person) -> None:
        await self.me.converse(person)

    def on_fact(self, fact: Fact) -> None:
        if fact.predicate == "Tell" and fact.target == self.me and fact.said:
            self._rumours.append(fact)

    async def _gossip(self) -> None:
        if not (story := await self._piece_of_gossip()):
            return
        others = [it for it in self.me.room.people if it not in (story.agent, story.source)]
        listener = self.rng.choice(sorted(others, key=lambda it: it.name))
        await self.me.converse(listener)
        if await self.me.until(lambda: self.me.talking_to(listener), timeout=0.1):
            await self.me.tell(story)
            await self.me.leave()

    async def _piece_of_gossip(self) -> Fact | None:
        """What it has just heard, or a guess about somebody whom it dislikes, or what it saw."""
        heard = [it.fact for it in self._rumours if it.fact and self._is_news(it.fact)]
        if heard and self.rng.random() < _REPEATS:
            return heard[-1]
        period = self.rng.choice(self.settings.missed_in)
        alibi, people = self.alibis[period], self.known(Person)
        rivals = [it for it in self.settings.rivals if it not in alibi.party]
        room = self.known(Room).get(self.settings.missed_from)
        if rivals and room and room.name != alibi.room and self.rng.random() < _SLANDERS:
            return await self._invent(people[self.rng.choice(rivals)], room, period)
        return self.rng.choice(alibi.seen[1:]) if alibi.seen[1:] else None

    def _is_news(self, story: Fact) -> bool:
        """Whether it is of somebody and somewhere that its own story does not cover."""
        alibi = self.alibis[story["period"]]
        return name_in(story, "agent") not in alibi.party and name_in(story, "room") != alibi.room

    async def _invent(self, person: Person, room: Room, period: int) -> Fact:
        time = (period + _SETTLING) * self.period_seconds
        return await self.me.invent("Lingered", agent=person, room=room, period=period, time=time)

    # Being questioned

    async def on_question(self, question: Question) -> None:
        period: Any = question.pattern["terms"]["period"]
        alibi = self.alibis[period]
        room = self.known(Room)[alibi.room]
        for fact in alibi.seen:
            is_true = fact.room == room
            await self.me.tell(fact, alter=None if is_true else {"room": room, "item": None})
        for name in alibi.invented:
            await self.me.tell(await self._invent(self.known(Person)[name], room, period))
        # Only the latest, or those who missed most would have most to repeat.
        news = [it for it in self._rumours if it.said and self._is_news(it.said)]
        if news and news[-1].said and news[-1].said["period"] == period:
            await self.me.tell(news[-1])
        await self.me.pass_question(question)
