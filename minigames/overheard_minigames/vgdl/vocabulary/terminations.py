"""The terminations. Their rules are in `engine/terminations.py`."""

from enum import Enum

from overheard_minigames.vgdl.vocabulary.words import (
    TYPE,
    WHOLE,
    Parameter,
    optional,
    parameters,
    word,
)

EVERY_TERMINATION = parameters(limit=0, win=False)


class Termination(Enum):
    SpriteCounter = word("There are `limit` or fewer of `stype`.", stype=TYPE)
    SpriteCounterMore = word("There are `limit` or more of `stype`.", stype=TYPE)
    MultiSpriteCounter = word(
        "The counts add up to `limit` exactly, or with `min` to at least that.",
        stype1=optional(TYPE),
        stype2=optional(TYPE),
        stype3=optional(TYPE),
        min=False,
    )
    MultiSpriteCounterSubTypes = word(
        "There are exactly `limit` of `stype1`, of exactly `subTypesNum` types.",
        stype1=TYPE,
        subTypesNum=WHOLE,
    )
    Timeout = word("The tick's number has reached `limit`.")

    @property
    def takes(self) -> dict[str, Parameter]:
        return {**EVERY_TERMINATION, **self.value.takes}


TERMINATION_PARAMETERS = {name: each for test in Termination for name, each in test.takes.items()}
