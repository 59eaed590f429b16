"""The server's log of faults, and what a client is told of one."""

import asyncio
import math
import traceback
from collections.abc import Hashable

from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world.faults import Faults

# For code that never waits, in which a cancellation can only be somebody's own `raise`.
FAULTS = (Exception, SystemExit, asyncio.CancelledError)
_QUIET_SECONDS = 60


def server_error() -> Refused:
    return Refused("server_error", Message("refusal-server-error"))


class FaultLog(Faults):
    """Logs each faulty line of code once a minute, so that repeating it cannot fill the disk."""

    kinds = FAULTS

    def __init__(self) -> None:
        self._quiet_until: dict[Hashable, float] = {}

    def note(self, what: str, error: BaseException) -> None:
        frames = traceback.walk_tb(error.__traceback__)
        path = tuple((frame.f_code, line) for frame, line in frames)
        fault, now = (what, repr(type(error)), path[-8:]), asyncio.get_running_loop().time()
        if now >= self._quiet_until.get(fault, -math.inf):
            self._quiet_until = {key: end for key, end in self._quiet_until.items() if end > now}
            self._quiet_until[fault] = now + _QUIET_SECONDS
            super().note(what, error)
