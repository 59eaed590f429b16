"""Stepping and observing many games of one level in one call, which frees the GIL."""

from typing import Any

from overheard_minigames.vgdl.engine.forward import forward
from overheard_minigames.vgdl.engine.numba_support import copy_bytes, entry, source_stamp
from overheard_minigames.vgdl.engine.parts import lowest, part, size_of
from overheard_minigames.vgdl.engine.records import NONE, Array, Level, World, record
from overheard_minigames.vgdl.engine.scenery import whole_cells
from overheard_minigames.vgdl.engine.sprites import first_of, next_of

# Any other order is an action's number.
LOOK, DONE = -1, -2
GAME = record(
    order="i8",
    size="i8",  # Of its state, in bytes.
    luck="i8",
    tick="i8",
    score="i8",
    result="i8",
    overflowed="i8",
    actions="i8",  # A bit for each that its avatar has.
)


@part
def _draw(
    level: Level, world: World, grid: Array, planes: Array, pieces: Array, shown: int
) -> None:
    """Onto the level's scenery. `pieces` has each mortal piece's index in the grid, or NONE."""
    for word in range((len(pieces) + 63) >> 6):
        gone = world.gone[word]
        while gone:
            index = pieces[64 * word + lowest(gone)]
            gone &= gone - 1
            if index != NONE:
                grid[index] = 0
    place = first_of(world, shown)
    while place != NONE:
        sprite = world.sprites[place]
        column = whole_cells(level, sprite.x + (level.block >> 1))
        row = whole_cells(level, sprite.y + (level.block >> 1))
        if 0 <= column < level.columns and 0 <= row < level.rows and not sprite.disabled:
            grid[(planes[sprite.type] * level.rows + row) * level.columns + column] = 1
        place = next_of(world, shown, sprite)


@part
def _describe_avatar(level: Level, world: World, numbers: Array) -> None:
    numbers[0], numbers[1] = world.avatar_x / level.block, world.avatar_y / level.block
    numbers[5] = world.tick
    if world.avatar != NONE:
        avatar = world.sprites[world.avatar]
        numbers[2], numbers[3], numbers[4] = avatar.dx, avatar.dy, avatar.health
        for slot in range(len(numbers) - 6):
            numbers[6 + slot] = avatar.resources[slot]


def _entry(stamp: int) -> Any:
    def carry_out(
        tick: int,
        levels: Array,
        bench: Array,
        view: tuple[Array, Array, Array, int],
        games: Array,
        states: Array,
        grids: Array,
        avatars: Array,
    ) -> None:
        """Each game's order. One whose state outgrows its row is left as it was, order and all."""
        level, world, _ = levels[0], bench[0], stamp
        scenery, planes, pieces, shown = view
        for number in range(len(games)):
            game = games[number]
            if game.order == DONE:
                continue
            copy_bytes(world, states[number], game.size)
            world.luck = game.luck
            if game.order != LOOK:
                forward(tick, level, world, game.order)
                game.overflowed = world.overflowed
                if world.overflowed or size_of(world) > states.shape[1]:
                    continue
                copy_bytes(states[number], world, size_of(world))
            game.order, game.size, game.luck = DONE, size_of(world), world.luck
            game.tick, game.score, game.result = world.tick, world.score, world.result
            game.actions = level.kinds[world.avatar_type].actions
            copy_bytes(grids[number], scenery, len(scenery))
            _draw(level, world, grids[number], planes, pieces, shown)
            _describe_avatar(level, world, avatars[number])

    return entry(carry_out, nogil=True)


carry_out = _entry(source_stamp())
