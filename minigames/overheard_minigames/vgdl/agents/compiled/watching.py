"""Learning from the real game, of which an agent may be shown only some ticks, or no events."""

from overheard_minigames.vgdl.agents.compiled.knowledge import note_events, note_sights, sample
from overheard_minigames.vgdl.agents.compiled.random_numbers import fresh_luck
from overheard_minigames.vgdl.agents.compiled.records import TABOO_LENGTH, Mind, Spots
from overheard_minigames.vgdl.engine.forward import forward
from overheard_minigames.vgdl.engine.numba_support import copy_world
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Level, World


@part
def watch(level: Level, planner: Mind, spots: Spots, real: World, shown: World) -> bool:
    """Make `shown` the real state. Returns whether it is the next tick, with the same actions."""
    known, avatar = planner.knowledge, real.avatar_type
    gap = shown.tick - real.tick if planner.started else NONE
    # A tick leaves nothing stirred, so this world was restored, and its events are lost.
    restored = shown.stirred != 0
    if gap == 1 and not restored:
        sample(level, known, shown, avatar, real.score)
        note_events(level, known, spots, shown, avatar)
    elif gap != 0:
        if gap > 0 and planner.chosen != NONE:
            _reenact(level, planner, spots, real, shown)
        note_events(level, known, spots, shown, shown.avatar_type)
    note_sights(level, known, shown)
    if gap != 0:
        position = planner.recent[planner.positions_seen % TABOO_LENGTH]
        position.x, position.y = shown.avatar_x, shown.avatar_y
        planner.positions_seen += 1
    copy_world(real, shown)
    planner.started = True
    return bool(gap == 1 and level.kinds[avatar].actions == level.kinds[real.avatar_type].actions)


@part
def _reenact(level: Level, planner: Mind, spots: Spots, before: World, shown: World) -> None:
    """Play the last action again, and believe its events if it leaves the avatar where it is."""
    avatar = before.avatar_type
    before.luck = fresh_luck(planner)
    forward(planner.engine, level, before, planner.chosen)
    there = before.avatar_x == shown.avatar_x and before.avatar_y == shown.avatar_y
    if there and before.result == shown.result:
        note_events(level, planner.knowledge, spots, before, avatar)
