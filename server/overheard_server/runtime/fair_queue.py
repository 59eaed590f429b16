"""Whose turn is next: whoever has used the least time.

Time spent idle earns a little credit, so a person who acts now and then goes ahead of any number of
connections that never rest.
"""

import math
from heapq import heapify, heappop, heappush
from itertools import count, cycle
from typing import Generic, TypeVar

# What an idle second earns, and the most that can be saved up.
_CREDIT_A_SECOND = 0.05
_MOST_CREDIT = 0.02
# From an answer to the next request. A flood that waits for its answers takes less.
_PAUSE_SECONDS = 0.05
# Costs that differ by less than this count as the same.
CHEAP_SECONDS = 0.0003
# Most turns go by rank. The latest to wake gets some, so that a sudden burst from many quiet
# connections holds up nobody who comes after it. The longest wait gets one, so that it ends.
_TURNS = ("rank", "rank", "rank", "latest", "rank", "rank", "longest", "latest")


class Share:
    """`used` is in seconds of work, and has a meaning only beside others' in the same queue."""

    def __init__(self, used: float, now: float) -> None:
        # `since` is when it began to wait, or to be idle.
        self.used, self.since, self.answered = used, now, -math.inf

    def next_cost(self) -> float:
        return 0


S = TypeVar("S", bound=Share)


class FairQueue(Generic[S]):
    def __init__(self) -> None:
        # The most that any had used when its turn came. Credit counts from here.
        self.level = 0.0
        # Each with its ticket, the longest wait first.
        self.waiting: dict[S, int] = {}
        # Ranks, tickets that may be spent, and the next cost that each rank allowed for.
        self._heap: list[tuple[float, int, float, S]] = []
        # Those who woke from a pause with credit to spare, the latest last.
        self._woken: dict[S, None] = {}
        self._tickets, self._turns = count(), cycle(_TURNS)

    def wake(self, share: S, now: float) -> None:
        """It was idle, and has work again."""
        earned = (now - share.since) * _CREDIT_A_SECOND
        share.used, share.since = max(share.used - earned, self.level - _MOST_CREDIT), now
        if now - share.answered > _PAUSE_SECONDS and share.used <= self.level - _MOST_CREDIT / 2:
            self._woken[share] = None
        self.push(share)

    def charge(self, share: S, cost: float, now: float) -> None:
        """Waiting uses credit up too: however thinly a flood is spread, it is never idle."""
        if share.used < self.level:
            share.used = min(share.used + (now - share.since) * _CREDIT_A_SECOND, self.level)
        share.used += cost
        share.since = now

    def push(self, share: S) -> None:
        """All who have half their credit left are equal, but for what they are expected to cost."""
        cost, ticket = share.next_cost(), next(self._tickets)
        rank = max(share.used, self.level - _MOST_CREDIT / 2) + cost
        self.waiting[share] = ticket
        heappush(self._heap, (rank, ticket, cost, share))
        if len(self._heap) > 2 * len(self.waiting) + 16:
            self._heap = [entry for entry in self._heap if self.waiting.get(entry[3]) == entry[1]]
            heapify(self._heap)

    def pop(self) -> S:
        turn = next(self._turns) if len(self.waiting) > 1 else "rank"
        if turn == "longest":
            share = next(iter(self.waiting))
        elif turn == "latest" and self._woken:
            share = next(reversed(self._woken))
        else:
            share = self._best()
            self.level = max(self.level, share.used)
        del self.waiting[share]
        self._woken.pop(share, None)
        return share

    def _best(self) -> S:
        while True:
            _, ticket, cost, share = heappop(self._heap)
            if self.waiting.get(share) != ticket:
                continue
            if share.next_cost() < cost + CHEAP_SECONDS:
                return share
            # Others like it have turned out to cost more.
            self.push(share)
