"""A faction's leader, who stays at home, hears the news and turns it into quests."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from overheard_bots import plugins
from overheard_bots import settings as base
from overheard_bots.knowledge.quest_earnings import Payroll
from overheard_bots.machines import Act
from overheard_bots.quests import GENERATORS, Generator
from overheard_bots.roles.leader_queue import CallerQueue
from overheard_bots.roles.leader_strategy import LeaderBase, LeaderStrategy
from overheard_client import Agent, Quest


class Reward(base.Record):
    """`share` is the part of the item's value that is paid on top of `gold`."""

    gold: int = Field(5, ge=0, le=1_000_000)
    rank: int = Field(5, ge=0, le=1_000_000)
    share: float = Field(0, ge=0, le=10)


_REWARDS = {
    "revenge": Reward(gold=12, rank=10),
    "retrieve": Reward(gold=0, rank=10, share=0.6),
    "arrest": Reward(gold=12, rank=10),
    "impound": Reward(gold=5, rank=10, share=0.2),
    "investigate": Reward(gold=15, rank=10),
    "recover": Reward(gold=12, rank=10),
    "challenge": Reward(gold=10, rank=5),
}
_WEIGHTS = {
    **dict.fromkeys(("revenge", "investigate", "recover"), 6.0),
    **dict.fromkeys(("arrest", "impound", "retrieve"), 4.0),
    **dict.fromkeys(("gift", "deliver"), 1.5),
    "locate": 0.7,
    "challenge": 0.8,
    **dict.fromkeys(("discover", "patrol"), 0.3),
}


def find_generator(name: str) -> type[Generator]:
    return plugins.find(name, Generator, GENERATORS, "generator")


def _findable(name: str) -> str:
    if find_generator(name).propose is Generator.propose:
        raise ValueError(f"{name} has no method called propose")
    return name


class LeaderSettings(base.Settings):
    generator: Annotated[str, AfterValidator(_findable)] = Field(
        "story", description="`story`, `thesis`, `random` or `module:Class`."
    )
    cooldown: base.Seconds = Field(180, description="Between quests on one offender or item.")
    pay_seconds: base.Seconds = Field(150, description="For a member to earn one quest's pay.")
    pleased: base.Rating = Field(10, description="The opinion that earns a gift.")
    gifts: tuple[str, ...] = Field((), description="Sorts of item that it gives as gifts.")
    rewards: dict[str, Reward] = Field(
        {}, description="`gold`, `rank` and a `share` of the item's value, by kind of quest."
    )
    weights: Annotated[
        dict[str, Annotated[float, Field(ge=0)]], AfterValidator(lambda own: {**_WEIGHTS, **own})
    ] = Field(_WEIGHTS, description="How much `story` and `random` favour each kind.")
    doors: dict[str, int] = Field(
        {}, description="Rooms, by name, that members are sent into only from a rank."
    )
    no_quests_for: tuple[str, ...] = Field((), description="Members, by name, who take no quests.")

    def reward_for(self, kind: str) -> Reward:
        return self.rewards.get(kind) or _REWARDS.get(kind) or Reward()


class Leader(LeaderBase):
    """With the power of arrest it gives the Guard's quests, and without it the Guild's."""

    Settings = LeaderSettings
    strategy = LeaderStrategy
    settings: LeaderSettings

    def __init__(
        self, me: Agent, settings: Mapping[str, Any] | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(me, settings, rng)
        self.payroll = Payroll(me, self.settings.pay_seconds)
        self.queue = CallerQueue(me, self.payroll)
        self.generator = find_generator(self.settings.generator)(self)
        me.on("update", self.kb.whereabouts.notice_leaving)

    async def on_quest(self, quest: Quest) -> None:
        await super().on_quest(quest)
        if quest.giver == self.me and quest.status == "completed":
            await Act(self.say, "paid", you=quest.receiver).run(self)
