"""A state as JSON values, without its luck: what a client needs to draw a game or plan in it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from overheard_minigames.game import GameError
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.engine import records
from overheard_minigames.vgdl.engine.records import NONE, Array
from overheard_minigames.vgdl.tables import Tables

# A sprite's row has these, and then its amount of each of the game's resources.
FIELDS = ["type", "x", "y", "dx", "dy", "disabled", "health", "last_x", "last_y", "wait"]
FIELDS += ["counter", "started", "course", "drifting", "fired"]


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
    }


def read(tables: Tables, snapshot: Mapping[str, Any]) -> bytes:
    """The engine trusts its indexes, so each is checked here."""
    try:
        rows = np.array(snapshot["sprites"], float).reshape(-1, len(FIELDS) + tables.resource_count)
        gone = tables.scenery[np.unique(np.array(snapshot["gone"], np.int64))]
        types = np.append(rows[:, 0], snapshot["avatar"][0])
        sound = np.all(abs(rows) < 2**31) and np.all((types >= 0) & (types < len(tables.numbers)))
        sound = sound and 0 <= snapshot["tick"] <= v.LONGEST_GAME + 1
        if not sound or np.any(gone[:, 2] == NONE) or len(rows) > v.MOST_SPRITES:
            raise ValueError("a number is out of range")
        bench, size = tables.world(rows[:, :3].astype(np.int64), gone, forced=True)
        world = bench[0]
        sprites = world["sprites"][records.RESERVED :][: len(rows)]
        for column, name in enumerate(FIELDS):
            sprites[name] = rows[:, column]
        sprites["resources"][:, : tables.resource_count] = rows[:, len(FIELDS) :]
        np.add.at(world["disabled"], sprites["type"], sprites["disabled"])
        _steer(tables, world, snapshot, sprites["type"].tolist())
        world["tick"], world["score"] = snapshot["tick"], snapshot["score"]
        world["result"] = v.RESULTS.index(snapshot["result"])
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        raise GameError(f"This is not a snapshot of this level: {error}") from error
    return bench.view(np.uint8)[:size].tobytes()


def _steer(tables: Tables, world: Any, snapshot: Mapping[str, Any], types: list[int]) -> None:
    world["avatar_type"], world["avatar_x"], world["avatar_y"] = snapshot["avatar"]
    type, row = int(world["avatar_type"]), snapshot["steered"]
    if not tables.level[0]["avatars"] >> type & 1:
        raise ValueError("its avatar is of another type")
    if row is not None and (row < 0 or types[row] != type):
        raise ValueError("the sprite that is steered is not its avatar")
    world["avatar"] = NONE if row is None else records.RESERVED + row
