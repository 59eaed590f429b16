"""A small study, and its study runner in virtual time on a real store."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

from overheard_client import connect
from overheard_client.protocol.credentials import cast_password
from overheard_client.transports import LocalTransport
from overheard_lab.simulation.virtual_time import VirtualTimeLoop
from overheard_scenarios.studies.model import Plan, Study
from overheard_server.gateway.in_process import InProcessConnection
from overheard_server.runtime.services import Services, inline
from overheard_server.store.folder import Store
from overheard_server.studies import arrivals, views
from overheard_server.studies.startup import open_study
from tests.world.scenario import small_town

STUDY = {
    "name": "Errands",
    "consent": "May we?",
    "conditions": {"humdrum": {}, "fancy": {}, "control": {}},
    "entry": "any",
    "group_size": 2,
    "wait_minutes": 1,
    "play_minutes": 5,
    "drop_out_minutes": 1,
    "completion_url": "https://example.org/done?cc={code}",
    "rating": [{"id": "sense", "text": "It made sense."}],
    "survey": [
        {
            "name": "You",
            "questions": [
                {"id": "games", "text": "Do you play?", "type": "choice", "choices": ["Yes", "No"]},
                {
                    "id": "hours",
                    "text": "How long?",
                    "type": "number",
                    "least": 0,
                    "when": {"question": "games", "answers": ["Yes"]},
                },
                {"id": "awake", "text": "Pick the second.", "expect": 2, "required": False},
            ],
        },
        {"name": "More", "questions": [{"id": "more", "text": "Anything else?", "type": "text"}]},
    ],
}


def plan(**changes):
    study = Study.model_validate(STUDY | changes)
    return Plan(study=study, towns=dict.fromkeys(study.conditions, small_town()))


def from_prolific(pid):
    return arrivals.from_prolific(pid, "", f"session-of-{pid.strip()}")


class Stagehands:
    """Notes what the study runner asks of the casts. The tests play the parts that they need."""

    def __init__(self):
        self.cast = {}

    def launch(self, world, town):
        self.cast.setdefault(world, []).extend(member.name for member in town.cast)

    def dismiss(self, world):
        del self.cast[world]


class Lab:
    def __init__(self, folder):
        self.folder, self.loop = folder, VirtualTimeLoop()

    async def open(self, plan=None):
        self._exits, self.casts = AsyncExitStack(), Stagehands()
        services = Services(disk=inline, hashing=inline, scrubbing=inline, wall=self.loop.time)
        opening = open_study(Store(self.folder, durable=False), plan, self.casts, services)
        self.runner = await self._exits.enter_async_context(opening)
        line = partial(InProcessConnection, self.runner.gateway)
        self.client = await self._exits.enter_async_context(connect(LocalTransport(line)))
        return self.runner

    async def close(self):
        await self._exits.aclose()

    def consent(self, pid, agreed=True):
        return self.runner.consent(from_prolific(pid), agreed)

    def arrive(self, pid):
        who = self.consent(pid)
        self.runner.ready(who)
        return who

    def view(self, who):
        return views.for_participant(self.runner, who)

    async def join(self, who):
        return await self.client.join(token=self.view(who)["play"]["token"], world=who.world)

    async def cast(self, name, world):
        password = cast_password(self.runner.gateway.operator_key, name)
        return await self.client.join(name, password, world=world)

    async def wait(self, seconds, *present):
        for _ in range(seconds):
            for who in present:
                self.runner.heard_from(who)
            await asyncio.sleep(1)
