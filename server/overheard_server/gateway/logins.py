"""One world's names, passwords and tokens. Neither secret is ever stored but as a hash."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from hashlib import sha256

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from overheard_client.protocol.strings import name_key
from overheard_server.runtime.log_writer import LogWriter
from overheard_server.store.loading import Login

TOKENS_PER_ACCOUNT = 20

# Argon2id at 19 MiB and two passes: costly to guess at, yet a class can sign up in seconds.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19_456, parallelism=1)


def hash_password(password: str) -> str:
    return _HASHER.hash(unicodedata.normalize("NFC", password))


def check_password(stored: str | None, password: str) -> bool:
    if stored is None:
        # Take as long as for a player, or the speed of a refusal would pick out the cast.
        hash_password(password)
        return False
    try:
        return _HASHER.verify(stored, unicodedata.normalize("NFC", password))
    except (VerificationError, InvalidHashError):
        return False


def token_hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Logins:
    def __init__(self, logins: Iterable[Login], log_writer: LogWriter) -> None:
        self._log_writer = log_writer
        self._by_name = {name_key(login.name): login for login in logins}
        self._by_token = {hash: a for a in self._by_name.values() for hash in a.tokens}

    def named(self, name: str) -> Login | None:
        return self._by_name.get(name_key(name))

    def has_similar(self, name: str) -> bool:
        """The cast counts too, or the answer would pick it out."""
        key = name_key(name)
        # A slip in a name of three letters leaves two thirds of it, and in one of two a half.
        return bool(get_close_matches(key, self._by_name, 1, 0.66 if len(key) > 2 else 0.5))

    def holder(self, token: str) -> Login | None:
        return self._by_token.get(token_hash(token))

    def save(self, login: Login) -> None:
        self._by_name[name_key(login.name)] = login
        self._log_writer.login(login)

    def forget(self, name: str) -> None:
        """From memory. Its rows are for the caller to erase."""
        if login := self._by_name.pop(name_key(name), None):
            self.revoke(login.tokens)

    def issue(self, login: Login, token: str) -> None:
        hash = token_hash(token)
        login.tokens.append(hash)
        self._by_token[hash] = login
        self._log_writer.token(hash, login.agent)
        self.revoke(login.tokens[:-TOKENS_PER_ACCOUNT])

    def revoke(self, hashes: Iterable[str]) -> None:
        for hash in list(hashes):
            if login := self._by_token.pop(hash, None):
                login.tokens.remove(hash)
                self._log_writer.token(hash, None)
