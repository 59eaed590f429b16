"""Worlds stored in each format so far, which every later release must open whole."""

import json
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from overheard_client import connect
from overheard_server.store import database
from overheard_server.world.changes import Change
from tests.server.harness import PASSWORD, serving, snapshot_step, sql
from tests.server.make_stored_world import FLAVOURS, STORED, fixture_name, outline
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
        assert server.world.rules.lies == revision.endswith("lies")
        assert gold_in(server.world) == server.world.minted
        gold = (await raw.join(token=expected["token"])).view["gold"]
        assert await raw.ask("act", **expected["resend"]) == {"ok": True}
        assert (await raw.act("drop", gold=5))["ok"]
        assert (await raw.look())["gold"] == gold - 5
        assert (await raw.join("Thief Zoë 1")).view["trade"]["mine"]["gold"] == 1
    loaded, replayed, _ = read_back(tmp_path)
    assert whole(loaded) == whole(replayed)


@pytest.mark.parametrize("number", [1, 2], ids=["from the snapshot", "from the log"])
async def test_a_stored_story_is_played_to_its_end(tmp_path, number, quiet):
    restore("0004-stories", tmp_path)
    async with serving(tmp_path) as server, connect(server.url) as client:
        giver, hero = [await client.join(f"{it} {number}", PASSWORD) for it in ("Giver", "Hero")]
        withdrawn, quest = hero.quests
        assert (withdrawn.parting, withdrawn.stages[1].status) == ("One will do.", "unfinished")
        assert quest.stage.branches[0].task == f"Repay Giver {number}"
        assert f"stage:{quest.id}" in server.world.timers
        await hero.pay(giver, 1)
        await hero.turn_in(quest, hero.proof_for(quest))
        assert hero.gold == 107


def test_todays_format_has_every_kind_of_change_before_its_snapshot_and_after(tmp_path):
    kinds = {"<=": set(), ">": set()}
    for name in map(fixture_name, FLAVOURS):
        (folder := tmp_path / name).mkdir()
        restore(name, folder)
        for side, found in kinds.items():
            rows = sql(
                folder, f"SELECT changes FROM log WHERE step {side} ?", snapshot_step(folder)
            )
            found.update(kind for (changes,) in rows for kind, _ in json.loads(changes))
    assert kinds["<="] == kinds[">"] == {kind.__name__ for kind in get_args(Change)}
