"""A faction's leader, who stays at home, hears the news and turns it into quests."""

from typing import Annotated

from pydantic import AfterValidator, Field

from overheard_bots import plugins
from overheard_bots import settings as base
from overheard_bots.machines import Act
from overheard_bots.quests import GENERATORS, Generator
from overheard_bots.quests.arcs.generator import ArcQuests
from overheard_bots.quests.kinds import KINDS
from overheard_bots.quests.quest_kind import Reward
from overheard_bots.roles.leader_queue import CallerQueue
from overheard_bots.roles.leader_strategy import LeaderBase, LeaderStrategy
from overheard_client import Quest

_WEIGHTS = {kind.name: kind.weight for kind in KINDS}


def find_generator(name: str) -> type[Generator]:
    return plugins.find(name, Generator, GENERATORS, "generator")


def gives_stories(generator: object) -> bool:
    """A generator that cannot be found is reported when its leader's settings are read."""
    try:
        return issubclass(find_generator(str(generator)), ArcQuests)
    except ValueError:
        return False


def _findable(name: str) -> str:
    if find_generator(name).propose is Generator.propose:
        raise ValueError(f"{name} has no method called propose")
    return name


class LeaderSettings(base.Settings):
    generator: Annotated[str, AfterValidator(_findable)] = Field(
        "story", description="`arcs`, `story`, `thesis`, `random` or `module:Class`."
    )
    cooldown: base.Seconds = Field(180, description="Between quests on one offender or item.")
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


class Leader(LeaderBase):
    """Its quests serve its faction's aims. With `story`, they go by whether it can arrest."""

    Settings = LeaderSettings
    strategy = LeaderStrategy
    settings: LeaderSettings

    def _set_up(self) -> None:
        super()._set_up()
        self.generator = find_generator(self.settings.generator)(self)
        self.queue = CallerQueue(self.me, self.generator.payroll)
        self.me.on("update", self.kb.whereabouts.notice_leaving)

    async def on_quest(self, quest: Quest) -> None:
        await super().on_quest(quest)
        if quest.giver == self.me and quest.end_reason == "proved":
            await Act(self.say, "paid", you=quest.receiver).run(self)
