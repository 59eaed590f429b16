"""Process-wide limits on sockets and garbage collection, which no library should set."""

import gc
import sys
from contextlib import suppress

_SOCKETS = 65_536


def allow_many_sockets() -> None:
    """Most systems start a process with a limit of 1,024, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _SOCKETS if hard == resource.RLIM_INFINITY else min(hard, _SOCKETS)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def for_heavy_traffic() -> None:
    """Collect garbage rarely: each commit makes thousands of objects that die with it.

    A load driver needs this too, or it would report its own pauses as the server's.
    """
    allow_many_sockets()
    gc.set_threshold(50_000, 5, 10)
