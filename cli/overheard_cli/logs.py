"""Logs on standard error: warnings as text, or those and the server's events as JSON Lines."""

import json
import logging
import os
from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated

import typer

_VARIABLE = "OVERHEARD_LOG_FORMAT"


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "event": getattr(record, "event", "message"),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def start_logging(format: str | None = None) -> str | None:
    """The environment carries the choice to the processes that this one starts."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    if (format or os.environ.get(_VARIABLE, "")).strip().lower() == Format.JSON:
        os.environ[_VARIABLE] = Format.JSON
        logging.root.handlers[0].setFormatter(JsonLines())
        logging.getLogger("overheard").setLevel(logging.INFO)
    return format


LogFormat = Annotated[
    Format,
    typer.Option(
        envvar=_VARIABLE,
        case_sensitive=False,
        callback=start_logging,
        help="json gives an object a line, with the server's events as well as its warnings.",
    ),
]
