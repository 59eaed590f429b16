"""Making walkers act, flat out or at a pace, and counting what comes of it."""

import asyncio
import math
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from time import monotonic, process_time
from typing import Any, Protocol

from overheard_lab.load.connection import BareConnection
from overheard_lab.tasks import cancel_all

# How long after its end a run waits for the actions that were due in it.
GRACE_SECONDS = 10.0
MOST_SECONDS = 86_400
PERCENTILES = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "p99.9": 0.999, "max": 1.0}


class Actor(Protocol):
    connection: BareConnection

    def choose(self) -> dict[str, Any]: ...
    async def act(self, action: dict[str, Any]) -> Any: ...


@dataclass
class Tally:
    """`waits` has every action, refused or not. One left `unanswered` waited until the end."""

    seconds: float = 0.0
    accepted: Counter[str] = field(default_factory=Counter)
    refused: Counter[str] = field(default_factory=Counter)
    unanswered: int = 0
    waits: "array[float]" = field(default_factory=lambda: array("f"))
    received: int = 0
    updates: int = 0
    driver_seconds: float = 0.0
    failure: str | None = None

    def summary(self) -> dict[str, Any]:
        actions, waits = self.accepted.total(), sorted(self.waits)
        return {
            "seconds": round(self.seconds, 3),
            "actions": actions,
            "actions_per_second": round(actions / self.seconds, 1),
            "accepted": dict(self.accepted.most_common()),
            "refusals": dict(self.refused.most_common()),
            "unanswered": self.unanswered,
            "latency_ms": {
                name: round(1000 * waits[math.ceil(share * len(waits)) - 1], 2) if waits else None
                for name, share in PERCENTILES.items()
            },
            "bytes_per_action": round(self.received / actions) if actions else None,
            "updates_per_action": round(self.updates / actions, 1) if actions else None,
            "driver_cores": round(self.driver_seconds / self.seconds, 2),
            "failure": self.failure,
        }


class _Run:
    def __init__(self, seconds: float, actions: float, rate: float | None) -> None:
        self.tally, self._left = Tally(), actions
        self.began = monotonic()
        self._end, self._gap = self.began + seconds, 1 / rate if rate else 0.0

    async def play(self, actor: Actor, phase: float) -> None:
        """A late action is timed from when it was due, or a stall would hide its own cost."""
        tally, due = self.tally, self.began + phase * self._gap
        try:
            while due < self._end and self._left > 0:
                if self._gap and (early := due - monotonic()) > 0:
                    await asyncio.sleep(early)
                action = actor.choose()
                reply = await actor.act(action)
                now = monotonic()
                tally.waits.append(now - due)
                if reply["ok"]:
                    tally.accepted[action["type"]] += 1
                    self._left -= 1
                else:
                    tally.refused[reply["code"]] += 1
                due = due + self._gap if self._gap else now
        except ConnectionError as error:
            tally.failure = str(error)
            self._give_up(due)
        except asyncio.CancelledError:
            self._give_up(due)
            raise

    def _give_up(self, due: float) -> None:
        now = monotonic()
        while due < min(now, self._end):
            self.tally.unanswered += 1
            self.tally.waits.append(now - due)
            due += self._gap or math.inf


async def drive(
    actors: Sequence[Actor],
    seconds: float,
    *,
    actions: int | None = None,
    rate: float | None = None,
    seed: int = 0,
) -> Tally:
    """Each has one action under way at a time: `rate` a second, or else as fast as it is answered.

    The run ends after `seconds`, or sooner once `actions` have been accepted.
    """
    connections = {actor.connection for actor in actors}
    for connection in connections:
        connection.received = connection.updates = 0
    run, chance, cpu = _Run(seconds, actions or math.inf, rate), Random(seed), process_time()
    playing = [asyncio.create_task(run.play(actor, chance.random())) for actor in actors]
    try:
        await asyncio.wait(playing, timeout=min(seconds, MOST_SECONDS) + GRACE_SECONDS)
    finally:
        errors = await cancel_all(playing)
    if errors:
        raise errors[0]
    tally = run.tally
    tally.seconds, tally.driver_seconds = monotonic() - run.began, process_time() - cpu
    if rate and not actions and not tally.failure:
        # Its last action may have been due well before its end.
        tally.seconds = max(tally.seconds, seconds)
    tally.received = sum(connection.received for connection in connections)
    tally.updates = sum(connection.updates for connection in connections)
    return tally
