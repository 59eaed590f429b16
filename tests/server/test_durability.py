"""Commits that a crash left in the journal, and folders that cannot be written to."""

import os
import shutil
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from overheard_server.errors import SetupError
from overheard_server.gateway.startup import open_gateway
from overheard_server.store import database
from overheard_server.store.backups import back_up
from overheard_server.store.commit_count import count_file
from overheard_server.store.folder import Store
from overheard_server.store.loading import load_world, world_rows
from overheard_server.store.source import read_transaction
from tests.server.harness import town

COMMITS = 12


@pytest.fixture
async def crashed(tmp_path):
    """A folder as `kill -9` would leave it, with all of its world in the journal."""
    async with open_gateway(Store(tmp_path / "live"), town()) as gateway:
        for number in range(COMMITS):
            gateway.running_world().log_writer.report(0, "a", "b", str(number))
            await gateway.outbox.settle()
        return Path(shutil.copytree(tmp_path / "live", tmp_path / "crashed"))


def reports(folder):
    with read_transaction(folder) as connection:
        assert load_world(connection, *world_rows(connection))
        return connection.exec_driver_sql("SELECT count(*) FROM reports").scalar()


def flip_a_bit(journal, seed):
    data = bytearray(journal.read_bytes())
    data[Random(seed).randrange(len(data) * 3 // 4, len(data))] ^= 1
    journal.write_bytes(data)


HARMS = {
    **{f"a bit flipped, {n}": lambda path, n=n: flip_a_bit(path, n) for n in range(3)},
    "its last byte lost": lambda path: os.truncate(path, path.stat().st_size - 1),
    "deleted": Path.unlink,
}


@pytest.mark.parametrize("harm", HARMS)
def test_commits_lost_from_the_journal_are_named(crashed, harm):
    path = crashed / database.DATABASE
    HARMS[harm](database.wal_file(path))
    for opening in (Store, reports, lambda folder: back_up(folder, folder / "copy")):
        with pytest.raises(SetupError, match=r"lacks the last \d+ of its commits.* delete"):
            opening(crashed)
    count_file(path).unlink()
    Store(crashed).close()


@pytest.mark.parametrize("count", [None, b"", b"\0" * 12, b"\xff" * 12])
def test_a_sound_journal_opens_whatever_became_of_the_count(crashed, count):
    if count is not None:
        count_file(crashed / database.DATABASE).write_bytes(count)
    assert reports(crashed) == COMMITS
    Store(crashed).close()
    assert reports(crashed) == COMMITS and not count_file(crashed / database.DATABASE).exists()


def test_macos_is_asked_to_flush_the_drive(tmp_path):
    with closing(Store(tmp_path)) as store, store._engine.begin() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@contextmanager
def read_only_copy(folder):
    """Root may write anywhere, so it reads as somebody else."""
    root = os.geteuid() == 0
    with tempfile.TemporaryDirectory() as name:
        copy = Path(shutil.copytree(folder, name, dirs_exist_ok=True))
        for path in (*copy.iterdir(), copy):
            path.chmod(0o555)
        if root:
            os.setresuid(65534, 65534, 0)
        try:
            yield copy
        finally:
            if root:
                os.setresuid(0, 0, 0)


@pytest.mark.parametrize("state", ["stopped", "crashed", "crashed, and its index gone"])
def test_a_read_only_folder_is_read_whole(crashed, tmp_path, state):
    # Whatever is imported late must be, while this user can still read it.
    assert reports(tmp_path / "live") == COMMITS
    if state == "stopped":
        Store(crashed).close()
    elif "index" in state:
        (crashed / "overheard.db-shm").unlink()
    with read_only_copy(crashed) as folder:
        assert reports(folder) == COMMITS
