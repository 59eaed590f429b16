"""Each participant's personal values are stored encrypted ("sealed") under a key of their own.

A database keeps deleted rows in its files for as long as it likes, and rewriting those files holds
up play. A withdrawal destroys one small key instead, and whatever lingers can no longer be read.
"""

import secrets
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Table, select

from overheard_server.store import study_tables
from overheard_server.store.batch import Batch, Row
from overheard_server.store.database import has
from overheard_server.store.key_erasure import listed_withdrawals

# By table: the columns that say whose a row is, and those that are sealed. Where a table has a
# `world`, the owners are agents in it. A row with two owners needs both keys. Stores hold what this
# produced, so a change to it, or to how a value is sealed, needs a migration.
SEALED = {
    "participants": (("id",), ("reached", "refusals", "code", "answered")),
    "identities": (("participant",), ("outside_id", "study_id", "session_id", "workspace_id")),
    "answers": (("participant",), ("value",)),
    "prompts": (("participant",), ("title",)),
    "people": (("agent",), ("name",)),
    "texts": (("author",), ("text",)),
    "notes": (("agent",), ("key", "value")),
    "reports": (("reporter", "target"), ("quote",)),
}
# So that a length does not tell "Yes" from "No".
_PADDING = 48
_PARTICIPANTS, _KEYS = study_tables.participants, study_tables.keys
_PLAYERS = select(_PARTICIPANTS.c.id, _PARTICIPANTS.c.world, _PARTICIPANTS.c.agent)


@dataclass
class Keyring:
    """`keys` are by participant, and None once destroyed. Nobody else's rows are sealed."""

    keys: dict[str, bytes | None] = field(default_factory=dict)
    # The participant who plays each agent of each world.
    players: dict[tuple[str, str], str] = field(default_factory=dict)

    def seal(self, table: Table, row: Row) -> Row | None:
        """None for a row that must not be stored, since its owner has withdrawn."""
        return self._convert(table, row, sealing=True)

    def unseal(self, table: Table, rows: Iterable[Any]) -> Iterator[Row]:
        """Stored rows as they were given, without those of anybody who has withdrawn."""
        opened = (self._convert(table, dict(row._mapping), sealing=False) for row in rows)
        return filter(None, opened)

    def rows(self) -> list[Row]:
        return [{"participant": id, "key": key} for id, key in self.keys.items()]

    def _convert(self, table: Table, row: Row, *, sealing: bool) -> Row | None:
        if table.name not in SEALED:
            return row
        owners, columns = SEALED[table.name]
        ids = [row[column] for column in owners]
        if "world" in table.primary_key.c:
            ids = [self.players.get((row["world"], agent)) for agent in ids]
        keys = [self.keys[id] for id in ids if id in self.keys]
        if None in keys:
            return _as_withdrawn(row) if table.name == _PARTICIPANTS.name else None
        context = [row[column.name] for column in table.primary_key if column.name not in columns]
        for key in filter(None, keys if sealing else reversed(keys)):
            convert = _encrypt if sealing else _decrypt
            row = row | {
                column: convert(key, row[column], [table.name, column, *context])
                for column in columns
                if row.get(column) is not None
            }
        return row


def _as_withdrawn(participant: Row) -> Row:
    """A backup, or an older snapshot, has the row from before the withdrawal."""
    if participant["ending"] == "withdrawn":
        return participant
    ended_at = participant["ended_at"] or participant["stage"]
    ending = {"stage": "done", "ending": "withdrawn", "ended_at": ended_at}
    return participant | ending | {"reached": {}, "refusals": {}, "code": None, "answered": {}}


def _encrypt(key: bytes, value: object, context: list[object]) -> str:
    """AES-SIV gives the same text each time, which lets a note be found by its sealed key."""
    from cryptography.hazmat.primitives.ciphers.aead import AESSIV

    plain = orjson.dumps(value)
    padded = plain + b" " * (-len(plain) % _PADDING)
    return b64encode(AESSIV(key).encrypt(padded, [orjson.dumps(context)])).decode()


def _decrypt(key: bytes, text: str, context: list[object]) -> object:
    from cryptography.exceptions import InvalidTag
    from cryptography.hazmat.primitives.ciphers.aead import AESSIV

    try:
        return orjson.loads(AESSIV(key).decrypt(b64decode(text), [orjson.dumps(context)]))
    except InvalidTag:
        raise ValueError(f"a row of {context[0]} is corrupt") from None


