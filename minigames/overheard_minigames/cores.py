"""How many cores work may be spread over."""

import os


def usable_cores() -> int:
    """Those that this process may run on, as `taskset`, Slurm or a container's cpuset allows."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
