"""What a bot means to go and say to somebody, once it is free to."""

from collections.abc import Callable
from dataclasses import dataclass

from overheard_bots.machines import Behaviour
from overheard_client import Agent

_MOST = 4
_TRIES = 2
_STALE_SECONDS = 240


@dataclass(slots=True, eq=False)
class _Errand:
    begin: Callable[[], Behaviour]
    is_urgent: bool
    expires: float
    tries: int = 0


class Errands:
    """One that is urgent comes before work. One that is interrupted gets another try."""

    def __init__(self, me: Agent, on_added: Callable[[], object]) -> None:
        self._me, self._on_added = me, on_added
        self._waiting: list[_Errand] = []
        self._begun: _Errand | None = None

    def __bool__(self) -> bool:
        return bool(self._waiting) and self._next() is not None

    def add(self, begin: Callable[[], Behaviour], is_urgent: bool = False) -> None:
        waiting = [*self._waiting, _Errand(begin, is_urgent, self._me.now + _STALE_SECONDS)]
        self._waiting = sorted(waiting, key=lambda errand: not errand.is_urgent)[:_MOST]
        self._on_added()

    def _next(self) -> _Errand | None:
        now = self._me.now
        self._waiting = [it for it in self._waiting if it.tries < _TRIES and it.expires > now]
        return next(iter(self._waiting), None)

    def has_urgent(self) -> bool:
        return bool(self) and self._waiting[0].is_urgent

    def begin(self) -> Behaviour | None:
        errand = self._begun = self._next()
        if errand is None:
            return None
        errand.tries += 1
        return errand.begin()

    def finish(self) -> None:
        self._waiting = [errand for errand in self._waiting if errand is not self._begun]
