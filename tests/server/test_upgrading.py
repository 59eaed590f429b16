"""A long world of an earlier format is brought into pages, and a kill on the way loses nothing."""

import signal
import sys

import pytest

from overheard_server.errors import SetupError
from overheard_server.store import upgrading
from overheard_server.store.folder import Store
from overheard_server.store.moving import move
from tests.server.harness import on_both, serving, sql
from tests.server.make_stored_world import outline
from tests.server.market import read_back, whole
from tests.server.test_stored_worlds import restore
from tests.support.processes import serve

pytestmark = pytest.mark.usefixtures("tiny_cache")


@on_both
async def test_it_shows_progress_and_opens_whole(store, tmp_path_factory, caplog, monkeypatch):
    monkeypatch.setattr(upgrading, "_PAGES_A_COMMIT", 1)
    folder = store if hasattr(store, "glob") else tmp_path_factory.mktemp("old")
    expected = restore("0003", folder)
    if folder is not store:
        move(folder, store)
    async with serving(store) as server:
        assert outline(server.world) == expected["outline"]
    shown = [it.getMessage() for it in caplog.records if "history of" in it.getMessage()]
    assert shown[0].endswith(": 0%.") and len(shown) > 3 and shown[-1].endswith("is upgraded.")


@pytest.mark.parametrize("fate", ["in snapshot 1", "in snapshot 3", "after snapshot 2"])
async def test_a_kill_on_the_way_loses_nothing(tmp_path, fate):
    expected = restore("0003", tmp_path)
    doomed = (sys.executable, "-m", "tests.server.doomed_server")
    with serve(tmp_path, command=doomed, env={"FATE": fate}) as process:
        assert process.process.wait(60) == -signal.SIGKILL
    assert "Upgrading" in process.output and "is upgraded" not in process.output
    assert whole(read_back(tmp_path)[0]) == whole(read_back(tmp_path)[1])
    async with serving(tmp_path) as server:
        assert outline(server.world) == expected["outline"]


def test_a_damaged_one_is_not_upgraded(tmp_path):
    restore("0003", tmp_path)
    sql(tmp_path, "DELETE FROM log WHERE step = 40")
    with pytest.raises(SetupError, match="step 40 is missing"):
        Store(tmp_path)
    assert sql(tmp_path, "SELECT * FROM alembic_version") == [("0003",)]
