"""Copying a store as of one commit, whether or not servers are using it."""

import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import DBAPIError

from overheard_server.errors import SetupError
from overheard_server.store import backup_lists, cluster_tables, database, folder, key_erasure
from overheard_server.store.loading import check_history, holds_study, world_rows
from overheard_server.store.moving import copy_tables
from overheard_server.store.postgres import Database, cause_of
from overheard_server.store.source import Source, read_transaction


def back_up(store: Source, target: Path) -> None:
    """The copy is a data folder, with the same operator's key."""
    path = target / database.DATABASE
    unfinished = path.with_suffix(".copy")
    with read_transaction(store) as source:
        if any(it.exists() for it in (path, database.wal_file(path), target / folder.OPERATOR_KEY)):
            raise SetupError(f"{target} already holds a world or its key. Choose an empty folder.")
        study = holds_study(source)
        # A start does not read all of a long history, so this is where damage to it comes to light.
        for row in world_rows(source):
            check_history(source, row)
        try:
            target.mkdir(parents=True, exist_ok=True)
            for leftover in target.glob(f"{unfinished.name}*"):
                leftover.unlink()
            if isinstance(store, Path):
                key = _copy_folder(store, unfinished)
            else:
                key = _copy_database(source, unfinished)
            if key:
                folder.keep_key(target / folder.OPERATOR_KEY, key)
            if study and isinstance(store, Path):
                backup_lists.add(target, backup_lists.ORIGIN, [str(store.resolve())])
                if (store / backup_lists.LINKS_MADE).exists():
                    shutil.copy(store / backup_lists.LINKS_MADE, target)
            with unfinished.open("r+b") as file:
                os.fsync(file.fileno())
            unfinished.replace(path)
        except (OSError, sqlite3.Error, DBAPIError) as error:
            raise SetupError(f"Cannot back {store} up to {target} ({cause_of(error)}).") from None
    if study:
        _track_backup(store, target)


def _copy_folder(data: Path, copy: Path) -> str:
    copy.touch(0o600)
    with database.disposing(database.reading_engine(data / database.DATABASE)) as engine:
        # VACUUM refuses to run inside the transaction that SQLAlchemy would begin.
        engine.raw_connection().cursor().execute("VACUUM INTO ?", (str(copy),))
    return folder.stored_key(data / folder.OPERATOR_KEY)


def _copy_database(source: Connection, copy: Path) -> str:
    database.create(copy)
    with database.disposing(database.open_engine(copy, "rw")) as engine, engine.begin() as target:
        copy_tables(source, target)
    return source.scalar(select(cluster_tables.operator_key.c.key)) or ""


def _track_backup(store: Source, target: Path) -> None:
    """List the backup, so that withdrawals reach it, and bring all that are listed up to date.

    That covers a withdrawal during the copying, and backups that no server can reach.
    """
    backups = {str(target.resolve())}
    if isinstance(store, Path):
        # A backup of a read-only folder still knows its origin.
        with suppress(OSError):
            backup_lists.add(store, backup_lists.BACKUPS, backups)
        backups |= backup_lists.copies(store)
    else:
        backups |= _list_in_database(store, target)
    backup_lists.add(target, backup_lists.BACKUPS, backups)
    with read_transaction(store) as connection:
        withdrawn = key_erasure.withdrawals(connection)
    key_erasure.erase_from_backups(backups, withdrawn)


def _list_in_database(shared: Database, target: Path) -> set[str]:
    table = cluster_tables.backups
    with shared.writing() as connection:
        if not database.has(connection, table):
            return set()
        row = insert(table).values(folder=str(target.resolve()))
        connection.execute(row.on_conflict_do_nothing())
        return set(connection.scalars(select(table.c.folder)))
