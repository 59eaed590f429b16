"""Cases and their games, in a SQLite file of their own."""

import secrets
import sqlite3
from collections.abc import Mapping
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson

from overheard_client.protocol.cases import Case
from overheard_server.cases.game import Game, Progress
from overheard_server.errors import SetupError

FILE_NAME = "cases.db"
_FORMAT = 1
_TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS secret (only INTEGER PRIMARY KEY, key BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS cases (code TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS seats (token BLOB PRIMARY KEY, game TEXT NOT NULL, seat INT NOT NULL);
CREATE TABLE IF NOT EXISTS art (name TEXT PRIMARY KEY, data BLOB NOT NULL);
PRAGMA user_version = {_FORMAT};
COMMIT;
"""


class CaseStore:
    """With no folder, nothing is kept. A case is stored whole, so it outlives its house's file."""

    def __init__(self, folder: Path | None) -> None:
        path = folder / FILE_NAME if folder else ":memory:"
        try:
            if isinstance(path, Path):
                path.parent.mkdir(parents=True, exist_ok=True)
                # It holds every solution.
                path.touch(0o600)
            self._db = sqlite3.connect(path)
            if self._one("PRAGMA user_version") > _FORMAT:
                raise SetupError(f"{path} was written by a later release. Upgrade Overheard.")
            self._db.executescript(f"PRAGMA journal_mode = WAL; {_TABLES}")
            with self._db:
                self._db.execute(
                    "INSERT OR IGNORE INTO secret VALUES (1, ?)", [secrets.token_bytes()]
                )
        except (FileExistsError, NotADirectoryError):
            raise SetupError(f"Cannot keep cases in {folder}: it is not a folder.") from None
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise SetupError(f"Cannot keep cases in {path}: {cause}.") from None
        self.key: bytes = self._one("SELECT key FROM secret")

    def close(self) -> None:
        self._db.close()

    def case(self, code: str) -> Case | None:
        body = self._one("SELECT body FROM cases WHERE code = ?", code)
        return orjson.loads(body) if body else None

    def keep_case(self, code: str, case: Case) -> None:
        with self._db:
            self._db.execute(
                "INSERT OR IGNORE INTO cases VALUES (?, ?)", (code, orjson.dumps(case))
            )

    def game(self, id: str) -> Game | None:
        if not (body := self._one("SELECT body FROM games WHERE id = ?", id)):
            return None
        progress = Progress(**orjson.loads(body))
        case = self.case(progress.case)
        return Game(case, progress) if case else None

    def keep_game(self, progress: Progress, new_token: str | None = None) -> None:
        """A new token is that of the last detective to join."""
        with self._db:
            body = orjson.dumps(asdict(progress))
            self._db.execute("REPLACE INTO games VALUES (?, ?)", (progress.game, body))
            if new_token:
                seat = (_digest(new_token), progress.game, len(progress.detectives) - 1)
                self._db.execute("INSERT INTO seats VALUES (?, ?, ?)", seat)

    def seat(self, token: str) -> tuple[str, int] | None:
        rows = self._db.execute("SELECT game, seat FROM seats WHERE token = ?", [_digest(token)])
        found: tuple[str, int] | None = rows.fetchone()
        return found

    def picture(self, name: str) -> bytes | None:
        data: bytes | None = self._one("SELECT data FROM art WHERE name = ?", name)
        return data

    def keep_pictures(self, files: Mapping[str, bytes]) -> None:
        with self._db:
            self._db.executemany("INSERT OR IGNORE INTO art VALUES (?, ?)", files.items())

    def _one(self, query: str, *values: str) -> Any:
        row = self._db.execute(query, values).fetchone()
        return row[0] if row else None


def _digest(token: str) -> bytes:
    return sha256(token.encode()).digest()
