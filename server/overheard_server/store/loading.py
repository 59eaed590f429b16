"""Reading stored worlds back."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import orjson
from sqlalchemy import Connection, Row, Table, select

from overheard_scenarios.model import Scenario
from overheard_server.store import codec, filing, log_rows, pages, study_tables, tables
from overheard_server.store.database import has
from overheard_server.store.encryption import Keyring, read_keyring
from overheard_server.world import fact_store, snapshot
from overheard_server.world.apply import apply
from overheard_server.world.archive import Stored
from overheard_server.world.forgetting import forget_unlisted_quests
from overheard_server.world.state import World

# A start checks the whole of a history that is no longer. A longer one is checked as it is read.
CHECKED_STEPS = 100_000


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
    filer: filing.Filer
    epoch: int = 0
    clock: float = 0.0
    logins: list[Login] = field(default_factory=list)
    paused: bool = False


def world_rows(connection: Connection) -> list[Row[Any]]:
    """The oldest first."""
    ordered = select(tables.worlds).order_by(tables.worlds.c.created, tables.worlds.c.world)
    return list(connection.execute(ordered))


def _rows(connection: Connection, table: Table, world: str, *where: Any) -> Any:
    query = select(table).where(table.c.world == world, *where)
    return connection.execute(query.order_by(*table.primary_key))


def blank_world(connection: Connection, row: Row[Any]) -> World:
    """The world before its first step, with the names and texts that have not been erased."""
    world, _ = _without_texts(connection, read_keyring(connection, row.world), row)
    world.personal.texts.update(pages.quest_texts(connection, world.id))
    return world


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


def check_history(connection: Connection, row: Row[Any]) -> None:
    """Read every page and step, and raise ValueError if one is damaged or gone."""
    names, packed = pages.checked_names(connection, row.world), 0
    wanted: list[str] = []
    if pages.STATE in names:
        world, _ = at_last_snapshot(connection, row)
        wanted += map(
            fact_store.page_name, range(0, len(world.knowledge.facts), fact_store.FACTS_A_PAGE)
        )
        wanted += (
            name for it in world.knowledge.journals for name in it.page_names(range(len(it)))
        )
    while pages.log_page(packed + filing.STEPS_A_PAGE) in names:
        packed += filing.STEPS_A_PAGE
    if missing := [name for name in wanted if name not in names]:
        raise ValueError(f"the page {missing[0]} of the history is missing")
    rows = log_rows.in_order(log_rows.unpacked_rows(connection, row.world, packed), packed)
    log_rows.need_last_step(packed + sum(1 for _ in rows), row.step)


def holds_study(connection: Connection) -> bool:
    study = study_tables.study
    return has(connection, study) and connection.scalar(select(study.c.id)) is not None


def running_rows(connection: Connection) -> list[Row[Any]]:
    """Of all worlds but those of a study's groups that are over."""
    rows = world_rows(connection)
    logged = connection.scalars(select(tables.log.c.world).distinct())
    if lost := set(logged) - {row.world for row in rows}:
        raise ValueError(f"the record of the world {min(lost)!a} is missing")
    groups = study_tables.groups.c
    ended = select(groups.world).where(groups.ended.is_not(None))
    over = set(connection.scalars(ended)) if holds_study(connection) else set()
    return [row for row in rows if row.world not in over]


def page_reader(read: Callable[..., Stored], world: str) -> Callable[[Collection[str]], Stored]:
    """For a world's archive. `read` is its store's."""
    return lambda names: read(partial(pages.read, world=world, names=names))


def at_last_snapshot(connection: Connection, row: Row[Any]) -> tuple[World, dict[str, Login]]:
    """Its archive reads through this connection, until it is given another `read`."""
    world, logins = _without_texts(connection, read_keyring(connection, row.world), row)
    world.archive.read = partial(pages.read, connection, world.id)
    if state := pages.read_state(connection, world.id):
        snapshot.restore(world, codec.decode(snapshot.Snapshot, state))
    return world, logins


def load_world(connection: Connection, row: Row[Any]) -> StoredWorld:
    """The last snapshot, and then the rest of the log."""
    if row.step <= CHECKED_STEPS:
        check_history(connection, row)
    world, logins = at_last_snapshot(connection, row)
    world.knowledge.facts.need(snapshot.facts_in_use(world))
    world.archive.need(snapshot.pages_in_use(world))
    filer, packed = filing.Filer(world), pages.last_packed_step(connection, world.id)
    filer.unpacked += log_rows.in_order(
        log_rows.unpacked_rows(connection, world.id, packed), packed
    )
    for logged in log_rows.logged_steps(connection, world.id, world.step):
        apply(world, logged.time, logged.changes)
    log_rows.need_last_step(world.step, row.step)
    forget_unlisted_quests(world)
    world.personal.texts |= pages.quest_texts(connection, world.id, snapshot.texts_in_use(world))
    world.archive.blocking_reads = 0
    tokens = select(tables.tokens).where(tables.tokens.c.world == world.id).order_by("issued")
    for token in connection.execute(tokens):
        if token.agent in logins:
            logins[token.agent].tokens.append(token.hash)
    pauses = tables.pauses
    paused = has(connection, pauses) and any(_rows(connection, pauses, world.id).all())
    return StoredWorld(world, filer, row.epoch, row.clock, list(logins.values()), paused)
