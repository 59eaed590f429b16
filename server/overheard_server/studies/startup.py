"""From a data folder and a plan to a study that is under way."""

import asyncio
import secrets
import sqlite3
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from overheard_scenarios.studies.model import Plan
from overheard_server.errors import SetupError
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.startup import open_gateway
from overheard_server.logs import log
from overheard_server.runtime.services import Services
from overheard_server.store import study_tables
from overheard_server.store.folder import Store
from overheard_server.store.postgres import cause_of
from overheard_server.store.source import Source, read_transaction
from overheard_server.studies.groups import Casts
from overheard_server.studies.record_store import StoredStudy, read_study
from overheard_server.studies.runner import StudyRunner
from overheard_server.world.founding import rulebook_for

# How many times a stopping server tries to scrub, a tenth of a second apart.
_LAST_SCRUBS = 50
# These bear on who gets in and how they are paid, and on nothing that they answer.
AMENDABLE = ("places", "entry", "wait_minutes", "debriefing", "completion_url", "incomplete_url")

Scrub = Callable[[], bool]


def choose_study(
    stored: StoredStudy | None,
    plan: Plan | None,
    home: Source,
    *,
    begun: bool,
    used: bool,
    rehearsal: int | None = None,
    language: str | None = None,
) -> tuple[StoredStudy, bool]:
    """The stored study or else a new one, and whether its plan is yet to be stored.

    A study with participants has `begun`, and a store with worlds is `used`. With no `plan`,
    the stored one must be in any `language` that is given.
    """
    another = _another(home)
    if stored is None and plan is None:
        raise SetupError(f"There is no study in {home}.")
    if plan and (used if stored is None else rehearsal is not None or stored.synthetic):
        raise SetupError(f"{home} already holds other data. Give {another}.")
    if stored is None:
        assert plan
        seeded = blake2b(f"rehearsal {rehearsal}".encode(), digest_size=32).digest()
        key = secrets.token_bytes(32) if rehearsal is None else seeded
        return StoredStudy(plan, key, rehearsal is not None), True
    if plan is None and language:
        _refuse_other_language(stored.plan, language, home)
    if plan is None or plan == stored.plan:
        return stored, False
    if begun:
        _refuse_other_language(stored.plan, plan.shown.language, home)
    if begun and design(plan) != design(stored.plan):
        raise SetupError(
            f"The study in {home} began with another version of this file, its translation or "
            f"its scenarios, and its answers would not be comparable. Give {another}, or leave "
            f"the file out to continue as it began. These alone may change: {', '.join(AMENDABLE)}."
        )
    stored.amend(plan)
    return stored, True


def _refuse_other_language(plan: Plan, language: str, home: Source) -> None:
    if language != plan.shown.language:
        raise SetupError(
            f"The study in {home} runs in {plan.shown.language}, which cannot change under its "
            f"participants. Continue with --language {plan.shown.language}, or give "
            f"{_another(home)} for a run in {language}."
        )


def _another(home: Source) -> str:
    return "a new --data folder" if isinstance(home, Path) else "a new --database"


def load_extensions(plan: Plan) -> None:
    sys.path += [folder for folder in plan.folders if folder not in sys.path]
    for scenario in plan.towns.values():
        rulebook_for(scenario)


def store_plan(gateway: Gateway, stored: StoredStudy) -> None:
    for town in stored.plan.towns.values():
        gateway.outbox.common_batch().keep_art(town)
    gateway.outbox.common_batch().put(
        study_tables.study,
        id=1,
        plan=stored.plan.model_dump_json(),
        key=stored.key,
        synthetic=stored.synthetic,
        version=version("overheard"),
    )


def design(plan: Plan) -> object:
    free = {*AMENDABLE, "run_in"}
    return plan.study.model_dump(exclude=free), plan.shown.model_dump(exclude=free), plan.towns


@asynccontextmanager
async def open_study(
    store: Store,
    plan: Plan | None,
    casts: Casts,
    services: Services | None = None,
    *,
    rehearsal: int | None = None,
    timed: bool = True,
    language: str | None = None,
) -> AsyncIterator[StudyRunner]:
    """Begin or continue the folder's study, and close the store afterwards.

    A `rehearsal` has this seed, and is marked synthetic. Unless it is `timed`, nobody's wait or
    play runs out.
    """
    try:
        with read_transaction(folder := store.path.parent) as connection:
            found = read_study(connection)
        begun, used = bool(found and found.participants), bool(store.worlds)
        stored, new = choose_study(
            found, plan, folder, begun=begun, used=used, rehearsal=rehearsal, language=language
        )
        load_extensions(stored.plan)
    except BaseException:
        store.close()
        raise
    async with open_gateway(store, None, services, for_study=True) as gateway:
        gateway.default = ""
        if new:
            store_plan(gateway, stored)
        # Or a world that was resumed would stay in memory after its release.
        store.worlds.clear()
        runner = StudyRunner(gateway, stored, casts)
        stored.folder = folder
        runner.admitting |= rehearsal is not None
        await gateway.outbox.settle()
        async with running_study(runner, store.scrub, timed=timed):
            yield runner


@asynccontextmanager
async def running_study(runner: StudyRunner, scrub: Scrub, *, timed: bool) -> AsyncIterator[None]:
    """Keep the study's time, and close its gateway afterwards."""
    loops = [_keep_time(runner), _keep_scrubbing(runner, scrub)] if timed else []
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await runner.gateway.close()
        for _ in range(_LAST_SCRUBS):
            if await _scrub(runner, scrub):
                break
            await asyncio.sleep(0.1)


async def _keep_time(runner: StudyRunner) -> None:
    while runner.gateway.serving:
        try:
            runner.sweep()
        except Exception as error:
            # The study's records may now be ahead of its worlds', so nothing more is stored.
            log.exception("The study's clock failed.")
            runner.gateway.outbox.fail(error)
        await asyncio.sleep(1)


async def _keep_scrubbing(runner: StudyRunner, scrub: Scrub) -> None:
    while runner.gateway.serving:
        await _scrub(runner, scrub)
        await asyncio.sleep(1)


async def _scrub(runner: StudyRunner, scrub: Scrub) -> bool:
    """Clear destroyed keys from the store's files. False if that needs another try."""
    gateway = runner.gateway
    if not runner.needs_scrubbing or gateway.outbox.failure:
        return True
    runner.needs_scrubbing = False
    done = False
    try:
        await gateway.outbox.settle()
        done = await gateway.services.scrubbing(scrub)
    except (OSError, SetupError, sqlite3.Error, DBAPIError) as error:
        log.warning("A destroyed key may still be in the store's files: %s", cause_of(error))
        return True
    finally:
        runner.needs_scrubbing |= not done
    return done
