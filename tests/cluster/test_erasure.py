"""Withdrawal on PostgreSQL, by a role with no special rights."""

import shutil
import sqlite3
from contextlib import closing, nullcontext

import psycopg
import pytest

from overheard_client.protocol.refusals import Refused
from overheard_server.store import database, moving
from overheard_server.store.backups import back_up
from overheard_server.store.folder import Store
from overheard_server.store.postgres import Database
from overheard_server.store.source import read_transaction
from overheard_server.studies import admission
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.class_links import mark_folder
from overheard_server.studies.record_store import read_study
from overheard_server.studies.startup import open_study
from tests.cluster.test_shared_study import arrive, site_of, stored
from tests.server.harness import until
from tests.studies.lab import Stagehands, plan
from tests.studies.test_erasure import files
from tests.studies.test_stored import STORED
from tests.support.postgres import PASSWORD, sql


@pytest.fixture
def urls(postgres):
    """Of one new database: as its owner, who is an ordinary role, and as the superuser."""
    other = postgres.new_database()
    name = other.rpartition("/")[2]
    sql(other, f"CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'")
    sql(other, f"ALTER DATABASE {name} OWNER TO {name}")
    return other.replace("//overheard:", f"//{name}:"), other


def tables_files(postgres, url):
    sql(url, "CHECKPOINT")
    ((oid,),) = sql(url, "SELECT oid FROM pg_database WHERE datname = current_database()")
    return files(postgres.folder / "data" / "base" / str(oid))


async def test_a_key_leaves_the_files_under_older_snapshots(urls, postgres, tmp_path, quiet):
    owner, other = urls
    async with site_of(owner, plan()) as site:
        await until(lambda: site.runner.has_waiting_room)
        ada, _ = await arrive(site.url, "ada-leaves"), await arrive(site.url, "bob-stays")
        id = site.runner.find("ada-leaves").id
        before = dict(sql(owner, "SELECT participant, key FROM participant_keys"))
        back_up(Database(owner), tmp_path)
        assert before[id] in tables_files(postgres, other) and before[id] in files(tmp_path)
        with psycopg.connect(other) as dump, read_transaction(Database(owner)) as export:
            dump.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            dump.execute("SELECT * FROM identities, answers, participants").fetchall()
            assert len(read_study(export).identities) == 2
            await ada.post("withdraw")
            await until(lambda: before[id] not in tables_files(postgres, other))
            # A dump that began before must not lose the others' keys.
            after = dict(dump.execute("SELECT * FROM participant_keys").fetchall())
            assert after == before | {id: None}
            assert [it.outside_id for it in read_study(export).identities.values()] == ["bob-stays"]
        assert before[id] not in files(tmp_path)
    assert b"ada-leaves" not in tables_files(postgres, other) + files(
        postgres.folder / "data/pg_wal"
    )


async def test_a_lock_on_the_keys_puts_the_rewrite_off_and_holds_up_nobody(urls):
    owner, other = urls
    async with site_of(owner, plan()) as site:
        await until(lambda: site.runner.has_waiting_room)
        with psycopg.connect(other) as dump:
            dump.execute("LOCK participant_keys IN ACCESS SHARE MODE")
            assert not site.node.store.scrub()
            await arrive(site.url, "ada")
        await until(site.node.store.scrub)
    assert len(stored(owner).identities) == 1


def test_a_study_of_an_older_format_is_sealed_as_it_moves(urls, postgres, tmp_path):
    owner, other = urls
    with closing(sqlite3.connect(tmp_path / database.DATABASE)) as connection:
        dump = (STORED / "0003.sql").read_text("utf-8")
        connection.executescript(dump.replace("'ada'", "'in-plain-sight'"))
    with read_transaction(tmp_path) as connection:
        before = read_study(connection)
    moving.move(tmp_path, Database(owner))
    assert stored(owner) == before and before.find("in-plain-sight")
    assert b"in-plain-sight" not in tables_files(postgres, other)


@pytest.mark.parametrize("links_made", [False, True])
async def test_a_moved_study_remembers_its_class_links(database_url, tmp_path, links_made):
    async with open_study(Store(tmp_path), plan(entry=None), Stagehands()):
        if links_made:
            mark_folder(tmp_path)
    moving.move(tmp_path, Database(database_url))
    with pytest.raises(Refused, match="personal link") if links_made else nullcontext():
        admission.check_newcomer(stored(database_url), Arrival("ada", session_id="s"))


async def test_a_moved_backup_takes_along_the_withdrawals_that_it_lists(database_url, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "elsewhere"
    ada, cal = Arrival("ada", session_id="s"), Arrival("cal", session_id="s")
    async with open_study(Store(data), plan(), Stagehands()) as runner:
        before = runner.consent(ada, True)
        await runner.gateway.outbox.settle()
        back_up(data, tmp_path / "backup")
        (tmp_path / "backup").rename(backup)
        after = runner.consent(cal, True)
        runner.withdraw(before), runner.withdraw(after)
    shutil.copy(data / "withdrawn.txt", backup)
    shutil.rmtree(data)
    moving.move(backup, Database(database_url))
    study = stored(database_url)
    assert study.barred == runner.stored.barred and not study.identities
    assert all(admission.barred(study, runner.gateway.operator_key, who) for who in (ada, cal))
    assert dict(sql(database_url, "SELECT * FROM participant_keys")) == {
        before.id: None,
        after.id: None,
    }


def test_a_database_of_an_older_format_is_sealed_as_it_opens(urls, postgres):
    owner, other = urls
    with Database(owner).writing() as connection, closing(sqlite3.connect(":memory:")) as old:
        database.upgrade(connection, "0003")
        old.executescript(
            (STORED / "0003.sql").read_text("utf-8").replace("'ada'", "'in-plain-sight'")
        )
        for name in ("study", "participants", "identities", "answers"):
            for row in old.execute(f"SELECT * FROM {name}"):
                values = (*row[:3], bool(row[3]), row[4]) if name == "study" else row
                connection.exec_driver_sql(
                    f"INSERT INTO {name} VALUES ({', '.join(['%s'] * len(row))})", values
                )
    before = stored(owner)
    assert b"in-plain-sight" in tables_files(postgres, other)
    with Database(owner).setting_up():
        pass
    assert stored(owner) == before and before.find("in-plain-sight")
    assert b"in-plain-sight" not in tables_files(postgres, other)
