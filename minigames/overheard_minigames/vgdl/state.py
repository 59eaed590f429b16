"""A level that is ready to play, and a game in progress."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from overheard_minigames.game import GameError, IllegalMove
from overheard_minigames.settings import shown
from overheard_minigames.vgdl import snapshots
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description, Ending
from overheard_minigames.vgdl.engine import loading, random_numbers, records, uncompiled
from overheard_minigames.vgdl.engine.records import NONE, TOO_BUSY, TOO_MANY, Array, Summary
from overheard_minigames.vgdl.layout import Layout
from overheard_minigames.vgdl.snapshots import head_of, places, pool_of, standing
from overheard_minigames.vgdl.tables import Tables

_CODES = {action.name: action.value for action in v.Action}
_SINGLES = {name: bytes([code]) for name, code in _CODES.items()}
_PASSED = {
    TOO_MANY: f"has made more than {v.MOST_SPRITES:,} sprites and timers at once",
    TOO_BUSY: f"has rules that need over {v.MOST_EFFORT:,} looks at a sprite at once",
}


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
        self.types, self.notes = tuple(game.types), (*game.notes, *layout.notes)
        self.tables = Tables(game, layout, cap)
        self._play: Callable[[bytes, int, bytes], Summary] = self._first_play
        self._bench = np.zeros(1, records.WORLD)
        self._start = self.tables.start.tobytes()

    def _first_play(self, saved: bytes, luck: int, actions: bytes) -> Summary:
        addresses = self.tables.level.ctypes.data, self._bench.ctypes.data
        play: Callable[..., Summary] = loading.load().player()
        self._play = partial(play, *addresses)
        return self._play(saved, luck, actions)

    def start(self, seed: int = 0) -> "State":
        return State(self, self._start, luck_of(seed), 0, 0, v.PLAYING)

    def restore(self, snapshot: Mapping[str, Any], seed: int = 0) -> "State":
        head = head_of(saved := snapshots.read(self.tables, snapshot))
        return State(
            self, saved, luck_of(seed), *(int(head[n]) for n in ("tick", "score", "result"))
        )

    def past_limit(self, limit: int) -> GameError:
        return GameError(f"{self.description.origin}: {_PASSED[limit]}")

    @cached_property
    def _scenery(self) -> dict[int, tuple[Array, list[tuple[int, int]]]]:
        """For each type, its rows in the tables' scenery, and their pixels."""
        types, cells, _ = self.tables.scenery.T
        pixels = np.stack([cells % self.columns, cells // self.columns], 1) * self.block
        rows = {type: np.flatnonzero(types == type) for type in set(types.tolist())}
        return {type: (own, list(map(tuple, pixels[own].tolist()))) for type, own in rows.items()}

    def __reduce__(self) -> tuple[Any, ...]:
        return Level, (self.description, self.layout, self.cap)


class State:
    """`tick` is the number of the next tick, and so the count of those played."""

    __slots__ = ("_bytes", "_copies", "_result", "level", "luck", "score", "tick")

    def __init__(
        self, level: Level, saved: bytes | Array, luck: int, tick: int, score: int, result: int
    ) -> None:
        # The bytes are replaced and never altered, so copies share them.
        self._bytes = saved if isinstance(saved, bytes) else saved.tobytes()
        self.level, self.luck = level, luck
        self.tick, self.score, self._result, self._copies = tick, score, result, 0

    @property
    def saved(self) -> Array:
        """A copy of the world's bytes, for compiled code."""
        return np.frombuffer(self._bytes, np.uint8).copy()

    def advance(self, action: str) -> None:
        """An action that the avatar lacks is NIL. After the game is over, nothing happens."""
        try:
            code = _SINGLES[action]
        except (KeyError, TypeError):
            code = bytes([_code(action)])
        after = self.level._play(self._bytes, self.luck, code)
        if after[5]:
            raise self.level.past_limit(after[5])
        self._bytes, self.luck, self.tick, self.score, self._result, _ = after

    def advance_all(self, actions: Iterable[str]) -> None:
        """Stops at game over. If any action is unknown, none is played."""
        if isinstance(actions, str):
            raise IllegalMove(f"advance_all takes a list of actions, such as [{shown(actions)}].")
        actions = tuple(actions)
        try:
            codes = bytes(map(_CODES.__getitem__, actions))
        except (KeyError, TypeError):
            codes = bytes(map(_code, actions))
        after = self.level._play(self._bytes, self.luck, codes)
        if after[5]:
            raise self.level.past_limit(after[5])
        self._bytes, self.luck, self.tick, self.score, self._result, _ = after

    def advance_uncompiled(self, action: str) -> None:
        """As `advance`, without Numba. Raises TooHeavy."""
        after = uncompiled.play(self.level.tables.level, self._bytes, self.luck, _code(action))
        if after[5]:
            raise self.level.past_limit(after[5])
        self._bytes, self.luck, self.tick, self.score, self._result, _ = after

    def copy(self, *, same_luck: bool = False) -> "State":
        """Its chances fall differently, so that a planner cannot foresee the real game's.

        They still follow from the seed, and copying does not disturb the original's.
        """
        luck = self.luck
        if not same_luck:
            self._copies += 1
            mixed = (luck + self._copies * 0x9E3779B97F4A7C15) & 0xFFFFFFFFFFFFFFFF
            luck = ((mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9 >> 32) & random_numbers.MASK
        return State(self.level, self._bytes, luck, self.tick, self.score, self._result)

    @property
    def result(self) -> str:
        return v.RESULTS[self._result]

    @property
    def over(self) -> bool:
        return self._result != v.PLAYING

    @property
    def ending(self) -> Ending | None:
        """The termination that decided the game, unless the cap did."""
        number = uncompiled.last_ending(self.level.tables.level, self._bytes) if self.over else NONE
        return None if number == NONE else self.level.description.endings[number]

    @property
    def final_score(self) -> int:
        """As competitions report it: a winner has at least 1."""
        return max(self.score, 1) if self._result == v.WIN else self.score

    @property
    def actions(self) -> list[str]:
        """Those of the avatar as it is now. NIL is accepted too."""
        kind = self.level.description.types[self.level.types[head_of(self._bytes)["avatar_type"]]]
        return list(v.AVATAR_ACTIONS[kind.behaves or v.Class.MovingAvatar])

    @property
    def events(self) -> list[Event]:
        """The last tick's, one for each pair of types."""
        head, names = head_of(self._bytes), self.level.types
        logged = head["events"][: head["event_count"]].tolist()
        return [Event(names[own], names[other], x, y) for own, other, x, y in logged]

    @property
    def avatar(self) -> Avatar:
        head, level = head_of(self._bytes), self.level
        name, x, y = level.types[head["avatar_type"]], int(head["avatar_x"]), int(head["avatar_y"])
        cell = int(x / level.block), int(y / level.block)
        if head["avatar"] == NONE:
            return Avatar(name, (x, y), cell, (0, 0), False, 0, {})
        sprite = pool_of(self._bytes)[head["avatar"]]
        held = zip(level.description.resources, sprite["resources"].tolist(), strict=False)
        resources = {resource: amount for resource, amount in held if amount}
        facing = float(sprite["dx"]) + 0, float(sprite["dy"]) + 0
        alive, health = not sprite["disabled"], int(sprite["health"])
        return Avatar(name, (x, y), cell, facing, alive, health, resources)

    def positions(self) -> dict[str, list[tuple[int, int]]]:
        """For each type that has sprites, their top-left pixels in creation order."""
        level, found = self.level, dict[int, list[tuple[int, int]]]()
        there = standing(level.tables, self._bytes)
        for type, (rows, pixels) in level._scenery.items():
            kept = there[rows]
            found[type] = pixels[:] if kept.all() else list(compress(pixels, kept.tolist()))
        pool, order = pool_of(self._bytes), np.array(places(self._bytes), np.intp)
        order = order[~pool["disabled"][order]]
        types, xs, ys = (pool[field][order].tolist() for field in ("type", "x", "y"))
        for type, x, y in zip(types, xs, ys, strict=True):
            found.setdefault(type, []).append((x, y))
        return {level.types[type]: found[type] for type in sorted(found) if found[type]}

    def snapshot(self) -> dict[str, Any]:
        """All but its luck and its last events, as JSON values, for `Level.restore`."""
        return snapshots.write(self.level.tables, self._bytes)


def luck_of(seed: int) -> int:
    return (int(seed) ^ random_numbers.MULTIPLIER) & random_numbers.MASK


def _code(action: object) -> int:
    name = action.strip().upper().removeprefix("ACTION_") if isinstance(action, str) else ""
    if name not in _CODES:
        raise IllegalMove(f"{shown(action)} is not one of {', '.join(_CODES)}.")
    return _CODES[name]
