"""An agent's own chances, which owe nothing to the real game's."""

import numpy as np

from overheard_minigames.vgdl.agents.compiled.records import Mind
from overheard_minigames.vgdl.engine.machine import part

# Knuth's 64-bit linear congruential generator.
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)


@part
def fresh_luck(mind: Mind) -> int:
    """48 bits, as a world needs."""
    mind.luck = mind.luck * _MULTIPLIER + _INCREMENT
    return int(np.int64(mind.luck >> np.uint64(16)))


@part
def roll(mind: Mind, sides: int) -> int:
    return (fresh_luck(mind) >> 16) * sides >> 32


@part
def any_action(mind: Mind) -> int:
    return int(mind.actions[roll(mind, mind.action_count)])
