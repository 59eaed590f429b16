"""The seats in a leader's conversation: when one is free, and when its guests have had their turn.

A leader cannot send one guest away, so it makes room by leaving. Nobody can even ask to join a full
conversation, so when it is in demand it keeps a seat free.
"""

import math
from collections import deque

from overheard_bots.behaviours.talk import seats
from overheard_bots.roles.leader_queue import SECOND, CallerQueue
from overheard_client import Agent, Person

# How long a guest is left in peace while others wait, and how long if only nuisances do.
_TURN_SECONDS, _LONG_TURN_SECONDS = 5, 15
# The same for a stranger ahead of a long queue, or where guests have brought in their friends.
_SHORT_TURN_SECONDS = 2.5
_LONG_QUEUE = 6
# After clearing the conversation, it keeps a seat free for this long.
_PRESSED_SECONDS = 30
_LONG_AGO = -math.inf


class Seating:
    """`callers` are those who are waiting: all of them nuisances, or none."""

    def __init__(self, me: Agent, queue: CallerQueue) -> None:
        self._me, self._queue = me, queue
        # Those whom the leader has just let in or invited, and then when each of them sat down.
        self.expected: deque[Person] = deque(maxlen=2)
        self.seated: dict[Person, float] = {}
        self._cleared = self.reopens = _LONG_AGO

    def guests(self) -> list[Person]:
        return self._me.conversation.others if self._me.conversation else []

    def update(self) -> None:
        me, guests = self._me, self.guests()
        for gone in [guest for guest in self.seated if guest not in guests]:
            since = self.seated.pop(gone)
            if me.invitations and since != _LONG_AGO:
                self._queue.count(gone, SECOND * min(me.now - since, _TURN_SECONDS))
        for guest in guests:
            if guest in self.expected:
                self.expected.remove(guest)
                self.seated[guest] = me.now

    def is_full(self) -> bool:
        return len(self.guests()) >= seats(self._me)

    def _is_gatecrashed(self) -> bool:
        return self.is_full() and len(self.seated) < seats(self._me)

    def has_seat(self, callers: list[Person]) -> bool:
        pressed = len(callers) > 1 or self._me.now - self._cleared < _PRESSED_SECONDS
        kept_free = 1 if pressed or self._queue.is_nuisance(callers[0]) else 0
        return len(self.guests()) < max(seats(self._me) - kept_free, 1)

    def _turn(self, guest: Person, callers: list[Person]) -> float:
        """How long a guest may keep others waiting."""
        queue = self._queue
        if queue.is_nuisance(guest):
            return 0
        only_nuisances = bool(callers) and queue.is_nuisance(callers[0])
        if len(callers) > _LONG_QUEUE and not (only_nuisances or queue.is_known(guest)):
            return _SHORT_TURN_SECONDS if queue.is_working(guest) else 0
        if self.is_full():
            return _SHORT_TURN_SECONDS if self._is_gatecrashed() else _TURN_SECONDS
        return _LONG_TURN_SECONDS if only_nuisances else _TURN_SECONDS

    def has_had_turn(self, guest: Person, callers: list[Person]) -> bool:
        return self._me.now - self.seated.get(guest, _LONG_AGO) >= self._turn(guest, callers)

    def turns_are_over(self, callers: list[Person]) -> bool:
        return all(self.has_had_turn(guest, callers) for guest in self.guests())

    def end_turn(self, guest: Person) -> None:
        if guest in self.seated:
            self.seated[guest] = _LONG_AGO

    def note_clearing(self) -> None:
        self._cleared = self._me.now
        # Guests who bring their friends may fill the next one too, so others must ask now.
        if self._is_gatecrashed():
            self.reopens = self._me.now + 1
