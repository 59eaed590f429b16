"""Collecting the exceptions that bots log and carry on from."""

import logging
from typing import Self


class Crashes(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self.errors.append(record.exc_info[1])

    def __enter__(self) -> Self:
        logging.getLogger("overheard").addHandler(self)
        return self

    def __exit__(self, *_: object) -> None:
        logging.getLogger("overheard").removeHandler(self)
