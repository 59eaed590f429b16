"""Reading stored worlds back."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import orjson
from sqlalchemy import Connection, Row, Table, select

from overheard_scenarios.model import Scenario
from overheard_server.store import codec, study_tables, tables
from overheard_server.store.database import has
from overheard_server.store.encryption import Keyring, read_keyring
from overheard_server.world import snapshot, storable
from overheard_server.world.apply import apply
from overheard_server.world.changes import Change
from overheard_server.world.forgetting import forget_unlisted_quests
from overheard_server.world.personal import text_ids
from overheard_server.world.state import World


@dataclass(slots=True)
class Login:
    """A cast member has no password hash: its password derives from the operator's key."""

    agent: str
    name: str
    password_hash: str | None
    banned: bool = False
    # The hashes of its tokens, oldest first.
    tokens: list[str] = field(default_factory=list)


@dataclass(slots=True)
class StoredWorld:
    world: World
    bookmark: snapshot.Bookmark
    epoch: int = 0
    clock: float = 0.0
    logins: list[Login] = field(default_factory=list)
    paused: bool = False


@dataclass(slots=True, frozen=True)
class LoggedStep:
    step: int
    time: float
    wall: float
    agent: str | None
    cause: str
    changes: list[Change]


def world_rows(connection: Connection) -> list[Row[Any]]:
    """The oldest first."""
    ordered = select(tables.worlds).order_by(tables.worlds.c.created, tables.worlds.c.world)
    return list(connection.execute(ordered))


def _rows(connection: Connection, table: Table, world: str, *where: Any) -> Any:
    query = select(table).where(table.c.world == world, *where)
    return connection.execute(query.order_by(*table.primary_key))


def blank_world(connection: Connection, row: Row[Any]) -> World:
    """The world before its first step, with the names and texts that have not been erased."""
    keyring = read_keyring(connection, row.world)
    world, _ = _without_texts(connection, keyring, row)
    world.personal.texts.update(_quest_texts(connection, keyring, world.id))
    return world


def _quest_texts(connection: Connection, keyring: Keyring, world: str) -> Iterator[tuple[str, str]]:
    rows = _rows(connection, tables.texts, world, tables.texts.c.use == "quest")
    return ((text["id"], text["text"]) for text in keyring.unseal(tables.texts, rows))


def lie_notes(connection: Connection, world: str) -> list[tuple[int, str, str]]:
    """The step, author and text of each note of a lie that has not been erased."""
    rows = _rows(connection, tables.texts, world, tables.texts.c.use == tables.LIE_NOTE)
    notes = read_keyring(connection, world).unseal(tables.texts, rows)
    return [(int(note["id"]), note["author"], note["text"]) for note in notes]


def _without_texts(
    connection: Connection, keyring: Keyring, row: Row[Any]
) -> tuple[World, dict[str, Login]]:
    """With its logins by agent, which have no tokens yet."""
    scenario = Scenario.model_validate_json(row.scenario)
    world = World(row.world, scenario, row.key, orjson.loads(row.catalogue)["predicates"])
    # The cast's names stay reserved even if their rows were erased.
    cast = zip(world.index.cast_ids, scenario.cast, strict=True)
    logins = {id: Login(id, member.name, None) for id, member in cast}
    for person in keyring.unseal(tables.people, _rows(connection, tables.people, world.id)):
        del person["world"]
        logins[person["agent"]] = Login(**person)
    world.personal.names.update((id, login.name) for id, login in logins.items())
    for note in keyring.unseal(tables.notes, _rows(connection, tables.notes, world.id)):
        world.personal.notes.setdefault(note["agent"], {})[note["key"]] = note["value"]
    return world, logins


def logged_steps(connection: Connection, world: str, after: int = 0) -> Iterator[LoggedStep]:
    rows = _rows(connection, tables.log, world, tables.log.c.step > after)
    for row in _checked(rows, after):
        changes = storable.decode_changes(row.changes)
        yield LoggedStep(row.step, row.time, row.wall, row.agent, row.cause, changes)


