"""The words of VGDL that the engine knows, and its limits.

Each class, effect and termination has an entry here, and a function of the same name in `engine/`.
"""

from enum import IntEnum

from overheard_minigames.vgdl.vocabulary.classes import Class
from overheard_minigames.vgdl.vocabulary.effects import Effect
from overheard_minigames.vgdl.vocabulary.terminations import Termination
from overheard_minigames.vgdl.vocabulary.words import Trait

__all__ = ["Class", "Effect", "Termination", "Trait"]


class Action(IntEnum):
    """The first four are also the directions, in the order that chance picks among them."""

    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3
    USE = 4
    NIL = 5


RESULTS = ("none", "win", "loss")
PLAYING, WIN, LOSS = range(3)
EOS, TIME = "EOS", "TIME"
HEADINGS = {"UP": (0, -1), "LEFT": (-1, 0), "DOWN": (0, 1), "RIGHT": (1, 0), "NIL": (0, 0)}

AVATAR_ACTIONS = {each: each.value.actions for each in Class if each.value.actions}
STANDING = {each for each in Class if Trait.STANDS in each.value.traits}

# Limits. A type is a bit of one machine word, and a line of pullWithIt is a bit of half a word.
MOST_TYPES = 63
MOST_PULLS = 31
MOST_RULES = 1_024
MOST_TERMINATIONS = 32
MOST_RESOURCES = 12
MOST_CELLS = 16_384
MOST_SPRITES = 8_192
MOST_EVENTS = 64
MOST_EFFORT = 100_000_000
LARGEST_FILE = 256 * 1024
LARGEST_WHOLE = 1_000_000
LARGEST_NUMBER = 100
LARGEST_BLOCK = 1_000
LONGEST_GAME = 1_000_000
