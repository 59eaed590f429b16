"""PostgreSQL holds what a folder does, reads the same, and is spoken of plainly."""

import json
import sqlite3
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import Connection, Insert, Text, cast, select
from typer.testing import CliRunner

from overheard_cli.errors import Mistake
from overheard_cli.main import app
from overheard_cli.serving import public_address
from overheard_lab.export import export
from overheard_server.errors import SetupError
from overheard_server.gateway.http import bind
from overheard_server.operator.query_routes import query_handlers
from overheard_server.store import tables
from overheard_server.store.folder import Store
from overheard_server.store.postgres import Database
from overheard_server.store.source import read_transaction, source
from overheard_server.web_server import listen_read_only
from tests.cluster.servers import member_of, worlds_rows
from tests.cluster.test_ownership import http
from tests.server.harness import TOWN, serving, spare_port, town
from tests.server.make_stored_world import STORED, outline
from tests.server.raw import dial
from tests.server.test_stored_worlds import restore
from tests.support.postgres import PASSWORD, sql

AWKWARD = "a\0b \uffff0 \uffff\0 \\u0000 %s 🐝"


def run(*arguments):
    result = CliRunner().invoke(app, [str(it) for it in arguments], catch_exceptions=False)
    assert result.exit_code == 0 and PASSWORD not in result.output
    return result.output


def complaint(*arguments):
    with pytest.raises((SetupError, Mistake)) as refusal:
        run(*arguments)
    message = str(refusal.value)
    assert "\n" not in message and "hush" not in message and "4711" not in message
    return message


def serve(url, *more):
    return complaint("serve", TOWN, "--database", url, "--host", "127.0.0.1", "--port", 0, *more)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "server.lock"}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


def test_the_migrations_give_the_declared_tables_which_sort_as_sqlites(database_url):
    with Database(database_url).setting_up() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": False})
        assert context.get_current_revision() == tables.REVISION
        assert compare_metadata(context, tables.metadata) == []
    sql(database_url, "INSERT INTO barred VALUES ('a'), ('B'), ('_c')")
    assert sql(database_url, "SELECT hash FROM barred ORDER BY hash") == [("B",), ("_c",), ("a",)]


def test_any_text_comes_back_as_it_went(database_url):
    engine = Database(database_url).engine()
    with engine.connect() as connection:

        @settings(max_examples=60)
        @given(st.text("\0\uffff01a\\") | st.text(AWKWARD))
        def check(text):
            assert connection.scalar(select(cast(text, Text))) == text

        check()
    engine.dispose()


async def test_a_note_that_postgresql_would_refuse_is_kept(database_url, tmp_path, quiet):
    async with member_of(database_url) as server, dial(server.url) as ann:
        await ann.join("Ann")
        assert (await ann.act("remember", key="k", value=AWKWARD))["ok"]
    async with member_of(database_url) as server, dial(server.url) as again:
        assert (await again.join(token=ann.token)).view["notes"] == {"k": AWKWARD}
        run("backup", database_url, "--out", tmp_path)
    async with serving(tmp_path) as restored, dial(restored.url) as again:
        assert (await again.join(token=ann.token)).view["notes"] == {"k": AWKWARD}
        assert restored.gateway.operator_key == server.gateway.operator_key
    assert "already holds a world" in complaint("backup", database_url, "--out", tmp_path)


@pytest.mark.parametrize("revision", sorted(path.stem for path in STORED.glob("*.sql")))
async def test_a_stored_world_is_moved_whole_and_plays_on(database_url, folder, revision, quiet):
    expected = restore(revision, folder)
    (folder / "operator.key").write_bytes(b"\xef\xbb\xbfthe old key\r\n")
    before = files(folder)
    moved = json.loads(run("move", folder, "--database", database_url, "--json"))
    assert files(folder) == before and moved["key_moved"]
    assert run("why", database_url, "--json") == run("why", folder, "--json")
    (name,) = sql(database_url, "SELECT scenario::json ->> 'name' FROM worlds")[0]
    async with member_of(database_url, town(name)) as server, dial(server.url) as raw:
        assert server.gateway.operator_key == "the old key"
        assert outline(server.gateway.running_world().world) == expected["outline"]
        gold = (await raw.join(token=expected["token"])).view["gold"]
        assert await raw.ask("act", **expected["resend"]) == {"ok": True}
        assert (await raw.act("drop", gold=5))["ok"]
        assert (await raw.look())["gold"] == gold - 5


def test_a_study_exports_the_same_from_its_folder_the_database_and_a_backup(
    database_url, folder, tmp_path, repository
):
    with closing(sqlite3.connect(folder / "overheard.db")) as connection:
        connection.execute("PRAGMA synchronous=OFF")
        connection.executescript((repository / "tests/studies/stored/0002.sql").read_text("utf-8"))
    assert "Moved a study" in run("move", folder, "--database", database_url)
    run("backup", database_url, "--out", tmp_path / "copy")
    exports = []
    for number, store in enumerate([folder, Database(database_url), tmp_path / "copy"]):
        export(store, tmp_path / str(number), identified=True)
        exports.append(files(tmp_path / str(number)))
    assert exports[0]["identities.jsonl"] and exports[0] == exports[1] == exports[2]
    assert "holds a study" in serve(database_url)


