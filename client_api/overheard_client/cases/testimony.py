"""Comparing statements, with no thought of who may be lying."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from overheard_client.protocol.cases import Brief, Clue, Statement


def statements_in(clues: Iterable[Clue]) -> list[Statement]:
    return [clue for clue in clues if clue["kind"] == "statement"]


def party(said: Statement) -> set[str]:
    return {said["speaker"], *said["company"]}


def contradict(one: Statement, other: Statement) -> bool:
    """Whether they cannot both be true."""
    if one["time"] != other["time"]:
        return False
    if one["room"] == other["room"]:
        return party(one) != party(other)
    return not party(one).isdisjoint(party(other))


def contradictions(clues: Iterable[Clue]) -> list[tuple[Statement, Statement]]:
    return [pair for pair in combinations(statements_in(clues), 2) if contradict(*pair)]


def blamed_by_majority(brief: Brief, clues: Sequence[Clue]) -> list[str]:
    """Those who look worst if each account is a vote, and a rumour is as good as an eyewitness.

    A point comes of each voice that outvotes a suspect, or gossips of them near the item.
    """
    blame = Counter(dict.fromkeys(brief["suspects"], 0))
    for said in statements_in(clues):
        if (rumour := said.get("rumour")) and rumour["room"] == brief["taken_from"]:
            blame[rumour["suspect"]] += 1
    pairs = contradictions(clues)
    against = Counter(said["id"] for pair in pairs for said in pair)
    for pair in pairs:
        for said, other in (pair, pair[::-1]):
            blame[said["speaker"]] += against[said["id"]] >= against[other["id"]]
    worst = max(blame.values())
    return [suspect for suspect, points in blame.items() if points == worst]
