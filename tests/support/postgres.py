"""A real PostgreSQL on loopback, started for the tests that ask for one."""

import atexit
import os
import shutil
import signal
import subprocess
import tempfile
import time
from functools import cache
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import pytest

from overheard_server.store import tables
from overheard_server.store.postgres import Database
from overheard_server.store.shared import SharedStore
from tests.server.harness import spare_port
from tests.support.outside import missing

PASSWORD = "hush-4711"
# As most real databases are, and SQLite is not.
SORTED_BY_LOCALE = "LOCALE_PROVIDER icu ICU_LOCALE 'en' TEMPLATE template0"
_END_SESSIONS = (
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE datname = current_database() AND pid <> pg_backend_pid()"
)


def programs():
    """The folder of PostgreSQL's programs, or None."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


class Postgres:
    def __init__(self, durable=False):
        self._programs, self._durable = programs(), durable
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="overheard-pg-")), spare_port()
        self._numbers, self._process = count(), None
        self._reused = {}
        (self.folder / "password").write_text(PASSWORD)
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        for path in (self.folder, self.folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        options = "-D data -U overheard -A password --pwfile password -E UTF8 --locale C --no-sync"
        made = self._run("initdb", *options.split(), stdout=subprocess.DEVNULL)
        assert made.wait() == 0
        self.start()

    def _run(self, program, *arguments, **options):
        command = [self._programs / program, *arguments]
        return subprocess.Popen(command, user=self._user, cwd=self.folder, **options)

    def start(self):
        import psycopg

        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        options += "" if self._durable else " -F"
        with (self.folder / "log").open("a") as log:
            self._process = self._run("postgres", *options.split(), stderr=log)
        for _ in range(1_200):
            assert self._process.poll() is None, (self.folder / "log").read_text()
            try:
                return sql(self.url("postgres"), "SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise AssertionError("PostgreSQL did not start")

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait(60)

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://overheard:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def emptied(self, which=0):
        """The URL of a database with tables and no rows. For speed, each is used again."""
        if which not in self._reused:
            with Database(url := self.new_database()).setting_up():
                self._reused[which] = url
        emptying = [f"DELETE FROM {name}" for name in tables.metadata.tables]
        version = f"UPDATE alembic_version SET version_num = '{tables.REVISION}'"
        sql(self._reused[which], "; ".join([_END_SESSIONS, *emptying, version]))
        return self._reused[which]

    def new_database(self, options=SORTED_BY_LOCALE):
        """The URL of one without tables."""
        name = f"town{next(self._numbers)}"
        sql(self.url("postgres"), f"CREATE DATABASE {name} {options} STRATEGY FILE_COPY")
        return self.url(name)


class LoneStore(SharedStore):
    """An empty database in place of a folder's `Store`, for a world in virtual time."""

    worlds = ()

    def __init__(self, which=0):
        super().__init__(Database(shared_postgres().emptied(which)), "", lease_seconds=600)


def sql(url, statement, *values):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []


@cache
def shared_postgres():
    """One for each test process. Where there can be none the test is skipped, but not in CI."""
    if programs() is None or not find_spec("psycopg"):
        missing("This needs the cluster extra and PostgreSQL (on Debian, the package postgresql).")
    server = Postgres()
    atexit.register(server.remove)
    return server


@pytest.fixture
def postgres():
    return shared_postgres()


@pytest.fixture
def database_url(postgres):
    """A database of the test's own, with nothing stored."""
    return postgres.emptied()
