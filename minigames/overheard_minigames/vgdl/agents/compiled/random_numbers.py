"""An agent's own chances, which owe nothing to the real game's."""

import numpy as np

from overheard_minigames.vgdl.agents.compiled.records import Mind
from overheard_minigames.vgdl.engine.parts import part

# Knuth's 64-bit linear congruential generator.
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)


@part
def fresh_luck(planner: Mind) -> int:
    """48 bits, as a world needs."""
    planner.luck = planner.luck * _MULTIPLIER + _INCREMENT
    return int(np.int64(planner.luck >> np.uint64(16)))


@part
def roll(planner: Mind, sides: int) -> int:
    return (fresh_luck(planner) >> 16) * sides >> 32


@part
def any_action(planner: Mind) -> int:
    return int(planner.actions[roll(planner, planner.action_count)])
