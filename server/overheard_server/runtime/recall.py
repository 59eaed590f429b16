"""Loading the old history that one request needs, off the event loop."""

from asyncio import Semaphore
from collections.abc import Iterator
from weakref import WeakValueDictionary

from overheard_server.runtime.outbox import Connection
from overheard_server.runtime.services import Executor
from overheard_server.store.loading import StoredWorld

# A request that has begun again so often reads the rest where it stands, which holds up everybody.
# So it is more than the ids that one message can name, each of which may need a read.
MOST_RESTARTS = 5_000
# Half of the threads for it, so that one address cannot keep another waiting.
_READS_AT_ONCE = 2
# A read is a few milliseconds' work, so a short question gets in between the parts of a long one.
_PAGES_A_READ, _IDS_A_READ = 64, 8


class Readers:
    """The threads that read history. Addresses share them, and within one requests take turns."""

    def __init__(self, run: Executor) -> None:
        self.run = run
        self._turns = WeakValueDictionary[str | None, Semaphore]()

    def turns(self, connection: Connection) -> Semaphore:
        # The cast does not wait behind players on the server's own machine.
        address = None if connection.has_cast else connection.address
        return self._turns.setdefault(address, Semaphore(_READS_AT_ONCE))


def _parts(names: list[str]) -> Iterator[list[str]]:
    ids = [name for name in names if name.startswith("id:")]
    pages = [name for name in names if not name.startswith("id:")]
    for some, size in ((pages, _PAGES_A_READ), (ids, _IDS_A_READ)):
        yield from (some[start : start + size] for start in range(0, len(some), size))


class Recall:
    """What it loads stays in memory until it is closed, however small the cache."""

    def __init__(self, stored: StoredWorld, readers: Readers, connection: Connection) -> None:
        self.archive, self._filer = stored.world.archive, stored.filer
        self._run, self._turns = readers.run, readers.turns(connection)
        self._connection = connection
        self._names: list[str] = []
        self._restarts = 0

    @property
    def may_restart(self) -> bool:
        return self._restarts < MOST_RESTARTS and self._connection.open

    async def load(self, names: list[str]) -> None:
        """It gives up if the connection closes, as there is then nobody to answer."""
        self._restarts += 1
        self._names += names
        self.archive.pin(names)
        for part in _parts(names):
            async with self._turns:
                if not self._connection.open:
                    return
                # A crowd wants the same pages, and another may have read them meanwhile.
                if missing := [name for name in part if name not in self.archive.pages]:
                    self.archive.admit(await self._run(self.archive.read, missing))

    def close(self) -> None:
        names, self._names = self._names, []
        self._filer.release(names)