async def test_a_move_refuses_a_folder_in_use_and_a_clash(database_url, folder, tmp_path, start):
    async with serving(folder):
        assert "Another Overheard server" in complaint("move", folder, "--database", database_url)
    server = await start()
    before = worlds_rows(database_url)
    assert "already has a world called millbrook" in complaint(
        "move", folder, "--database", database_url
    )
    assert "no stored world" in complaint("move", tmp_path, "--database", database_url)
    assert worlds_rows(database_url) == before
    async with serving(tmp_path, town("Farside")):
        pass
    assert "its own operator's key" in run("move", tmp_path, "--database", database_url)
    assert sql(database_url, "SELECT key FROM operator_key") == [(server.gateway.operator_key,)]


@pytest.mark.parametrize("fault", ["a row lost", "a row altered"])
def test_a_copy_that_differs_is_not_kept(database_url, folder, monkeypatch, fault):
    def faulty(copy, statement, *given, execute=Connection.execute, **options):
        result = execute(copy, statement, *given, **options)
        if isinstance(statement, Insert) and (table := statement.table) is tables.log:
            change = table.delete() if fault == "a row lost" else table.update().values(wall=0)
            copy.execute(change.where(table.c.step == 2))
        return result

    restore("0001", folder)
    monkeypatch.setattr(Connection, "execute", faulty)
    assert "table log differs" in complaint("move", folder, "--database", database_url)
    assert not any(worlds_rows(database_url).values())


async def test_a_reader_sees_one_moment_and_the_operators_page_the_latest(
    start, line, database_url
):
    ann, steps = await (await line(await start())).join("Ann"), select(tables.log.c.step)
    with read_transaction(Database(database_url)) as connection:
        before = connection.scalars(steps).all()
        await ann.act("drop", gold=1)
        assert connection.scalars(steps).all() == before
    with bind("127.0.0.1", 0) as port:
        url = f"http://127.0.0.1:{port.getsockname()[1]}/api/operator/town"
        async with (
            query_handlers(Database(database_url), "millbrook", live=True) as queries,
            listen_read_only(port, "key", queries),
        ):
            assert (await http("GET", url, "key"))["step"] == len(before) + 1


def test_each_mistake_gets_a_plain_line_without_the_password(postgres, database_url, monkeypatch):
    port = postgres.port
    for url, words in [
        (f"mysql://u:{PASSWORD}@127.0.0.1:{port}/x", "looks like postgresql://"),
        (f"postgresql://u:hush@4711@127.0.0.1:{port}/x", "write @ as %40"),
        (f"postgresql://u:hush/4711@127.0.0.1:{port}/x", "/ as %2F"),
        (f"postgresql://u:hush%zz@127.0.0.1:{port}/x", "% as %25"),
        (postgres.url("absent"), 'database "absent" does not exist'),
        (database_url.replace(str(port), str(spare_port())), "Connection refused"),
    ]:
        with pytest.raises(SetupError, match=words) as refusal, read_transaction(source(url)):
            pass
        assert "hush" not in str(refusal.value) and "4711" not in str(refusal.value)
    assert "authentication failed" in serve(database_url.replace(PASSWORD, "hush"))
    latin = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    assert "no stored world" in complaint("audit", postgres.url("postgres"))
    assert "createdb --encoding UTF8" in serve(latin)
    for misplaced in (["serve", database_url], ["play", "--data", database_url]):
        assert "goes after --database" in complaint(*misplaced, "--host", "127.0.0.1")
    assert "not both" in serve(database_url, "--data", "elsewhere")
    assert "--public-url looks like" in serve(
        database_url, "--public-url", "http://a; script-src *"
    )
    sql(database_url, "UPDATE alembic_version SET version_num = '0999'")
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    bare = database_url.replace(f":{PASSWORD}", "")
    assert "newer Overheard" in serve(bare) and "newer Overheard" in complaint("why", bare)


@pytest.mark.parametrize(
    "command",
    [
        "serve --host 127.0.0.1 --port 0 --data overheard-data",
        "study run --host 127.0.0.1 --port 0 --data study-data",
        "study links --data study-data",
        "study withdraw link:7 --data study-data",
    ],
)
def test_the_environments_database_never_replaces_a_folder_that_was_named(command, monkeypatch):
    monkeypatch.setenv("OVERHEARD_DATABASE", f"postgresql://127.0.0.1:{spare_port()}/town")
    assert "not both" in complaint(*command.split())


def test_a_public_url_is_tidied_and_needed_where_no_address_is_implied():
    assert public_address(" HTTPS://Example.org/One ", "0.0.0.0", "") == "https://example.org/One/"
    with pytest.raises(Mistake, match="--public-url"):
        public_address(None, "0.0.0.0", "http://127.0.0.1:8040/")


def test_without_the_extra_a_folder_works_and_a_database_says_what_is_missing(
    tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    Store(tmp_path).close()
    assert "0 of 0 quests" in run("audit", tmp_path)
    assert "overheard[cluster]" in complaint("audit", "postgresql://127.0.0.1/town")
