"""The data folder: who may open it, what it refuses, and what it holds."""

import shutil
import zlib
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from overheard_client import connect
from overheard_client.protocol.credentials import cast_password
from overheard_server.errors import SetupError
from overheard_server.gateway.startup import found_world
from overheard_server.store import cluster_tables, database, filing, study_tables, tables
from overheard_server.store.backups import back_up
from overheard_server.store.folder import Store
from tests.server.harness import PASSWORD, health, on_both, serving, sql, talk, town
from tests.server.raw import dial

PERSONAL = ("people", "tokens", "texts", "notes")
WORDS = ("Wilhelmina", "Bartholomew", "marmalade", "Fetch the zither", "quincunx", "xylophone")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
async def played(store, monkeypatch):
    """A stopped world with several snapshots, in which people have said and written WORDS."""
    monkeypatch.setattr(filing, "SNAPSHOT_STEPS", 4)
    monkeypatch.setattr(filing, "SNAPSHOT_STEPS_PER_AGENT", 0)
    async with serving(store) as server, connect(server.url) as client:
        ann, bob = [await client.join(name, PASSWORD) for name in WORDS[:2]]
        await talk(ann, bob)
        await ann.say(f"{WORDS[2]} for {{{bob.id}}}")
        goal = {"proof": "item", "item": ann.room.items[0].id}
        await ann.offer_quest(bob.id, WORDS[3], goal, text=WORDS[4], gold=5)
        await bob.remember(WORDS[5], WORDS[5])
        await bob.drop(gold=17)
        await client.request("act", {"agent": ann.id, "id": WORDS[2], "action": {"type": "leave"}})
    return ann, bob


def cut_short(folder):
    path = folder / database.DATABASE
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def overwrite(data):
    return lambda folder: (folder / database.DATABASE).write_bytes(data)


def with_journal(harm):
    def both(folder):
        (folder / "overheard.db-wal").write_bytes(b"the latest commits")
        harm(folder)

    return both


def edit(*statements):
    return lambda folder: [sql(folder, statement) for statement in statements]


