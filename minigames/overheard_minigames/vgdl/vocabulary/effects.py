"""The effects. Their rules are in `engine/effects/`."""

from enum import Enum
from typing import Any

from overheard_minigames.vgdl.vocabulary.words import (
    EFFECT,
    MADE,
    RESOURCE,
    SOUGHT,
    TYPE,
    WHOLE,
    Parameter,
    Trait,
    optional,
    parameters,
    word,
)

EVERY_EFFECT = parameters(scoreChange=0)
COLLIDING = parameters(repeat=1)
TIMED = parameters(timer=0, repeating=False, nextExecution=optional(WHOLE))

_KILLS, _ALTERS = Trait.KILLS_FIRST, Trait.ALTERS_FIRST
_PAIRED, _ALONE = Trait.NEEDS_SECOND, Trait.NEEDS_NOBODY
_COLLECTS = _KILLS | _PAIRED | Trait.ALTERS_SECOND
_Takes = dict[str, Any]
_HOLDS: _Takes = {"resource": RESOURCE, "limit": 0}
_SPAWNS: _Takes = {"stype": MADE, "prob": 1.0}
_BESIDE: _Takes = {**_SPAWNS, "stepBack": False}
_SUCCEEDS: _Takes = {"killSecond": False, "forceOrientation": False}


class Effect(Enum):
    """A sentence that names no sprite is about the first of the pair."""

    killSprite = word("Kills it.", _KILLS)
    killBoth = word("Kills both.", _KILLS | _PAIRED | Trait.KILLS_SECOND)
    killAll = word("Kills every `stype`.", _ALONE, stype=SOUGHT)
    killIfHasLess = word("Kills it if it holds `limit` or less.", _KILLS, **_HOLDS)
    killIfHasMore = word("Kills it if it holds `limit` or more.", _KILLS, **_HOLDS)
    killIfOtherHasMore = word(
        "Kills it if the second holds `limit` or more.", _KILLS | _PAIRED, **_HOLDS
    )
    killIfFromAbove = word("Kills it if the second came down on it.", _KILLS | _PAIRED)
    killIfFrontal = word("Kills it if they met head on, or it was at rest.", _KILLS | _PAIRED)
    killIfNotFrontal = word(
        "Kills it unless they met head on, or if it was at rest.", _KILLS | _PAIRED
    )
    shieldFrom = word(
        "Spares its type the effect `ftype` of meeting `stype`, for the rest of the tick.",
        stype=TYPE,
        ftype=EFFECT,
    )

    stepBack = word("Returns it to where it was.", pixelPerfect=False)
    undoAll = word("Returns every sprite to where it was.", _ALONE, notStype=Parameter("types"))
    bounceForward = word("Pushes it the way that the second moved.", _ALTERS | _PAIRED)
    pullWithIt = word("Carries it along with the second.", _ALTERS | _PAIRED, pixelPerfect=False)
    align = word("Puts it where the second is.", _ALTERS | _PAIRED, orient=True)
    attractGaze = word("Turns it as the second faces.", _ALTERS | _PAIRED, prob=1.0, align=False)
    turnAround = word("Drops it two steps, and reverses it.", _ALTERS)
    reverseDirection = word("Reverses it.", _ALTERS)
    flipDirection = word("Turns it a way picked at random.", _ALTERS)
    wrapAround = word("Moves it to the opposite edge.", _ALTERS)
    teleportToExit = word("Moves it to one of the second's exits.", _ALTERS | _PAIRED)
    setSpeedForAll = word("Sets the speed of every `stype`.", _ALONE, stype=SOUGHT, value=0.0)

    cloneSprite = word("Makes another of its type.")
    spawn = word("Makes a `stype` where it is.", **_SPAWNS)
    spawnIfHasMore = word(
        "Makes a `stype` if it holds `limit` or more.", _ALTERS, **_SPAWNS, **_HOLDS, spend=0
    )
    spawnIfHasLess = word("Makes a `stype` if it holds `limit` or less.", **_SPAWNS, **_HOLDS)
    spawnBehind = word("Makes a `stype` where the second was.", _PAIRED, **_SPAWNS)
    spawnAbove = word("Makes a `stype` above the second.", _PAIRED, **_BESIDE)
    spawnBelow = word("Makes a `stype` below the second.", _PAIRED, **_BESIDE)
    spawnLeft = word("Makes a `stype` to the left of the second.", _PAIRED, **_BESIDE)
    spawnRight = word("Makes a `stype` to the right of the second.", _PAIRED, **_BESIDE)

    transformTo = word("Turns it into a `stype`.", _KILLS, stype=MADE, **_SUCCEEDS)
    transformToAll = word(
        "Turns every `stype` into a `stypeTo`.", _ALONE, stype=SOUGHT, stypeTo=MADE, **_SUCCEEDS
    )
    transformIfCount = word(
        "Turns it into a `stype` if there are from `geq` to `leq` of `stypeCount`.",
        _KILLS,
        stype=MADE,
        stypeCount=TYPE,
        geq=0,
        leq=10_000,
        **_SUCCEEDS,
    )
    transformToRandomChild = word(
        "Turns it into a relative of `stype`, picked at random.", _KILLS, stype=TYPE, **_SUCCEEDS
    )
    transformToSingleton = word(
        "Turns it into the only `stype`, and any other into a `stype_other`.",
        _KILLS,
        stype=Parameter("type", needed=True, made=True, sought=True),
        stype_other=MADE,
        takeOrientation=False,
    )
    addTimer = word(
        "Applies `ftype`, with this line's other parameters, after `timer` ticks.",
        timer=WHOLE,
        ftype=EFFECT,
    )

    changeResource = word(
        "Adds `value` to what it holds.", _ALTERS, resource=RESOURCE, value=1, killResource=False
    )
    collectResource = word(
        "Gives it to the second, if there is room.", _COLLECTS, killResource=True
    )
    collectResourceIfHeld = word(
        "Gives it to a second that holds `value` of `heldResource`.",
        _COLLECTS,
        heldResource=RESOURCE,
        value=1,
    )
    addHealthPoints = word(
        "Heals it, if that leaves it below its limit.", _ALTERS, value=1, killSecond=False
    )
    addHealthPointsToMax = word("Heals it, up to its limit.", _ALTERS, value=1)
    subtractHealthPoints = word(
        "Wounds it, and kills it at `limit`.", _ALTERS, value=1, limit=0, scoreChangeIfKilled=0
    )

    @property
    def takes(self) -> dict[str, Parameter]:
        return {**EVERY_EFFECT, **self.value.takes}


EFFECT_PARAMETERS = {name: each for effect in Effect for name, each in effect.takes.items()}
