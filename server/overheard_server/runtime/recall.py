"""Loading the old history that one request needs, off the event loop."""

from overheard_server.runtime.services import Executor
from overheard_server.store.loading import StoredWorld

# A request that has begun again so often reads the rest where it stands.
MOST_RESTARTS = 50


class Recall:
    """What it loads stays in memory until it is closed, however small the cache."""

    def __init__(self, stored: StoredWorld, reading: Executor) -> None:
        self.archive, self._filer, self._reading = stored.world.archive, stored.filer, reading
        self._names: list[str] = []
        self._restarts = 0

    @property
    def may_restart(self) -> bool:
        return self._restarts < MOST_RESTARTS

    async def load(self, names: list[str]) -> None:
        self._restarts += 1
        self._names += names
        self.archive.pin(names)
        self.archive.admit(await self._reading(self.archive.read, names))

    def close(self) -> None:
        names, self._names = self._names, []
        self._filer.release(names)
