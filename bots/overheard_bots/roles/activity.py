"""An activity: the part of a strategy that one word of a routine stands for."""

from dataclasses import dataclass, field

from overheard_bots.charts import Chart, Interrupt
from overheard_bots.roles.cast_strategy import CastStrategy

# Among the states that an interrupt is `during`: the idle ones of the duties listed after it.
LESSER_DUTIES = "lesser duties"


@dataclass(frozen=True)
class Activity:
    """`methods` has its conditions and its states.

    `choices` are the conditions on which it begins, each with the state that it leads to. In its
    `idle` states the bot has time for other things. Its `sequels` are choices that see through
    what was begun, and so need not wait for the duty's `every`.
    """

    methods: type[CastStrategy]
    choices: dict[str, str]
    chart: Chart
    interrupts: tuple[Interrupt, ...] = ()
    idle: tuple[str, ...] = ()
    sequels: dict[str, str] = field(default_factory=dict)
    every: float = 0
