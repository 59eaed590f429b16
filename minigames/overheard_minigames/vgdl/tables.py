"""A game and a level as the tables that drive the engine, and the world before its first tick."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from overheard_minigames.game import GameError
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import Description, Ending, Interaction, SpriteType
from overheard_minigames.vgdl.engine import loading, records, uncompiled
from overheard_minigames.vgdl.engine.records import NONE, Array
from overheard_minigames.vgdl.find_scenery import find_scenery
from overheard_minigames.vgdl.layout import Layout
from overheard_minigames.vgdl.vocabulary import EOS, TIME, Class


def _fill(record: Any, **fields: Any) -> None:
    for name, value in fields.items():
        record[name] = value


class Tables:
    def __init__(self, game: Description, layout: Layout, cap: int) -> None:
        self._game, self._layout = game, layout
        self.numbers = {name: number for number, name in enumerate(game.types)}
        self.resource_count = len(game.resources)
        self.level = np.zeros(1, records.LEVEL)
        level, kinds = self.level[0], game.types.values()
        scenery, mortal = find_scenery(game, layout, records.MOST_PIECES)
        avatars = self._mask(k.name for k in kinds if k.behaves in v.AVATAR_ACTIONS)
        _fill(
            level,
            block=layout.block,
            columns=layout.columns,
            rows=layout.rows,
            cap=cap,
            scenery=self._mask(scenery),
            mortal=self._mask(mortal),
            avatars=avatars,
            updated=self._mask(k.name for k in kinds if not k.descendants) & ~avatars,
            hidden=self._mask(k.name for k in kinds if k.parameters.get("hidden")),
            ending_count=len(game.endings),
        )
        for record, kind in zip(level["kinds"], kinds, strict=False):
            self._kind(record, kind)
        for record, ending in zip(level["endings"], game.endings, strict=False):
            self._ending(record, ending)
        self._rules(level)
        # Rows of type, cell and piece.
        self.scenery = self._scenery(level, scenery, mortal)
        self.start = self._start(scenery)

    def _mask(self, names: Iterable[str]) -> int:
        return sum({1 << self.numbers[name] for name in names})

    def _family(self, name: str | None) -> int:
        return self._mask(self._game.types[name].family) if name in self.numbers and name else 0

    def _slot(self, resource: str | None) -> int:
        return self._game.resources.index(resource) if resource in self._game.resources else NONE

    def _capacity(self, name: str | None) -> int:
        kind = self._game.types.get(name or "")
        return (
            int(kind.parameters.get("limit", 2)) if kind and kind.behaves == Class.Resource else 0
        )

    def _kind(self, record: Any, kind: SpriteType) -> None:
        given, behaves, types = kind.parameters, kind.behaves, self._game.types
        speed = given.get("speed", int(behaves in v.QUICK))
        dx, dy = given.get("orientation", (int(behaves in v.FACING_RIGHT), 0))
        spawn_dx, spawn_dy = given.get("spawnorientation", (0, 0))
        oriented = behaves in v.ORIENTED or "orientation" in given
        lone = [n for n in (*kind.ancestors, kind.name) if types[n].parameters.get("singleton")]
        flickers = behaves in (Class.Flicker, Class.OrientedFlicker)
        actions = v.AVATAR_ACTIONS.get(behaves, ()) if behaves else ()
        _fill(
            record,
            behaves=behaves or Class.Immovable,
            family=self._family(kind.name),
            rivals=self._mask(member for name in lone for member in types[name].family),
            stride=int(speed * self._layout.block),
            steer_stride=int((speed or 1) * self._layout.block),
            has_speed=speed > 0,
            oriented=oriented,
            rotates=oriented and given.get("rotateInPlace", behaves == Class.ShootAvatar),
            cooldown=max(given.get("cooldown", 1), 1),
            dx=dx,
            dy=dy,
            spawn_dx=spawn_dx,
            spawn_dy=spawn_dy,
            health=given.get("healthPoints", 0),
            most_health=given.get("limitHealthPoints", 1000),
            stype=self.numbers.get(given.get("stype", ""), NONE),
            prob=given.get("prob", 1),
            total=given.get("total", 0),
            cons=given.get("cons", 0),
            limit=given.get("limit", 1) if flickers else self._capacity(kind.name),
            value=given.get("value", 1),
            slot=self._slot(kind.name) if behaves == Class.Resource else NONE,
            ammo=self._slot(given.get("ammo")),
            actions=sum(1 << v.Action[name] for name in actions),
        )

    def _ending(self, record: Any, ending: Ending) -> None:
        given = ending.parameters
        counted = [given.get("stype") or given.get("stype1"), *map(given.get, ("stype2", "stype3"))]
        _fill(
            record,
            test=ending.test,
            counted=list(map(self._family, counted)),
            limit=given.get("limit", 0),
            result=v.WIN if given.get("win") else v.LOSS,
        )

    def _rules(self, level: Any) -> None:
        """A pair's effects run together, where the pair first appears."""
        interactions = self._game.interactions
        pairs: dict[tuple[str, str], list[Interaction]] = {}
        for each in interactions:
            pairs.setdefault((each.first, each.second), []).append(each)
        ordered = [each for each in interactions if each.second == TIME]
        level["time_rules"] = len(ordered)
        ordered += [e for pair in pairs.values() for e in pair if e.second not in (EOS, TIME)]
        level["collision_rules"] = len(ordered) - level["time_rules"]
        spans = {}
        for (name, second), effects in pairs.items():
            if second == EOS:
                spans[name] = len(ordered), len(ordered) + len(effects)
                ordered += effects
        mentions = [spans[each.first] for each in interactions if each.second == EOS]
        level["edges"][: len(mentions)], level["edge_mentions"] = mentions, len(mentions)
        for record, interaction in zip(level["rules"], ordered, strict=False):
            self._rule(record, interaction)

    def _rule(self, record: Any, interaction: Interaction) -> None:
        given, paired = interaction.parameters, interaction.second not in (EOS, TIME)
        _fill(
            record,
            effect=interaction.effect,
            first=self._family(interaction.first),
            second=self._family(interaction.second),
            score=given.get("scoreChange", 0),
            fatal_score=given.get("scoreChangeIfKilled", 0),
            stype=self.numbers.get(given.get("stype", ""), NONE),
            stype_to=self.numbers.get(given.get("stypeTo", ""), NONE),
            slot=self._slot(given.get("resource")),
            capacity=self._capacity(given.get("resource")),
            limit=given.get("limit", 0),
            value=given.get("value", 1),
            spend=given.get("spend", 0),
            prob=given.get("prob", 1),
            period=given["timer"] if given.get("repeating") else 0,
            kill_second=paired and bool(given.get("killSecond") or given.get("killResource")),
            flush=paired and given.get("pixelPerfect", False),
        )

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

    def world(self, sprites: Array, gone: Array, *, forced: bool) -> tuple[Array, int]:
        """A world and its size, with sprites (rows of type, x and y) and all scenery but `gone`."""
        bench = np.zeros(1, records.WORLD)
        world, types = bench[0], len(self.numbers)
        counts = np.bincount(self.scenery[:, 0], minlength=types)
        counts -= np.bincount(gone[:, 0], minlength=types)
        present = sum(1 << int(number) for number in np.flatnonzero(counts))
        _fill(world, avatar=NONE, free=NONE, used=records.RESERVED, present=present)
        world["count"][:types] = counts
        np.bitwise_or.at(world["gone"], gone[:, 2] >> 6, 1 << (gone[:, 2] & 63))
        populate = (loading.loaded or uncompiled).populate
        return bench, populate(self.level, bench, np.ascontiguousarray(sprites), forced)

    def _start(self, scenery: set[str]) -> Array:
        layout = self._layout
        placed = [
            (self.numbers[name], cell % layout.columns, cell // layout.columns)
            for name, cell in layout.placed
            if name not in scenery
        ]
        sprites = np.array(placed, np.int64) * (1, layout.block, layout.block)
        bench, size = self.world(sprites, self.scenery[:0], forced=False)
        if bench[0]["overflowed"]:
            raise GameError(f"{layout.origin}: has over {v.MOST_SPRITES:,} sprites that can change")
        if bench[0]["avatar"] == NONE:
            raise GameError(f"{layout.origin}: a singleton keeps the avatar from being made")
        return bench.view(np.uint8)[:size].copy()
