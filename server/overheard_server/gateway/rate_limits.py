"""Rate limits."""

from collections.abc import Hashable
from dataclasses import dataclass

from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message


@dataclass(frozen=True, slots=True)
class Rate:
    """`burst` at once, and then `per_second`. A rate of 0 is no limit."""

    per_second: float
    burst: int
    complaint: str | Message


READS = Rate(20, 100, Message("refusal-many-reads"))
MOVES = Rate(20, 40, Message("refusal-many-moves"))
REPORTS = Rate(1 / 60, 5, Message("refusal-many-reports"))
GUESSES = Rate(1 / 30, 10, Message("refusal-many-guesses"))
# Guesses at one name from all addresses together.
ALL_GUESSES = Rate(1 / 3, 100, Message("refusal-many-guesses-in-all"))


class Throttle:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[Hashable, float] = {}
        self._sweep_at = 1_000

    def take(self, key: Hashable, now: float) -> None:
        rate = self._rate
        if not rate.per_second:
            return
        full_at = max(self._full_at.get(key, now), now) + 1 / rate.per_second
        wait = full_at - now - rate.burst / rate.per_second
        if wait > 1e-6:
            raise Refused("too_fast", rate.complaint, wait + 0.001)
        self._full_at[key] = full_at
        if len(self._full_at) > self._sweep_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._sweep_at = max(1_000, 2 * len(self._full_at))

    def charge(self, key: Hashable, tokens: int) -> None:
        """More for what was just taken, even into debt. A negative number gives some back."""
        if key in self._full_at:
            self._full_at[key] += tokens / self._rate.per_second
