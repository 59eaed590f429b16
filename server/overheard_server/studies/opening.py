"""From a data folder and a plan to a study that is under way."""

import asyncio
import logging
import secrets
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import blake2b
from importlib.metadata import version

from overheard_scenarios.studies.model import Plan
from overheard_server.errors import SetupError
from overheard_server.gateway.opening import open_gateway, rulebook_for
from overheard_server.gateway.runtime import Runtime
from overheard_server.store import database, study_tables
from overheard_server.store.folder import Store
from overheard_server.studies.director import Director
from overheard_server.studies.groups import Casts
from overheard_server.studies.register import StoredStudy, read_study

log = logging.getLogger("overheard.server")

# Scrubbing rewrites the whole store, and commits wait for it.
SCRUB_SECONDS = 60
# These bear on who gets in and how they are paid, and on nothing that they answer.
AMENDABLE = ("places", "entry", "wait_minutes", "debriefing", "completion_url", "incomplete_url")


def _stored(store: Store, plan: Plan | None, rehearsal: int | None) -> tuple[StoredStudy, bool]:
    """The folder's study or else a new one, and whether its plan is yet to be stored."""
    folder = store.path.parent
    with database.reading(store.path) as connection, database.decoding(store.path):
        stored = read_study(connection)
    if stored is None and plan is None:
        raise SetupError(f"There is no study in {folder}.")
    if plan and (store.worlds if stored is None else rehearsal is not None or stored.synthetic):
        raise SetupError(f"{folder} already holds other data. Give a new --data folder.")
    if stored is None:
        assert plan
        seeded = blake2b(f"rehearsal {rehearsal}".encode(), digest_size=32).digest()
        key = secrets.token_bytes(32) if rehearsal is None else seeded
        return StoredStudy(plan, key, rehearsal is not None), True
    if plan is None or plan == stored.plan:
        return stored, False
    if stored.participants and _design(plan) != _design(stored.plan):
        raise SetupError(
            f"The study in {folder} began with another version of this file or its scenarios, and "
            "its answers would not be comparable. Give a new --data folder, or leave the file out "
            f"to continue as it began. These alone may change: {', '.join(AMENDABLE)}."
        )
    stored.plan = plan
    return stored, True


def _design(plan: Plan) -> object:
    return plan.study.model_dump(exclude=set(AMENDABLE)), plan.towns


@asynccontextmanager
async def open_study(
    store: Store,
    plan: Plan | None,
    casts: Casts,
    runtime: Runtime | None = None,
    *,
    rehearsal: int | None = None,
    timed: bool = True,
) -> AsyncIterator[Director]:
    """Begin or continue the folder's study, and close the store afterwards.

    A `rehearsal` has this seed, and is marked synthetic. Unless it is `timed`, nobody's wait or
    play runs out.
    """
    try:
        stored, new = _stored(store, plan, rehearsal)
        sys.path += [folder for folder in stored.plan.folders if folder not in sys.path]
        for town in stored.plan.towns.values():
            rulebook_for(town)
    except BaseException:
        store.close()
        raise
    async with open_gateway(store, None, runtime, for_study=True) as gateway:
        gateway.default = ""
        if new:
            gateway.outbox.common_batch().put(
                study_tables.study,
                id=1,
                plan=stored.plan.model_dump_json(),
                key=stored.key,
                synthetic=stored.synthetic,
                version=version("overheard"),
            )
        # Or a world that was resumed would stay in memory after its release.
        store.worlds.clear()
        director = Director(gateway, stored, casts)
        director.admitting |= rehearsal is not None
        await gateway.outbox.settle()
        clock = asyncio.create_task(_keep_time(director, store) if timed else asyncio.sleep(0))
        try:
            yield director
        finally:
            clock.cancel()
            await asyncio.wait([clock])
            await gateway.close()
            await _scrub(director, store)


async def _keep_time(director: Director, store: Store) -> None:
    loop, scrubbed = asyncio.get_running_loop(), -float("inf")
    while director.gateway.serving:
        try:
            director.sweep()
        except Exception as error:
            # The study's records may now be ahead of its worlds', so nothing more is stored.
            log.exception("The study's clock failed.")
            director.gateway.outbox.fail(error)
        if director.needs_scrubbing and loop.time() - scrubbed >= SCRUB_SECONDS:
            scrubbed = loop.time()
            await _scrub(director, store)
        await asyncio.sleep(1)


async def _scrub(director: Director, store: Store) -> None:
    """Deleted rows can linger in SQLite's files. A long reader puts this off until the next try."""
    gateway = director.gateway
    if director.needs_scrubbing and not gateway.outbox.failure:
        director.needs_scrubbing = False
        done = False
        try:
            await gateway.outbox.settle()
            done = await gateway.runtime.disk(store.scrub)
        except sqlite3.Error as error:
            log.warning("Erased rows may still be in the store's files: %s", error)
        finally:
            director.needs_scrubbing |= not done