NO_SNAPSHOT = ("DELETE FROM pages",)
CUT_PAGE = "UPDATE pages SET data = substr(data, 1, 99) WHERE name ="
OTHER_AMOUNT = "UPDATE log SET changes = replace(changes, '\"amount\":17', '\"amount\":18')"
HARMS = {
    "garbage": (overwrite(b"not a database " * 999), "damaged"),
    "truncated": (cut_short, "damaged"),
    "emptied": (overwrite(b""), "damaged"),
    "emptied beside its journal": (with_journal(overwrite(b"")), "damaged"),
    "gone but for its journal": (with_journal(lambda f: (f / "overheard.db").unlink()), "damaged"),
    "an early row missing": (edit("DELETE FROM log WHERE step = 3"), "step 3 is missing"),
    "a late row missing": (edit(*NO_SNAPSHOT, "DELETE FROM log WHERE step = 3"), "step 3 is miss"),
    "the end missing": (edit(*NO_SNAPSHOT, "DELETE FROM log WHERE step > 6"), "ends at step 6"),
    "a row of garbage": (edit("UPDATE log SET changes = '[[' WHERE step = 2"), "step 2 .* corrupt"),
    "an early row altered": (edit(OTHER_AMOUNT), "corrupt"),
    "a late row altered": (edit(*NO_SNAPSHOT, OTHER_AMOUNT), "corrupt"),
    "a corrupt snapshot": (edit(f"{CUT_PAGE} 'state'"), "page state .* corrupt"),
    "a corrupt page": (edit(f"{CUT_PAGE} 'facts:0'"), "page facts:0 .* corrupt"),
    "a page missing": (edit("DELETE FROM pages WHERE name = 'facts:0'"), "facts:0 .* missing"),
    "the world missing": (edit("DELETE FROM worlds"), "'millbrook' is missing"),
    "a table missing": (edit("DROP TABLE tokens"), "damaged"),
    "an unknown format": (edit("UPDATE alembic_version SET version_num = '0000'"), "damaged"),
    "a newer format": (edit("UPDATE alembic_version SET version_num = '0999'"), "newer Overheard"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_or_newer_store_is_named_and_left_untouched(played, tmp_path, harm):
    do_harm, complaint = HARMS[harm]
    do_harm(tmp_path)
    before = contents(tmp_path)
    with pytest.raises(SetupError, match=complaint) as refusal:
        Store(tmp_path)
    message = str(refusal.value)
    assert str(tmp_path / "overheard.db") in message and "\n" not in message
    assert contents(tmp_path) == before


async def test_a_damaged_store_keeps_the_journal_that_a_crash_left(server, line, tmp_path_factory):
    await line("Ann")
    folder, crashed = server.disk._store.path.parent, tmp_path_factory.mktemp("crashed")
    sql(folder, "DELETE FROM log WHERE step = 1")
    shutil.copytree(folder, crashed, dirs_exist_ok=True)
    before = contents(crashed)
    with pytest.raises(SetupError, match="step 1 is missing"):
        Store(crashed)
    for name in ("overheard.db", "overheard.db-wal"):
        assert before[name] and contents(crashed)[name] == before[name]


async def test_a_second_server_on_the_folder_is_refused(server, line, tmp_path):
    with pytest.raises(SetupError, match="Another Overheard server is using"):
        Store(tmp_path)
    assert (await (await line("Ann")).act("drop", gold=1))["ok"]


async def test_a_stale_epoch_can_write_nothing(server, line, tmp_path, caplog):
    ann = await line("Ann")
    sql(tmp_path, "UPDATE worlds SET epoch = epoch + 1")
    before = {name: sql(tmp_path, f"SELECT * FROM {name}") for name in tables.metadata.tables}
    assert (await ann.act("remember", key="k", value="v"))["code"] == "unavailable"
    assert await health(server.url) == 503
    await server.gateway.close()
    assert {name: sql(tmp_path, f"SELECT * FROM {name}") for name in before} == before
    assert "another server has taken over" in caplog.text


@on_both
async def test_each_start_raises_the_epoch_that_log_rows_carry(store):
    for name in ("Ann", "Bob"):
        async with serving(store) as server, dial(server.url) as raw:
            await raw.join(name)
    assert sql(store, "SELECT epoch FROM log WHERE cause = 'join' ORDER BY step") == [(1,), (2,)]


def test_the_migrations_give_the_declared_tables(tmp_path):
    Store(tmp_path).close()
    with database.reading(tmp_path / database.DATABASE) as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == tables.REVISION
        assert compare_metadata(context, tables.metadata) == []
        for name, table in tables.metadata.tables.items():
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == [column.name for column in table.primary_key]
            # A study spans worlds, and so do a cluster and a picture.
            spanning = [
                *vars(study_tables).values(),
                *vars(cluster_tables).values(),
                tables.commit_count,
                tables.art,
            ]
            assert key[0] == "world" or table in spanning


def test_a_served_store_waits_for_the_disk(tmp_path):
    with closing(Store(tmp_path)) as store, store._engine.begin() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


@on_both
async def test_a_stored_world_keeps_its_own_scenario(played, store, caplog):
    async with serving(store, town(starting_gold=1)) as server, dial(server.url) as raw:
        assert (await raw.join("Cy")).view["gold"] == 100
    assert "continues with the copy of its scenario" in caplog.text


def test_nothing_personal_is_in_the_log_or_the_pages(played, tmp_path):
    lasting = repr(sql(tmp_path, "SELECT * FROM log") + sql(tmp_path, "SELECT * FROM worlds"))
    packed = sql(tmp_path, "SELECT name, data FROM pages")
    lasting += repr([zlib.decompress(it) if name[:5] == "facts" else it for name, it in packed])
    erasable = repr([sql(tmp_path, f"SELECT * FROM {table}") for table in PERSONAL])
    assert played[0].id in lasting and len(packed) > 2
    for word in WORDS:
        assert word in erasable and word.lower() not in lasting.lower()
    for secret in (PASSWORD, *(agent.token for agent in played)):
        assert secret not in lasting
        assert not any(secret.encode() in data for data in contents(tmp_path).values())
    assert erasable.count("$argon2id$") == 2


@pytest.mark.parametrize(
    ("store", "erased"),
    [("postgresql", PERSONAL), ("sqlite", PERSONAL), *(("sqlite", (it,)) for it in PERSONAL)],
    indirect=["store"],
    ids=lambda value: value if isinstance(value, str) else "+".join(value),
)
async def test_a_world_opens_with_personal_rows_deleted(played, store, erased, quiet):
    for table in erased:
        sql(store, f"DELETE FROM {table}")
    async with serving(store) as server, dial(server.url) as raw:
        names = {person["name"] for person in (await raw.join("Cy")).view["room"]["people"]}
        assert names == ({"Cy", "A stranger"} if "people" in erased else {"Cy", *WORDS[:2]})
        if "people" not in erased:
            (quest,) = (await raw.join(WORDS[1])).view["quests"]
            assert quest["title"] == ("[erased]" if "texts" in erased else WORDS[3])
        assert (await raw.ask("join", name="Old Tom", password="x"))["code"] == "wrong_password"
        await raw.join("Old Tom", password=cast_password(server.gateway.operator_key, "Old Tom"))
        assert raw.agent == server.world.index.cast_ids[0]


@on_both
async def test_two_worlds_in_one_store_stay_apart(store):
    async with serving(store) as server, dial(server.url) as raw:
        found_world(server.gateway, town("Farside", starting_gold=50))
        with pytest.raises(SetupError, match="already has a world"):
            found_world(server.gateway, town("FARSIDE"))
        near = await raw.ask("join", name="Ann", password=PASSWORD)
        await raw.join("Ann", password="another", world="farside")
        await raw.act("drop", gold=8)
        assert {update["agent"] for update in raw.updates} == {raw.agent} != {near["agent"]}
    async with serving(store) as server, dial(server.url) as again:
        far = (await again.join(token=raw.token)).view
        assert (far["world"], far["gold"], len(far["room"]["items"])) == ("farside", 42, 7)
        home = (await again.join("Ann")).view
        assert (home["world"], home["gold"], len(home["room"]["items"])) == ("millbrook", 100, 6)
        assert not far["names"].keys() & home["names"].keys()
        for wrong, code in [
            ({"token": raw.token, "world": "millbrook"}, "bad_token"),
            ({"name": "Ann", "password": PASSWORD, "world": "farside"}, "wrong_password"),
            ({"token": raw.token, "world": "nowhere"}, "unknown_world"),
        ]:
            assert (await again.ask("join", **wrong))["code"] == code


def test_a_backup_overwrites_no_world_and_needs_one_to_copy(played, tmp_path, tmp_path_factory):
    before, other = contents(tmp_path)["overheard.db"], tmp_path_factory.mktemp("other")
    with pytest.raises(SetupError, match="already holds a world"):
        back_up(tmp_path, tmp_path)
    with pytest.raises(SetupError, match="no stored world"):
        back_up(other, other / "copy")
    assert contents(tmp_path)["overheard.db"] == before


def test_the_store_and_the_key_are_for_their_owner_alone(tmp_path):
    Store(tmp_path).close()
    for name in ("overheard.db", "operator.key"):
        assert (tmp_path / name).stat().st_mode & 0o077 == 0
    (tmp_path / "operator.key").write_bytes(b"\xff\xfe\x00k")
    with pytest.raises(SetupError, match="Delete it to get a new key"):
        Store(tmp_path)
