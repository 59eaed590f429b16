import gc
import os
import shutil
import sys
from pathlib import Path

import pytest
from argon2 import PasswordHasher
from hypothesis import HealthCheck, settings

from tests.support.history import restart_without_sockets, shrink_the_cache

# Without cached bytecode, every process that a test starts would compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# The workers fill the cores, and OpenBLAS's threads spin while they wait for one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_sessionstart():
    gc.set_threshold(20_000, 10, 10)


def pytest_collection_finish():
    """The libraries and the tests are here to stay, so the collector need not sweep them."""
    gc.freeze()


def pytest_collection_modifyitems(items):
    """Each of three workers starts on a third of the list: head two with a long install test."""
    installs = [item for item in items if item.path.parent.name == "install"]
    for place, item in zip((0, len(items) // 3), installs, strict=False):
        items.remove(item)
        items.insert(place, item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Some tests log half a surrogate pair, which a worker could not send with its report."""
    report = yield
    report.sections = [
        (name, text.encode(errors="backslashreplace").decode()) for name, text in report.sections
    ]
    return report


@pytest.fixture(autouse=True)
def cheap_hashing(monkeypatch):
    """The server's tests override it, to try argon2 at its true cost too."""
    monkeypatch.setattr("overheard_server.gateway.logins._HASHER", PasswordHasher(1, 8, 1))


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    from overheard_server.store import database

    path = tmp_path_factory.mktemp("empty") / database.DATABASE
    database.create(path)
    return path


@pytest.fixture(autouse=True)
def copied_tables(request, monkeypatch, empty_store):
    """Outside the store's own tests, a new file is a copy of one that the migrations made."""
    from overheard_server.store import database

    def migrate(path, real=database.migrate):
        if path.stat().st_size:
            real(path)
        else:
            shutil.copyfile(empty_store, path)

    if request.path.parent.name not in ("server", "cluster"):
        monkeypatch.setattr(database, "migrate", migrate)


@pytest.fixture
def repository():
    return Path(__file__).parent.parent


@pytest.fixture
def tiny_cache(monkeypatch):
    shrink_the_cache(monkeypatch)
    return restart_without_sockets(monkeypatch)
