"""What each class of sprite does in its update. A class's function has its name in VGDL."""

from overheard_minigames.vgdl.engine.classes import avatars, chasers, drifters, spawners
from overheard_minigames.vgdl.engine.parts import by_name, switch
from overheard_minigames.vgdl.vocabulary import AVATAR_ACTIONS, Class

_OTHERS = [each for each in Class if each not in AVATAR_ACTIONS]
# (kind.behaves, level, world, kind, sprite), and for an avatar its action too.
update = switch(by_name(_OTHERS, drifters, spawners, chasers))
act = switch(by_name(AVATAR_ACTIONS, avatars))