def _new_key(participant: Row) -> bytes | None:
    return None if participant["ending"] == "withdrawn" else secrets.token_bytes(32)


def _stored(connection: Connection, *where: ColumnElement[bool]) -> Keyring:
    query = _PLAYERS.add_columns(_KEYS).outerjoin(_KEYS, _KEYS.c.participant == _PARTICIPANTS.c.id)
    keyring = Keyring()
    for row in connection.execute(query.where(*where)).all():
        if row.participant is None:
            raise ValueError(f"the key of the participant {row.id} is missing")
        keyring.keys[row.id] = row.key
        keyring.players[row.world, row.agent] = row.id
    return keyring


def read_keyring(connection: Connection, world: str | None = None) -> Keyring:
    """For reading everybody's rows, or one world's."""
    where = [] if world is None else [_PARTICIPANTS.c.world == world]
    keyring = Keyring()
    if has(connection, _KEYS):
        # Rolling back frees PostgreSQL's lock, or a long export would hold up `rewrite_keys`.
        plain = {"stream_results": False}
        connection.exec_driver_sql("SAVEPOINT keyring", execution_options=plain)
        keyring = _stored(connection, *where)
        connection.exec_driver_sql("ROLLBACK TO keyring", execution_options=plain)
        connection.exec_driver_sql("RELEASE keyring", execution_options=plain)
    elif has(connection, _PARTICIPANTS):
        for row in connection.execute(_PLAYERS.where(*where)).all():
            keyring.players[row.world, row.agent] = row.id
    keyring.keys |= dict.fromkeys(listed_withdrawals(connection).ids)
    return keyring


def completed(keyring: Keyring, connection: Connection) -> Keyring:
    """With a new key for each participant who has none, as in the formats before 0004."""
    keys = dict(keyring.keys)
    if has(connection, _PARTICIPANTS):
        for row in connection.execute(select(_PARTICIPANTS.c.id, _PARTICIPANTS.c.ending)).all():
            keys.setdefault(row.id, _new_key(row._asdict()))
    return Keyring(keys, keyring.players)


def seal_batch(connection: Connection, batch: Batch) -> Batch:
    """The batch as it is to be stored. A newcomer gets a key, and one who withdrew loses it."""
    personal = [
        (table, row)
        for table, rows in (*batch.added.items(), *_replaced_rows(batch))
        if table.name in SEALED
        for row in rows
    ]
    if not personal:
        return batch
    worlds = {row["world"] for table, row in personal if "world" in table.primary_key.c}
    ids = {row[SEALED[table.name][0][0]] for table, row in personal}
    keyring = _stored(connection, _PARTICIPANTS.c.world.in_(worlds) | _PARTICIPANTS.c.id.in_(ids))
    sealed = replace(batch, added=defaultdict(list), replaced=defaultdict(dict))
    for row in filter(None, batch.replaced.get(_PARTICIPANTS, {}).values()):
        keyring.players[row["world"], row["agent"]] = row["id"]
        if row["id"] not in keyring.keys or row["ending"] == "withdrawn":
            keyring.keys[row["id"]] = _new_key(row)
            sealed.put(_KEYS, participant=row["id"], key=keyring.keys[row["id"]])
    for table, rows in batch.added.items():
        if kept := [it for row in rows if (it := keyring.seal(table, row))]:
            sealed.added[table] = kept
    for table, latest in batch.replaced.items():
        for key, given in latest.items():
            if it := keyring.seal(table, given or _key_row(table, key)):
                stored_key = tuple(it[column.name] for column in table.primary_key)
                sealed.replaced[table][stored_key] = it if given else None
            elif given is None:
                sealed.delete(table, *key)
    return sealed


def _key_row(table: Table, key: tuple[Any, ...]) -> Row:
    return dict(zip(table.primary_key.c.keys(), key, strict=True))


def _replaced_rows(batch: Batch) -> Iterator[tuple[Table, list[Row]]]:
    """A row that is deleted has its primary key alone."""
    for table, latest in batch.replaced.items():
        yield table, [row or _key_row(table, key) for key, row in latest.items()]
