"""What each effect does. An effect's function has its name in VGDL, and returns whether it scores.

Under EOS and TIME, `second` is the first again.
"""

from overheard_minigames.vgdl.engine.effects import creating, holding, killing, moving, transforming
from overheard_minigames.vgdl.engine.parts import by_name, switch
from overheard_minigames.vgdl.vocabulary import Effect

# (rule.effect, level, world, rule, first, second)
apply = switch(by_name(Effect, killing, moving, creating, transforming, holding))
