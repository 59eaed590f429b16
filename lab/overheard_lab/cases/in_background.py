"""Making cases in another process, so that a server goes on answering."""

import asyncio
import logging
import pickle
from concurrent.futures import BrokenExecutor
from functools import partial

from overheard_client import Refused
from overheard_client.protocol.cases import Case, Difficulty
from overheard_client.words import Message
from overheard_lab.cases.generate import NoFairCase, generate
from overheard_lab.workers.jobs import unpickle_result
from overheard_lab.workers.worker_process import WorkerProcess
from overheard_scenarios import Scenario

log = logging.getLogger("overheard.cases")


class BackgroundGenerator:
    def __init__(self, house: Scenario) -> None:
        self._house, self._process = house, WorkerProcess(bool)
        self._one_at_a_time = asyncio.Lock()
        # So that it has imported everything by the time that a case is wanted.
        self._process.submit(pickle.dumps((bool, generate)))

    async def generate(self, seed: int, difficulty: Difficulty) -> Case:
        job = pickle.dumps((partial(generate, self._house, seed), difficulty))
        async with self._one_at_a_time:
            try:
                case: Case = unpickle_result(await self._run(job))
            except NoFairCase as error:
                log.warning("%s", error)
                raise Refused("no_fair_case", Message("case-none-fair")) from None
        return case

    async def _run(self, job: bytes) -> bytes:
        """A process that has died is replaced, once."""
        try:
            return await asyncio.wrap_future(self._process.submit(job))
        except BrokenExecutor:
            self._process.kill()
            self._process = WorkerProcess(bool)
            return await asyncio.wrap_future(self._process.submit(job))

    def close(self) -> None:
        self._process.kill()
