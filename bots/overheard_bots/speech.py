"""A bot's voice: the lines of voices.toml, and its own versions of them."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from random import Random
from string import Formatter

Lines = Mapping[str, Sequence[str]]


@cache
def voices() -> dict[str, Lines]:
    return tomllib.loads(files("overheard_bots").joinpath("voices.toml").read_text("utf-8"))


def _slots(lines: Sequence[str]) -> set[str]:
    return {slot for line in lines for _, slot, _, _ in Formatter().parse(line) if slot is not None}


def check_lines(lines: Lines, plain: Lines) -> None:
    for key, versions in lines.items():
        if key not in plain or not versions:
            raise ValueError(
                f"{key!r} must be a line of the plain voice, with at least one version"
            )
        if strange := _slots(versions) - _slots(plain[key]):
            raise ValueError(f"the line {key!r} has no slot {{{strange.pop()}}}")


class Voice:
    def __init__(self, name: str, own: Lines, rng: Random, added: Lines | None = None) -> None:
        """`added` are lines that voices.toml lacks. The bot's `own` replace any."""
        self._lines = {**voices()["plain"], **voices()[name], **(added or {}), **own}
        self._last: dict[str, str] = {}
        self._rng = rng

    def versions(self, key: str) -> Sequence[str]:
        return self._lines[key]

    def line(self, key: str, **slots: object) -> str:
        """One version of the line, never the same twice running, with objects as mentions."""
        versions = self._lines[key]
        fresh = [version for version in versions if version != self._last.get(key)]
        chosen = self._last[key] = self._rng.choice(fresh or versions)
        said = chosen.format(**{name: getattr(v, "mention", v) for name, v in slots.items()})
        return said[:1].upper() + said[1:]
