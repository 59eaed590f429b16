from contextlib import AsyncExitStack

import pytest

from tests.cluster.servers import member_of
from tests.server.conftest import cheap_hashing, quiet  # noqa: F401
from tests.server.raw import dial
from tests.support.postgres import database_url, postgres  # noqa: F401


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def start(stack, database_url):  # noqa: F811
    """Starts a server on the test's database, in this process."""
    return lambda *given, **options: stack.enter_async_context(
        member_of(database_url, *given, **options)
    )


@pytest.fixture
def line(stack):
    """Opens a bare connection to a server."""
    return lambda server, **options: stack.enter_async_context(dial(server.url, **options))
