"""Handing a scenario's cast their parts, and readying a process for them."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from overheard_bots.cast import Part, introduce_staff
from overheard_client.protocol.credentials import cast_password
from overheard_scenarios import Scenario


def cast_parts(scenario: Scenario, operator_key: str) -> list[Part]:
    parts = [
        Part(m.name, cast_password(operator_key, m.name), m.role, scenario.settings_of(m))
        for m in scenario.cast
    ]
    return introduce_staff(parts)


@contextmanager
def rare_garbage_collection() -> Iterator[None]:
    """A world is millions of small objects that live to the end, and sweeping them is wasted."""
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000, 20, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
