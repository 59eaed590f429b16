"""Keeping a fault in a rule, an extension or a minigame to the work that met it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger("overheard.server")


class Faults:
    kinds: tuple[type[BaseException], ...] = (Exception, SystemExit)

    def note(self, what: str, error: BaseException) -> None:
        log.error("%s crashed.", what, exc_info=error)

    @contextmanager
    def contain(self, what: str) -> Iterator[None]:
        try:
            yield
        except self.kinds as error:
            self.note(what, error)
