"""What the server logs for machines: an event and its fields, with no name and no address."""

import logging

log = logging.getLogger("overheard.server")


def log_event(event: str, **fields: object) -> None:
    """Below the level at which text logs are printed."""
    log.info(event.replace("_", " "), extra={"event": event, "fields": fields})
