"""Reaching a PostgreSQL database. Its password is in no message."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, Engine, NullPool, create_engine, func, inspect, select, text
from sqlalchemy.exc import DBAPIError

from overheard_server.errors import SetupError
from overheard_server.store import cluster_tables, database, tables

# Each unless the URL says otherwise. A dead connection is given up within ten seconds.
_CONNECTION_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "4",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SETTING_UP = int.from_bytes(b"overhear")
_LOCALE_SORTED = text(
    "SELECT table_name, column_name FROM information_schema.columns "
    "WHERE table_schema = current_schema() AND data_type = 'text' AND collation_name IS NULL"
)


class Unreachable(SetupError):
    """The database did not do as asked, and may yet."""


class Database:
    """A `postgresql://` URL, as libpq reads it. It prints without its password."""

    def __init__(self, url: str) -> None:
        try:
            from psycopg import Error
            from psycopg.conninfo import conninfo_to_dict
        except ImportError:
            raise SetupError(
                "PostgreSQL needs the cluster extra: pip install 'overheard[cluster]'"
            ) from None
        self.url = re.sub(r"(?i)^postgres(ql)?(\+\w+)?://", "postgresql://", url.strip())
        try:
            parts = {name: str(value) for name, value in conninfo_to_dict(self.url).items()}
        except (Error, UnicodeError):
            parts = None
        user, host, port, name = (
            (parts or {}).get(part, "") for part in ("user", "host", "port", "dbname")
        )
        # An unescaped @ or / would have put some of the password in these.
        astray = "@" in host + name or not re.fullmatch(r"[\d,]*", port)
        if parts is None or astray or not self.url.startswith("postgresql://"):
            raise SetupError(
                "A database's URL looks like postgresql://USER:PASSWORD@HOST:5432/NAME. In a "
                "password, write @ as %40, / as %2F and % as %25, or put it in PGPASSWORD."
            )
        self._parts = parts
        self._shown = "postgresql://" + (f"{user}@{host}" if user else host)
        self._shown += f":{port}/{name}" if port else f"/{name}"

    def __repr__(self) -> str:
        return self._shown

    def engine(self, name: str = "overheard", *, idle_seconds: float = 0, **options: Any) -> Engine:
        """Its sessions go by `name`, and may idle in a transaction for `idle_seconds` seconds."""
        import psycopg

        from overheard_server.store.escaping import escape_text

        parts: dict[str, Any] = _CONNECTION_DEFAULTS | self._parts
        parts |= {"application_name": name, "client_encoding": "UTF8"}

        def connect() -> psycopg.Connection[Any]:
            connection = psycopg.connect(**parts)
            escape_text(connection)
            connection.execute(
                f"SET idle_in_transaction_session_timeout = {round(idle_seconds * 1000)};"
                f"SET statement_timeout = {round(idle_seconds * 6000)};"
                # Whatever the database's defaults: exact times, and commits that reach the disk.
                "SET extra_float_digits = 3;"
                "SELECT set_config('synchronous_commit', 'on', false) "
                "WHERE current_setting('synchronous_commit') = 'off'"
            )
            connection.commit()
            return connection

        options = {"isolation_level": "READ COMMITTED", "hide_parameters": True} | options
        return create_engine(
            "postgresql+psycopg://", creator=connect, use_native_hstore=False, **options
        )

    @contextmanager
    def plain_errors(self) -> Iterator[None]:
        """Turns the driver's errors into one line."""
        try:
            yield
        except DBAPIError as error:
            raise Unreachable(f"Cannot use {self} ({cause_of(error)}).") from None

    @cached_property
    def _unpooled(self) -> Engine:
        return self.engine(poolclass=NullPool)

    @contextmanager
    def reading(self, engine: Engine | None = None) -> Iterator[Connection]:
        """One consistent, read-only look. Rows arrive as they are asked for."""
        with self.plain_errors(), (engine or self._unpooled).connect() as connection:
            connection.execution_options(
                isolation_level="REPEATABLE READ", postgresql_readonly=True
            )
            connection.exec_driver_sql(
                "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0"
            )
            if not connection.scalar(select(func.to_regclass("alembic_version"))):
                raise SetupError(f"There is no stored world in {self}.")
            yield connection.execution_options(stream_results=True)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.plain_errors(), self._unpooled.begin() as connection:
            yield connection

    @contextmanager
    def setting_up(self) -> Iterator[Connection]:
        """A transaction on today's tables, made if need be. There is one such at a time."""
        with self.writing() as connection:
            encoding = connection.scalar(select(func.current_setting("server_encoding")))
            if encoding != "UTF8":
                raise SetupError(
                    f"{self} is encoded in {encoding}, which cannot hold every name. Make one "
                    "with: createdb --encoding UTF8 --template template0 NAME"
                )
            # Or a server that froze here would keep all others from starting.
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '20s'")
            connection.execute(select(func.pg_advisory_xact_lock(_SETTING_UP)))
            known = inspect(connection).has_table("alembic_version")
            if not known or database.stored_revision(connection, self) != tables.REVISION:
                database.upgrade(connection)
                _sort_as_sqlite_does(connection)
            yield connection


def _sort_as_sqlite_does(connection: Connection) -> None:
    for table, column in connection.execute(_LOCALE_SORTED).all():
        if table in tables.metadata.tables:
            connection.exec_driver_sql(
                f'ALTER TABLE "{table}" ALTER "{column}" TYPE text COLLATE "C"'
            )


def cause_of(error: BaseException) -> str:
    """The first line alone: the next may quote a row."""
    line = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
    return re.split(r"failed: |FATAL: ", line)[-1].strip(" .") or type(error).__name__


def shared_key(connection: Connection) -> str:
    """The operator's key, made if there is none. Call it while `setting_up`."""
    table = cluster_tables.operator_key
    key: str | None = connection.scalar(select(table.c.key))
    if key is None:
        key = secrets.token_hex(24)
        connection.execute(table.insert().values(key=key))
    return key
