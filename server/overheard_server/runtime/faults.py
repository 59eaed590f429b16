"""Keeping a fault in a rule, an extension or a minigame to the action that met it."""

import asyncio
import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import orjson
from pydantic import TypeAdapter

from overheard_client.protocol.limits import ID_LENGTH
from overheard_client.protocol.refusals import Refused
from overheard_server.runtime.rate_limits import Rate, Throttle
from overheard_server.store import codec
from overheard_server.world.apply import StepEffects
from overheard_server.world.personal import Note, Text
from overheard_server.world.records import Agent
from overheard_server.world.state import World
from overheard_server.world.turn import Step, Turn
from overheard_server.world.views import journal_pages, parts
from overheard_server.world.views.drafts import Drafts

log = logging.getLogger("overheard.server")

# For code that never waits, in which a cancellation can only be somebody's own `raise`.
FAULTS = (Exception, SystemExit, asyncio.CancelledError)

_WRITINGS = TypeAdapter(list[Text | Note])
_AGENT = TypeAdapter(Agent)


def server_error() -> Refused:
    return Refused("server_error", "Something went wrong on the server.")


class FaultLog:
    """Logs each faulty line of code once a minute, so that repeating it cannot fill the disk."""

    def __init__(self) -> None:
        self._lines = Throttle(Rate(1 / 60, 1, ""))

    def note(self, what: str, error: BaseException) -> None:
        frames = traceback.walk_tb(error.__traceback__)
        path = tuple((frame.f_code, line) for frame, line in frames)
        with suppress(Refused):
            self._lines.take(
                (what, repr(type(error)), path[-8:]), asyncio.get_running_loop().time()
            )
            log.error("%s crashed.", what, exc_info=error)

    @contextmanager
    def contain(self, what: str) -> Iterator[None]:
        try:
            yield
        except FAULTS as error:
            self.note(what, error)


def make_storable(step: Step) -> None:
    """Replace what a step holds with what the store would give back, or raise.

    So the world takes exactly the step that a replay will, and no commit is refused.
    """
    step.changes = codec.decode_changes(codec.encode_changes(step.changes))
    step.writings = _WRITINGS.validate_json(orjson.dumps(step.writings))
    for writing in step.writings:
        keys = [writing.id] if isinstance(writing, Text) else [writing.agent, writing.key]
        if max(map(len, keys)) > ID_LENGTH:
            raise ValueError(f"the key of a text or a note has at most {ID_LENGTH} characters")


def check_outcome(world: World, step: Step, effects: StepEffects, drafts: Drafts) -> None:
    """Raise now whatever this step would make a later view or snapshot raise."""
    ids = [id for draft in (*drafts.rooms.values(), *drafts.own.values()) for id in draft.ids]
    for gain in effects.gains:
        for agent in gain.agents[:1]:
            ids += journal_pages.shown_ids(
                world, journal_pages.referred_to(world, agent, [gain.copy])
            )
    for agent in {*effects.agents, *([step.me.id] if isinstance(step, Turn) else [])}:
        ids += parts.affairs_ids(parts.own_affairs(world, world.agents[agent]))
        _AGENT.validate_json(orjson.dumps(world.agents[agent]))
    orjson.dumps([parts.names(world, set(ids)), world.minted])
    orjson.dumps([draft.fields for draft in drafts.rooms.values()])
