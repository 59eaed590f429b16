"""`overheard`, with frequent snapshots, a tiny cache, and one more way to die, named by FATE.

"in snapshot N" and "after snapshot N" are kill -9 within the Nth snapshot's transaction, and
between its commit and the replies. "hasty" is a planted fault: it acknowledges before it commits.
It prints MISSED whenever a request waits for old history.
"""

import os
import signal

from pytest import MonkeyPatch

from overheard_cli.main import main
from overheard_server.runtime.recall import Recall
from overheard_server.store import filing, upgrading
from overheard_server.store.batch import Batch
from overheard_server.store.folder import Store
from overheard_server.store.shared import SharedStore
from tests.support.history import shrink_the_cache

MISSED = "A read missed the cache."


def die_after(owner, method, nth):
    real, snapshots = getattr(owner, method), []

    def doomed(*arguments):
        real(*arguments)
        batch = next(argument for argument in arguments if isinstance(argument, Batch))
        snapshots.extend(it for it in batch.pages if it[1] == "state")
        if len(snapshots) >= nth:
            os.kill(os.getpid(), signal.SIGKILL)

    setattr(owner, method, doomed)


def commit_late():
    real, waiting = Store.commit, []

    def hasty(store, batch):
        waiting.append(batch)
        if len(waiting) > 3:
            real(store, waiting.pop(0))

    Store.commit = hasty


def announce_misses(real=Recall.load):
    Recall.load = lambda *given: print(MISSED, flush=True) or real(*given)


if __name__ == "__main__":
    announce_misses()
    # A hasty server would drop pages that it has yet to store, and fail before its audit.
    if os.environ["FATE"] != "hasty":
        shrink_the_cache(MonkeyPatch())
    filing.SNAPSHOT_STEPS, upgrading._PAGES_A_COMMIT = 60, 1
    match os.environ["FATE"].split():
        case ["in", "snapshot", nth]:
            die_after(Batch, "write", int(nth))
        case ["after", "snapshot", nth]:
            for store in (Store, SharedStore):
                die_after(store, "commit", int(nth))
        case ["hasty"]:
            commit_late()
    main()
