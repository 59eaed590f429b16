"""The roles that follow a routine: the shipped ones, and an author's own."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.duties import Duties, Duty
from overheard_bots.machines import Act
from overheard_bots.roles.cast_member import Townsperson
from overheard_bots.roles.faction_member import MemberSettings
from overheard_bots.roles.gossip import GossipSettings
from overheard_bots.roles.informant import InformantSettings
from overheard_bots.roles.merchant import Stop, TraderSettings
from overheard_bots.roles.routines import shipped_roles, strategy_for
from overheard_bots.roles.thief import ThiefSettings
from overheard_client import Agent, Fact, Item


class Dutiful(Townsperson):
    """A subclass names its `routine` in shipped.toml."""

    duties: tuple[Duty, ...] = ()
    _usual_settings: ClassVar[Mapping[str, Any]] = {}

    def __init_subclass__(cls, routine: str | None = None) -> None:
        super().__init_subclass__()
        if routine:
            role = shipped_roles()[routine]
            cls.duties = tuple(map(Duty.model_validate, role["duties"]))
            cls._usual_settings = role.get("settings", {})
            cls.strategy = strategy_for(routine.title(), cls.duties)
            cls.takes_quests = any(duty.do == "do_quests" for duty in cls.duties)

    def __init__(
        self, me: Agent, settings: Mapping[str, Any] | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(me, {**self._usual_settings, **(settings or {})}, rng)

    def _set_up(self) -> None:
        activities = {duty.do for duty in self.duties}
        self.has_duties = bool({"do_quests", "report"} & activities)
        if "complain" in activities:
            self.me.on("fact", self._notice_theft)
        super()._set_up()

    def _notice_theft(self, fact: Fact) -> object:
        if fact.predicate == "Steal" and fact.target == self.me and not fact.source:
            self.grievance = fact
            return Act(self.say, "robbed", item=fact.item).run(self)
        return None

    def wares(self) -> list[Item]:
        has_stall = any(duty.do == "keep_stall" and duty.sells for duty in self.duties)
        return self.me.inventory if has_stall else []


class Officer(Dutiful, routine="member"):
    Settings = MemberSettings


class Thief(Officer, routine="thief"):
    Settings = ThiefSettings


class Informant(Dutiful, routine="informant"):
    Settings = InformantSettings


class Gossip(Dutiful, routine="gossip"):
    Settings = GossipSettings


class Merchant(Dutiful, routine="merchant"):
    Settings = TraderSettings


class Fence(Merchant, routine="fence"):
    """With the `fence` power it buys whatever it is offered, and sends it out of town."""


class ResidentSettings(ThiefSettings, GossipSettings):
    duties: Duties = Field((), description="Its routine: what it does, the most pressing first.")
    round: base.Seconds | tuple[Stop, ...] = Field(
        (), description="Seconds between reports, or the stops of a stall with no `room`."
    )


class Resident(Dutiful):
    """It plays every role of a scenario's `[roles]`, whose duties reach it as a setting."""

    Settings = ResidentSettings

    @classmethod
    def declines_all(cls, settings: Mapping[str, Any]) -> bool:
        duties = ResidentSettings.model_validate(settings).duties
        return super().declines_all(settings) and all(duty.do != "do_quests" for duty in duties)

    def _set_up(self) -> None:
        self.duties = self.settings.duties
        self.strategy = strategy_for("Resident", self.duties)
        self.takes_quests = any(duty.do == "do_quests" for duty in self.duties)
        super()._set_up()
