"""A faction's leader, who stays at home, hears the news and turns it into quests."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from overheard_bots import settings as base
from overheard_bots.behaviours import GoTo
from overheard_bots.machines import Act, Chart, Pause, Step, Strategy
from overheard_bots.quests.desk import Desk
from overheard_bots.quests.thesis import thesis
from overheard_bots.roles.townsfolk import Townsperson
from overheard_client import Agent, Item, Person

_SUMMONS_SECONDS = 6
_QUIET_SECONDS = 30
_QUIET_SECONDS_WHEN_FULL = 2


class Reward(BaseModel):
    """`share` is the part of the item's value that is paid on top of `gold`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    gold: Annotated[int, Field(ge=0)] = 5
    rank: Annotated[int, Field(ge=0)] = 5
    share: Annotated[float, Field(ge=0, le=10)] = 0


_REWARDS = {
    "revenge": Reward(gold=10, rank=10),
    "retrieve": Reward(gold=0, rank=10, share=1),
    "arrest": Reward(gold=10, rank=10),
    "impound": Reward(gold=5, rank=10),
}


class LeaderSettings(base.Settings):
    cooldown: Annotated[base.Seconds, Field(description="Between quests on one subject.")] = 180
    valuable: Annotated[int, Field(ge=0, description="The least value worth retrieving.")] = 15
    pleased: Annotated[base.Rating, Field(description="The opinion that earns a gift.")] = 10
    gifts: tuple[str, ...] = Field((), description="Sorts of item that it gives as gifts.")
    rewards: dict[str, Reward] = Field({}, description="By kind of quest.")

    def reward_for(self, kind: str) -> Reward:
        return self.rewards.get(kind) or _REWARDS.get(kind) or Reward()

    def is_gift(self, item: Item) -> bool:
        return item.sort in self.gifts


class HoldCourt(Strategy):
    """Everybody joins one conversation and the leader waits on nobody, so none can tie it up."""

    chart: ClassVar[Chart] = {
        "think": {
            "away": "go_home",
            "questless": "offer",
            "caller": "admit",
            "quiet": "adjourn",
            "idler": "summon",
            "clutter": "tidy",
            "nothing": "wait",
        },
        "go_home": {},
        "offer": {},
        "admit": {"failed": "make_room"},
        "make_room": {},
        "adjourn": {},
        "summon": {},
        "tidy": {},
        "wait": {},
    }
    bot: "Leader"

    def __init__(self) -> None:
        self._summoned: dict[Person, float] = {}
        self._offered: dict[Person, float] = {}

    def think(self) -> Step:
        me, home = self.me, self.kb.home_of(self.me)
        if home and me.room != home:
            return "away"
        if self.questless(me.conversation.others if me.conversation else []):
            return "questless"
        if me.invitations:
            return "caller"
        if me.conversation and me.now - self.kb.last_word >= _QUIET_SECONDS:
            return "quiet"
        if self.next_idler():
            return "idler"
        return "clutter" if self.clutter() else "nothing"

    def questless(self, people: list[Person]) -> list[Person]:
        me = self.me
        busy = [quest.receiver for quest in me.open_quests]
        return [
            person
            for person in people
            if person.faction == me.faction and person not in busy
            if me.now - self._offered.get(person, -1e9) >= 3
        ]

    def next_idler(self) -> Person | None:
        """Invitations go round those in the room who have no quest, one at a time."""
        me = self.me
        if me.invited and me.now - self._summoned.get(me.invited, 0) < _SUMMONS_SECONDS:
            return None
        idlers = [
            person
            for person in self.questless(me.room.people)
            if person != me.invited and me.now - self._summoned.get(person, -1e9) >= 20
        ]
        return min(idlers, key=lambda person: self._summoned.get(person, -1), default=None)

    def clutter(self) -> Item | None:
        if not {"fence", "incinerate"} & {*self.me.powers}:
            return None
        return next(
            (item for item in self.me.inventory if not self.bot.settings.is_gift(item)), None
        )

    def go_home(self) -> Step:
        return GoTo(self.kb.home_of(self.me) or self.me.room)

    def offer(self) -> Step:
        assert self.me.conversation
        member = self.questless(self.me.conversation.others)[0]
        self._offered[member] = self.me.now
        return Act(self.bot.offer, member)

    def admit(self) -> Step:
        return Act(self.me.converse, self.me.invitations[0], timeout=0)

    def make_room(self) -> Step:
        if self.me.conversation and self.me.now - self.kb.last_word >= _QUIET_SECONDS_WHEN_FULL:
            return Act(self.me.leave)
        return Pause(0.5)

    def adjourn(self) -> Step:
        return Act(self.me.leave, timeout=30)

    def summon(self) -> Step:
        idler = self.next_idler()
        assert idler
        self._summoned[idler] = self.me.now
        return Act(self.me.converse, idler, timeout=0)

    def tidy(self) -> Step:
        return Act(self.me.dispose, self.clutter())

    def wait(self) -> Step:
        alone = not self.me.room.people
        return Pause(
            3600 if alone else 3,
            lambda: self.think() != "nothing" or alone != (not self.me.room.people),
        )


class Leader(Townsperson):
    """With the power of arrest it gives the Guard's quests, and without it the Guild's."""

    Settings = LeaderSettings
    strategy = HoldCourt
    settings: LeaderSettings

    def __init__(
        self, me: Agent, settings: Mapping[str, Any] | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(me, settings, rng)
        self.desk = Desk(me, self.kb, self.settings, self.rng)

    async def offer(self, member: Person) -> None:
        quest = thesis(self.desk, member)
        await self.me.offer_quest(
            member,
            quest.title,
            quest.goal,
            text=quest.text,
            kind=quest.kind,
            generator="thesis",
            gold=quest.gold,
            rank=quest.rank if self.me.leader else 0,
            reason=quest.reason,
            leads=quest.leads,
            supplies=quest.supplies,
        )