def _checked(rows: Iterable[Any], after: int = 0) -> Iterator[Any]:
    for expected, row in enumerate(rows, after + 1):
        if row.step != expected:
            raise ValueError(f"step {expected} is missing from the log")
        if codec.checksum(row.step, row.time, row.changes) != row.checksum:
            raise ValueError(f"step {expected} of the log is corrupt")
        yield row


def _log_is_sound(connection: Connection, world: World) -> bool:
    """A quick check, on the driver's own rows. It cannot say what is wrong."""
    rows = connection.exec_driver_sql(
        "SELECT step, time, CAST(changes AS BLOB), checksum FROM log "
        "WHERE world = ? AND step BETWEEN 1 AND ?",
        (world.id, world.step),
    )
    with rows, suppress(sqlite3.Error):
        return codec.count_sound(iter(rows.cursor.fetchone, None)) == world.step
    return False


def _check_history(connection: Connection, world: World) -> None:
    """A start does not replay the steps before the snapshot, but a study's export will."""
    if connection.dialect.name == "sqlite" and _log_is_sound(connection, world):
        return
    log = tables.log.c
    query = select(log.step, log.time, log.changes, log.checksum).order_by(log.step)
    rows = connection.execute(query.where(log.world == world.id, log.step <= world.step))
    last = sum(1 for _ in _checked(rows))
    if last != world.step:
        raise ValueError(f"step {last + 1} is missing from the log")


def holds_study(connection: Connection) -> bool:
    study = study_tables.study
    return has(connection, study) and connection.scalar(select(study.c.id)) is not None


def load_worlds(connection: Connection) -> list[StoredWorld]:
    """All but those of a study's groups that are over."""
    rows = world_rows(connection)
    logged = connection.scalars(select(tables.log.c.world).distinct())
    if lost := set(logged) - {row.world for row in rows}:
        raise ValueError(f"the record of the world {min(lost)!a} is missing")
    groups = study_tables.groups.c
    ended = select(groups.world).where(groups.ended.is_not(None))
    over = set(connection.scalars(ended)) if holds_study(connection) else set()
    return [load_world(connection, row) for row in rows if row.world not in over]


def load_world(connection: Connection, row: Row[Any]) -> StoredWorld:
    """The last snapshot, and then the rest of the log."""
    keyring = read_keyring(connection, row.world)
    world, logins = _without_texts(connection, keyring, row)
    for saved in _rows(connection, tables.snapshots, world.id).all():
        snapshot.restore_state(world, codec.unpack(snapshot.LiveState, saved.state))
    last = 0
    for part in _rows(connection, tables.chapters, world.id):
        if part.step > world.step:
            raise ValueError(f"the snapshot of step {part.step} is missing")
        chapter = codec.unpack_chapter(part.chapter)
        if chapter.after != last:
            break
        snapshot.restore_chapter(world, chapter)
        last = part.step
    if last != world.step:
        raise ValueError(f"the history after step {last} is missing")
    _check_history(connection, world)
    bookmark = snapshot.Bookmark(world)
    for logged in logged_steps(connection, world.id, world.step):
        apply(world, logged.time, logged.changes)
    if world.step != row.step:
        raise ValueError(f"the log ends at step {world.step}, and should at {row.step}")
    forget_unlisted_quests(world)
    needed = {id for quest in world.quests.values() for id in text_ids(quest)}
    texts = _quest_texts(connection, keyring, world.id)
    world.personal.texts.update((id, text) for id, text in texts if id in needed)
    tokens = select(tables.tokens).where(tables.tokens.c.world == world.id).order_by("issued")
    for token in connection.execute(tokens):
        if token.agent in logins:
            logins[token.agent].tokens.append(token.hash)
    pauses = tables.pauses
    paused = has(connection, pauses) and any(_rows(connection, pauses, world.id).all())
    return StoredWorld(world, bookmark, row.epoch, row.clock, list(logins.values()), paused)
