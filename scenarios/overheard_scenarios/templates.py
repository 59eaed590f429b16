"""Scenarios as text, for commands that print or write one."""

import math
from importlib.resources import files
from pathlib import Path

from overheard_client.protocol.strings import name_key
from overheard_scenarios.loading import FILE_NAME, shipped_scenarios
from overheard_scenarios.model import MOST_ROOMS
from overheard_scenarios.problems import file_error

_RING_ITEMS = ("pebble", "acorn", "button", "feather", "marble")
_RING_RULES = """
[rules]
starting_gold = 1000
actions_per_second = 0
joins_per_minute = 0
floor_piles = 0
"""


def starter() -> str:
    """A small commented scenario to begin from."""
    return (files("overheard_scenarios") / "starter.toml").read_text(encoding="utf-8")


def shipped_files(name: str) -> dict[Path, Path]:
    """A shipped scenario's files, by the path that each has in a folder of the author's own."""
    shipped = shipped_scenarios()
    if not (path := shipped.get(name_key(name))):
        raise file_error(name, f"the shipped scenarios are: {', '.join(shipped)}")
    if path.name == FILE_NAME:
        inside = (file for file in sorted(path.parent.rglob("*")) if file.is_file())
        return {file.relative_to(path.parent): file for file in inside}
    # Its translations are named after it, as bentham.es.ftl is.
    beside = sorted(path.parent.glob(f"{path.stem}.*"))
    return {Path(Path(FILE_NAME).stem + "".join(file.suffixes)): file for file in beside}


def thesis_study() -> str:
    """A commented study that compares the quest generators."""
    return (files("overheard_scenarios") / "studies" / "thesis.toml").read_text(encoding="utf-8")


def ring(rooms: int) -> str:
    """A scenario for load tests. Raises ScenarioError for a number of rooms that none can have."""
    if not 1 <= rooms <= MOST_ROOMS:
        raise file_error("ring", f"a ring has from 1 to {MOST_ROOMS:,} rooms, not {rooms:,}")
    keys = [f"room{n + 1}" for n in range(rooms)]
    start = "".join(f'    "{key}",\n' for key in keys)
    parts = [f'name = "Ring of {rooms}"\nstart = [\n{start}]\n', _RING_RULES]
    parts += [f'\n[items.{item}]\nname = "{item}"\n' for item in _RING_ITEMS]
    items = ", ".join(f'"{item}"' for item in _RING_ITEMS)
    # Neighbours stay about one unit apart, whatever the size.
    radius = max(1, rooms / math.tau)
    for n, key in enumerate(keys):
        angle = math.tau * n / rooms
        onward = f'"{keys[(n + 1) % rooms]}"' if rooms > 1 else ""
        parts.append(
            f'\n[rooms.{key}]\nname = "Room {n + 1}"\narticle = ""\n'
            f"position = [{radius * math.sin(angle):z.2f}, {-radius * math.cos(angle):z.2f}]\n"
            f"exits = [{onward}]\nitems = [{items}]\n"
        )
    return "".join(parts)
