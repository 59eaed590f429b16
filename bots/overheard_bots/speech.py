"""A bot's words: lines from its voice, and facts as it would retell them."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from random import Random
from string import Formatter

from overheard_bots.knowledge.game_results import is_result
from overheard_client import Fact, Item, Person, Room
from overheard_client.text.sentences import clause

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

    def line(self, key: str, **slots: object) -> str:
        """One version of the line, never the same twice running, with objects as mentions."""
        versions = self._lines[key]
        fresh = [version for version in versions if version != self._last.get(key)]
        chosen = self._last[key] = self._rng.choice(fresh or versions)
        said = chosen.format(**{name: getattr(v, "mention", v) for name, v in slots.items()})
        return said[:1].upper() + said[1:]


def retell(fact: Fact, speaker: Person, listener: Person | None = None) -> str:
    """The fact as a clause, with "I", "you" and mentions in place of names."""
    instead = {}
    for term in fact.copy["terms"]:
        value = fact[term]
        if value == speaker:
            instead[term] = "I" if term == "agent" else "me"
        elif value is not None and value == listener:
            instead[term] = "you"
        elif isinstance(value, Person | Room) or (isinstance(value, Item) and value.sort != "gold"):
            instead[term] = value.mention
    if is_result(fact):
        return _result(fact, instead)
    words = clause(fact, instead).replace("[", "").replace("]", "")
    return words.replace(" lay in ", " was lying in ").replace("in some place", "in town")


def _result(fact: Fact, names: Mapping[str, str]) -> str:
    who, rival = names.get("agent", "someone"), names.get("target", "someone")
    if fact["percent"] is None and fact["level"]:
        outcome = "gave up on" if fact["outcome"] == "gave up" else fact["outcome"]
        return f"{who} {outcome} {fact['level']} at {fact['station']}"
    if verb := {"won": "beat", "lost": "lost to", "drew": "drew with"}.get(fact["outcome"]):
        return f"{who} {verb} {rival} at {fact['station']}"
    level = f"{fact['level']} " if fact["level"] else ""
    words = f"{who} {fact['outcome']} at {level}{fact['station']}"
    return f"{words} ({fact['percent']}% of par)" if "percent" in fact.copy["terms"] else words


def ago(seconds: float) -> str:
    if seconds < 30:
        return "moments ago"
    return "a minute ago" if seconds < 90 else f"{round(seconds / 60)} minutes ago"
