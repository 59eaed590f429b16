"""A level that is ready to play, and a game in progress."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from overheard_minigames.game import GameError, IllegalMove
from overheard_minigames.settings import shown
from overheard_minigames.vgdl import snapshots
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description
from overheard_minigames.vgdl.engine import chance, records
from overheard_minigames.vgdl.engine.entries import Array, play
from overheard_minigames.vgdl.engine.records import NONE
from overheard_minigames.vgdl.layout import Layout
from overheard_minigames.vgdl.snapshots import head_of, places, pool_of, standing
from overheard_minigames.vgdl.tables import Tables

_CODES = {action.name: action.value for action in v.Action}
_SINGLES = {name: bytes([code]) for name, code in _CODES.items()}


class Event(NamedTuple):
    """The avatar, or something that it fired, met another type and ended at this pixel."""

    own: str
    other: str
    x: int
    y: int


class Avatar(NamedTuple):
    type: str
    position: tuple[int, int]
    cell: tuple[int, int]
    orientation: tuple[float, float]
    alive: bool
    health: int
    resources: dict[str, int]


class Level:
    """Made by `load` or `parse`. `block` is a cell's side in pixels."""

    def __init__(self, game: Description, layout: Layout, cap: int) -> None:
        if not 0 <= cap <= v.LONGEST_GAME:
            raise GameError(f"The cap on ticks must be from 0 to {v.LONGEST_GAME:,}, not {cap}.")
        self.description, self.layout, self.cap = game, layout, cap
        self.block, self.columns, self.rows = layout.block, layout.columns, layout.rows
        self.types = tuple(game.types)
        self.tables = Tables(game, layout, cap)
        self._bench = np.zeros(1, records.WORLD)

    def start(self, seed: int = 0) -> "State":
        return State(self, self.tables.start, _luck(seed), 0, 0, v.PLAYING)

    def restore(self, snapshot: Mapping[str, Any], seed: int = 0) -> "State":
        head = head_of(saved := snapshots.read(self.tables, snapshot))
        return State(self, saved, _luck(seed), *(int(head[n]) for n in ("tick", "score", "result")))

    def __reduce__(self) -> tuple[Any, ...]:
        return Level, (self.description, self.layout, self.cap)


class State:
    """`tick` is the number of the next tick, and so the count of those played."""

    __slots__ = ("_copies", "_result", "level", "luck", "saved", "score", "tick")

    def __init__(
        self, level: Level, saved: Array, luck: int, tick: int, score: int, result: int
    ) -> None:
        # `saved` is replaced and never altered, so copies share it.
        self.level, self.saved, self.luck = level, saved, luck
        self.tick, self.score, self._result, self._copies = tick, score, result, 0

    def advance(self, action: str) -> None:
        """An action that the avatar lacks is NIL. After the game is over, nothing happens."""
        self._play(_SINGLES.get(action) or bytes([_code(action)]))

    def advance_all(self, actions: Iterable[str]) -> None:
        """Stops at game over."""
        self._play(bytes([_CODES[a] if a in _CODES else _code(a) for a in actions]))

    def _play(self, actions: bytes) -> None:
        level = self.level
        after = play(level.tables.level, level._bench, self.saved, self.luck, actions)
        if after[5]:
            origin = level.description.origin
            raise GameError(f"{origin}: has made more than {v.MOST_SPRITES:,} sprites at once")
        self.saved, self.luck, self.tick, self.score, self._result, _ = after

    def copy(self, *, same_luck: bool = False) -> "State":
        """Its chances fall differently, so that a planner cannot foresee the real game's.

        They still follow from the seed, and copying does not disturb the original's.
        """
        luck = self.luck
        if not same_luck:
            self._copies += 1
            mixed = (luck + self._copies * 0x9E3779B97F4A7C15) & 0xFFFFFFFFFFFFFFFF
            luck = ((mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9 >> 32) & chance.MASK
        return State(self.level, self.saved, luck, self.tick, self.score, self._result)

    @property
    def result(self) -> str:
        return v.RESULTS[self._result]

    @property
    def over(self) -> bool:
        return self._result != v.PLAYING

    @property
    def final_score(self) -> int:
        """As competitions report it: a winner has at least 1."""
        return max(self.score, 1) if self._result == v.WIN else self.score

    @property
    def actions(self) -> list[str]:
        """Those of the avatar as it is now. NIL is accepted too."""
        kind = self.level.description.types[self.level.types[head_of(self.saved)["avatar_type"]]]
        return list(v.AVATAR_ACTIONS[v.Class(kind.behaves or 0)])

    @property
    def events(self) -> list[Event]:
        """The last tick's, one for each pair of types."""
        head, names = head_of(self.saved), self.level.types
        logged = head["events"][: head["event_count"]].tolist()
        return [Event(names[own], names[other], x, y) for own, other, x, y in logged]

    @property
    def avatar(self) -> Avatar:
        head, level = head_of(self.saved), self.level
        name, x, y = level.types[head["avatar_type"]], int(head["avatar_x"]), int(head["avatar_y"])
        cell = int(x / level.block), int(y / level.block)
        if head["avatar"] == NONE:
            return Avatar(name, (x, y), cell, (0, 0), False, 0, {})
        sprite = pool_of(self.saved)[head["avatar"]]
        held = zip(level.description.resources, sprite["resources"].tolist(), strict=False)
        resources = {resource: amount for resource, amount in held if amount}
        facing = float(sprite["dx"]) + 0, float(sprite["dy"]) + 0
        alive, health = not sprite["disabled"], int(sprite["health"])
        return Avatar(name, (x, y), cell, facing, alive, health, resources)

    def positions(self) -> dict[str, list[tuple[int, int]]]:
        """For each type that has sprites, their top-left pixels in creation order."""
        level, found = self.level, {name: list[tuple[int, int]]() for name in self.level.types}
        types, cells, _ = level.tables.scenery[standing(level.tables, self.saved)].T
        xs, ys = cells % level.columns * level.block, cells // level.columns * level.block
        sprites = pool_of(self.saved)[places(self.saved)]
        enabled = sprites[~sprites["disabled"]][["type", "x", "y"]]
        for type, x, y in (*np.stack([types, xs, ys], 1).tolist(), *enabled.tolist()):
            found[level.types[type]].append((x, y))
        return {name: pixels for name, pixels in found.items() if pixels}

    def snapshot(self) -> dict[str, Any]:
        """All but its luck and its last events, as JSON values, for `Level.restore`."""
        return snapshots.write(self.level.tables, self.saved)


def _luck(seed: int) -> int:
    return (int(seed) ^ chance.MULTIPLIER) & chance.MASK


def _code(action: object) -> int:
    name = action.strip().upper().removeprefix("ACTION_") if isinstance(action, str) else ""
    if name not in _CODES:
        raise IllegalMove(f"{shown(action)} is not one of {', '.join(_CODES)}.")
    return _CODES[name]
