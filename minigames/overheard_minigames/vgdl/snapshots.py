"""A state as JSON values, without its luck: what a client needs to draw a game or plan in it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from overheard_minigames.game import GameError
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.engine import records
from overheard_minigames.vgdl.engine.parts import number_of
from overheard_minigames.vgdl.engine.records import NONE, Array
from overheard_minigames.vgdl.tables import Tables, in_use

# A sprite's row has these, and then its amount of each of the game's resources.
FIELDS = ["type", "x", "y", "dx", "dy", "disabled", "health", "last_x", "last_y", "wait"]
FIELDS += ["counter", "started", "course", "drifting", "fired"]
# Few games change these. A sprite whose own have changed has a row of its index and all six.
RARE_FIELDS = ["stride", "oriented", "target", "target_x", "target_y", "goal"]


def head_of(saved: bytes | Array) -> Any:
    return np.frombuffer(saved, records.HEAD, 1)[0]


def pool_of(saved: bytes | Array) -> Array:
    return np.frombuffer(saved, records.SPRITE, offset=records.POOL_OFFSET)


def places(saved: bytes) -> list[int]:
    """Of the sprites that have records, by type and then in creation order."""
    head, following, found = head_of(saved), pool_of(saved)["next"].tolist(), []
    listed = int(head["listed"])
    for type, place in enumerate(head["first"].tolist()):
        while listed >> type & 1 and place != NONE:
            found.append(place)
            place = following[place]
    return found


def standing(tables: Tables, saved: bytes) -> Array:
    """For each row of the tables' scenery, whether it is still there."""
    pieces = tables.scenery[:, 2]
    there: Array = (pieces == NONE) | (
        head_of(saved)["gone"][pieces >> 6] >> (pieces & 63) & 1 == 0
    )
    return there


def write(tables: Tables, saved: bytes) -> dict[str, Any]:
    head, order = head_of(saved), places(saved)
    sprites = pool_of(saved)[order]
    held = sprites["resources"][:, : tables.resource_count].tolist()
    rows = zip(sprites[FIELDS].tolist(), held, strict=True)
    return {
        "tick": int(head["tick"]),
        "score": int(head["score"]),
        "result": v.RESULTS[head["result"]],
        "avatar": [int(head[f"avatar_{part}"]) for part in ("type", "x", "y")],
        # Which row the player steers: a game can clone its avatar, or remove it.
        "steered": None if head["avatar"] == NONE else order.index(head["avatar"]),
        "sprites": [[n if n % 1 else int(n) for n in (*row, *more)] for row, more in rows],
        "gone": np.flatnonzero(~standing(tables, saved)).tolist(),
        "altered": _altered(tables, sprites, order),
        "timers": _timers(saved),
    }


def _altered(tables: Tables, sprites: Array, order: list[int]) -> list[list[int]]:
    kinds = tables.level[0]["kinds"][["stride", "oriented"]][sprites["type"]]
    changed = (sprites["stride"] != kinds["stride"]) | (sprites["oriented"] != kinds["oriented"])
    rows = []
    for row in np.flatnonzero(changed | (sprites["target"] != NONE)).tolist():
        stride, oriented, target, *rest = sprites[RARE_FIELDS][row].tolist()
        rows.append(
            [row, stride, int(oriented), order.index(target) if target >= 0 else target, *rest]
        )
    return rows


def _timers(saved: bytes) -> list[list[int]]:
    pool, place, rows = pool_of(saved), head_of(saved)["timers"], []
    while place != NONE:
        entry, due, place = pool[["counter", "started", "next"]][place].tolist()
        rows.append([entry, due])
    return rows


def read(tables: Tables, snapshot: Mapping[str, Any]) -> bytes:
    """The engine trusts its indexes, so each is checked here."""
    try:
        rows = np.array(snapshot["sprites"], float).reshape(-1, len(FIELDS) + tables.resource_count)
        pieces = np.unique(np.array(snapshot["gone"], np.int64))
        gone = tables.scenery[pieces]
        types = np.append(rows[:, 0], snapshot["avatar"][0])
        sound = np.all(abs(rows) < 2**31) and np.all((types >= 0) & (types < len(tables.numbers)))
        sound = sound and 0 <= snapshot["tick"] <= v.LONGEST_GAME + 1 and np.all(pieces >= 0)
        if not sound or np.any(gone[:, 2] == NONE) or len(rows) > v.MOST_SPRITES:
            raise ValueError("a number is out of range")
        timers = _read_timers(tables, snapshot)
        bench = tables.world(rows[:, :3].astype(np.int64), gone, timers, forced=True)
        world = bench[0]
        if world["overflowed"]:
            raise ValueError("it has too many timers")
        sprites = world["sprites"][records.RESERVED :][: len(rows)]
        for column, name in enumerate(FIELDS):
            sprites[name] = rows[:, column]
        sprites["resources"][:, : tables.resource_count] = rows[:, len(FIELDS) :]
        _alter(tables, sprites, snapshot.get("altered", []))
        np.add.at(world["disabled"], sprites["type"], sprites["disabled"])
        _steer(tables, world, snapshot, sprites["type"].tolist())
        world["tick"], world["score"] = snapshot["tick"], snapshot["score"]
        world["result"] = v.RESULTS.index(snapshot["result"])
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        raise GameError(f"This is not a snapshot of this level: {error}") from error
    return in_use(bench).tobytes()


def _read_timers(tables: Tables, snapshot: Mapping[str, Any]) -> Array:
    """One that lists none has the TIME rules that its tick implies."""
    listed = snapshot["timers"] if "timers" in snapshot else tables.timers_at(snapshot["tick"])
    timers, level = np.array(listed, np.int32).reshape(-1, 2), tables.level[0]
    delayed = level["rules"]["effect"][~timers[timers[:, 0] < 0, 0]]
    if np.any(timers[:, 0] >= level["time_rules"]) or np.any(
        delayed != number_of(v.Effect.addTimer)
    ):
        raise ValueError("a timer has no rule")
    return timers


def _alter(tables: Tables, sprites: Array, altered: list[list[int]]) -> None:
    rows = np.array(altered, np.int32).reshape(-1, 1 + len(RARE_FIELDS))
    changed, columns = rows[:, 0], dict(zip(RARE_FIELDS, rows.T[1:], strict=True))
    for name, count in ("target", len(sprites)), ("goal", tables.level[0]["open_count"]):
        if np.any((columns[name] < records.REMOVED) | (columns[name] >= count)):
            raise ValueError(f"a {name} is out of range")
    # Only these types are told when their target's record is freed.
    haunts = tables.level[0]["haunting"] >> sprites["type"][changed] & 1
    if np.any((columns["target"] >= 0) & (haunts == 0)):
        raise ValueError("a sprite that chases nothing has a target")
    columns["target"] = columns["target"] + records.RESERVED * (columns["target"] >= 0)
    for name, column in columns.items():
        sprites[name][changed] = column


def _steer(tables: Tables, world: Any, snapshot: Mapping[str, Any], types: list[int]) -> None:
    world["avatar_type"], world["avatar_x"], world["avatar_y"] = snapshot["avatar"]
    type, row = int(world["avatar_type"]), snapshot["steered"]
    if not tables.level[0]["avatars"] >> type & 1:
        raise ValueError("its avatar is of another type")
    if row is not None and (row < 0 or types[row] != type):
        raise ValueError("the sprite that is steered is not its avatar")
    world["avatar"] = NONE if row is None else records.RESERVED + row
