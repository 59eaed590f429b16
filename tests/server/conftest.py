import logging
from contextlib import AsyncExitStack

import pytest
from argon2 import PasswordHasher

from overheard_server.gateway import logins
from overheard_server.store.postgres import Database
from tests.server.harness import serving
from tests.server.raw import dial
from tests.support.postgres import shared_postgres


@pytest.fixture
def real_hashing():
    """Ask for it to keep argon2 at its true cost."""


@pytest.fixture(autouse=True)
def cheap_hashing(request, monkeypatch):
    if "real_hashing" not in request.fixturenames:
        monkeypatch.setattr(logins, "_HASHER", PasswordHasher(1, 8, 1))


@pytest.fixture
def quiet(caplog):
    """Fails the test if anything logged an error."""
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
def store(request, tmp_path):
    """Where the worlds are kept. A test marked `on_both` gets a folder, and then a database."""
    if getattr(request, "param", None) == "postgresql":
        return Database(shared_postgres().emptied())
    return tmp_path


@pytest.fixture
async def server(store):
    async with serving(store) as server:
        yield server


@pytest.fixture
async def line(server):
    """Opens bare connections to the server, joined if given a name or a token."""
    async with AsyncExitStack() as stack:

        async def open_line(name=None, transport="websocket", **more):
            raw = await stack.enter_async_context(dial(server.url, transport))
            return await raw.join(name, **more) if name or more else raw

        yield open_line
