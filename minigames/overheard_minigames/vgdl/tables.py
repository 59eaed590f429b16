"""A game and a level as the tables that drive the engine, and the world before its first tick."""

from typing import Any

import numpy as np

from overheard_minigames.game import GameError
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description
from overheard_minigames.vgdl.encoding import Encoder, fill
from overheard_minigames.vgdl.engine import loading, records, uncompiled
from overheard_minigames.vgdl.engine.records import BLOCKED, NONE, Array
from overheard_minigames.vgdl.engine.routes import LOOKS
from overheard_minigames.vgdl.find_scenery import find_scenery
from overheard_minigames.vgdl.layout import Layout
from overheard_minigames.vgdl.vocabulary import TIME, Trait


class Tables:
    def __init__(self, game: Description, layout: Layout, cap: int) -> None:
        self._layout, encoder = layout, Encoder(game, layout.block)
        self.numbers, self.resource_count = encoder.numbers, len(game.resources)
        self.level = np.zeros(1, records.LEVEL)
        level = self.level[0]
        scenery, mortal = find_scenery(game, layout, records.MOST_PIECES)
        fill(
            level,
            block=layout.block,
            per_pixel=1 / layout.block,
            columns=layout.columns,
            rows=layout.rows,
            cap=cap,
            scenery=encoder.mask(scenery),
            mortal=encoder.mask(mortal),
        )
        encoder.write(level)
        if any(kind.has(Trait.ROUTED) for kind in game.types.values()):
            _map_routes(level, game, layout)
        self._time_rules = [rule.settings for rule in game.interactions if rule.second == TIME]
        # Rows of type, cell and piece.
        self.scenery = self._scenery(level, scenery, mortal)
        self.start = self._start(scenery)

    def _scenery(self, level: Any, scenery: set[str], mortal: set[str]) -> Array:
        placed = sorted(
            (cell, self.numbers[n], n) for n, cell in self._layout.placed if n in scenery
        )
        rows, pieces = [], 0
        cells, first_piece = level["cells"], level["first_piece"]
        for cell, number, name in placed:
            if not cells[cell]:
                first_piece[cell] = pieces
            cells[cell] |= 1 << number
            rows.append((number, cell, pieces if name in mortal else NONE))
            pieces += name in mortal
        return np.array(rows, np.int64).reshape(-1, 3)

    def timers_at(self, tick: int) -> list[list[int]]:
        """The TIME rules still to come, as rows of entry and due tick, the next to run first."""
        rows = []
        for number, given in enumerate(self._time_rules):
            due = given["timer"] if "nextExecution" in given else -1
            if max(due, 0) >= tick:
                rows.append([number, due])
            elif given["repeating"]:
                rows.append([number, tick + -tick % given["timer"]])
        return sorted(rows, key=lambda row: (row[1], -row[0]))

    def world(self, sprites: Array, gone: Array, timers: Array, *, forced: bool) -> Array:
        """With these sprites (rows of type, x and y) and timers, and all scenery but `gone`."""
        bench = np.zeros(1, records.WORLD)
        world, types = bench[0], len(self.numbers)
        counts = np.bincount(self.scenery[:, 0], minlength=types)
        counts -= np.bincount(gone[:, 0], minlength=types)
        present = sum(1 << int(number) for number in np.flatnonzero(counts))
        fill(world, avatar=NONE, free=NONE, timers=NONE, used=records.RESERVED, present=present)
        world["count"][:types] = counts
        np.bitwise_or.at(world["gone"], gone[:, 2] >> 6, 1 << (gone[:, 2] & 63))
        populate = (loading.loaded or uncompiled).populate
        populate(self.level, bench, np.ascontiguousarray(sprites), forced)
        _queue(world, timers)
        return bench

    def _start(self, scenery: set[str]) -> Array:
        layout = self._layout
        placed = [
            (self.numbers[name], cell % layout.columns, cell // layout.columns)
            for name, cell in layout.placed
            if name not in scenery
        ]
        sprites = np.array(placed, np.int64) * (1, layout.block, layout.block)
        bench = self.world(sprites, self.scenery[:0], np.array(self.timers_at(0)), forced=False)
        if bench[0]["overflowed"]:
            raise GameError(f"{layout.origin}: has over {v.MOST_SPRITES:,} sprites that can change")
        if bench[0]["avatar"] == NONE:
            raise GameError(f"{layout.origin}: a singleton keeps the avatar from being made")
        return in_use(bench).copy()


def in_use(bench: Array) -> Array:
    """The bytes of a world that make up its state."""
    size = records.POOL_OFFSET + records.SPRITE_BYTES * int(bench[0]["used"])
    return bench.view(np.uint8)[:size]


def _queue(world: Any, timers: Array) -> None:
    start, stop = world["used"], world["used"] + len(timers)
    if stop > len(world["sprites"]):
        world["overflowed"] = records.TOO_MANY
    elif len(timers):
        following = [*range(start + 1, stop), NONE]
        fill(
            world["sprites"][start:stop], counter=timers[:, 0], started=timers[:, 1], next=following
        )
        fill(world, timers=start, used=stop)


def _map_routes(level: Any, game: Description, layout: Layout) -> None:
    """Number the cells that hold no obstacle, and list the neighbours of each."""
    seen = {name for name in game.obstacles if not game.types[name].settings["hidden"]}
    is_open = np.ones((layout.rows, layout.columns), bool)
    is_open.flat[[cell for name, cell in layout.placed if name in seen]] = False
    numbers = np.where(is_open, is_open.cumsum().reshape(is_open.shape) - 1, BLOCKED)
    framed, (ys, xs) = np.pad(numbers, 1, constant_values=BLOCKED), is_open.nonzero()
    ways = [v.HEADINGS[v.Action(way).name] for way in LOOKS]
    neighbours = np.stack([framed[ys + 1 + dy, xs + 1 + dx] for dx, dy in ways], 1)
    level["open_count"], level["open_number"][: numbers.size] = len(ys), numbers.ravel()
    level["neighbours"][: neighbours.size] = neighbours.ravel()
