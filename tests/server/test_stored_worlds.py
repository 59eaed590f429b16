"""Worlds stored in each format so far, which every later release must open whole."""

import json
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from overheard_server.store import database, tables
from overheard_server.world.changes import Change
from tests.server.harness import serving, sql
from tests.server.make_stored_world import STORED, outline
from tests.server.market import gold_in, read_back, whole
from tests.server.raw import dial


def restore(revision, folder):
    with closing(sqlite3.connect(folder / database.DATABASE)) as connection:
        connection.execute("PRAGMA synchronous=OFF")
        connection.executescript((STORED / f"{revision}.sql").read_text("utf-8"))
    return json.loads((STORED / f"{revision}.json").read_text())


@pytest.mark.parametrize("revision", sorted(path.stem for path in STORED.glob("*.sql")))
async def test_a_stored_world_opens_whole_and_plays_on(tmp_path, revision, quiet):
    expected = restore(revision, tmp_path)
    async with serving(tmp_path) as server, dial(server.url) as raw:
        assert outline(server.world) == expected["outline"]
        assert gold_in(server.world) == server.world.minted
        gold = (await raw.join(token=expected["token"])).view["gold"]
        assert await raw.ask("act", **expected["resend"]) == {"ok": True}
        assert (await raw.act("drop", gold=5))["ok"]
        assert (await raw.look())["gold"] == gold - 5
        assert (await raw.join("Thief Zoë 1")).view["trade"]["mine"]["gold"] == 1
    loaded, replayed, _ = read_back(tmp_path)
    assert whole(loaded) == whole(replayed)


def test_todays_format_has_every_kind_of_change_before_its_snapshot_and_after(tmp_path):
    restore(tables.REVISION, tmp_path)
    for side in ("<=", ">"):
        rows = sql(
            tmp_path, f"SELECT changes FROM log WHERE step {side} (SELECT step FROM chapters)"
        )
        kinds = {name for (changes,) in rows for name, _ in json.loads(changes)}
        assert kinds == {kind.__name__ for kind in get_args(Change)}
