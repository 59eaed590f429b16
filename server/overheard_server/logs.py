"""The server's logger."""

import logging

log = logging.getLogger("overheard.server")


def log_event(event: str, **fields: object) -> None:
    """For machines, with no name and no address. It is below the level of printed text logs."""
    log.info(event.replace("_", " "), extra={"event": event, "fields": fields})
