"""Limits that keep one agent from swelling a view, the log, memory or a request's cost."""

from collections.abc import Iterable

import orjson

from overheard_client.protocol.patterns import Pattern, stated
from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world.personal import Note
from overheard_server.world.records import Versions
from overheard_server.world.turn import Turn

QUESTIONS_PER_ASKER = 8
# The log keeps a goal for good, so anybody but a leader must wait after one longer than a question.
GOAL_BYTES_PER_SECOND = 200
QUESTS_PER_PAIR = 3
# A leader has no such limit, or idle members could use it up.
QUESTS_PER_GIVER = 200
QUESTS_PER_RECEIVER = 20
# Each fact that a receiver gains is matched against these, so it has few but from leaders.
STAGED_QUESTS_PER_RECEIVER = 3
# What more people see at once is matched against such a quest only when its receiver next acts.
STAGE_WITNESSES = 30
OFFERS_PER_RECEIVER = 20
# What one request may spend on matching, in comparisons of two values.
COMPARISONS = 400_000
_PER_PATTERN = 50
# Roughly, in bytes of memory: an ordinary action, a fact, a copy, and a byte of a goal's JSON.
ACTION_BYTES = 500
_FACT_BYTES, _COPY_BYTES, _GOAL_SWELL = 250, 40, 5
# An account beside its words, which its hearer may keep twice: as told, and as what it goes by.
_ACCOUNT_BYTES = 300
_ASSAULT_SWELL = 4
# An action that leaves no more than this many ordinary ones do still counts as one.
_LEEWAY = 1


def need_small(part: object, most: int, what: str) -> int:
    """Return its size."""
    if (size := len(orjson.dumps(part))) > most:
        raise Refused("too_large", f"That {what} is too long. The most is {most:,} bytes of JSON.")
    return size


def affordable(patterns: Iterable[Pattern]) -> int:
    """How many facts one request may try all these patterns on."""
    cost = sum(_PER_PATTERN + sum(1 for _ in stated(pattern)) for pattern in patterns)
    return max(COMPARISONS // max(cost, 1), 1)


def _kept_bytes(versions: Versions) -> int:
    return _ACCOUNT_BYTES * len(versions) + 2 * len(orjson.dumps(versions))


def _quoted_bytes(made: c.FactMade) -> int:
    """A question, or what was said, is a fact's last term."""
    if not isinstance(made.values[-1], dict):
        return 0
    size = len(orjson.dumps(made.values))
    return _ASSAULT_SWELL * size if made.predicate == "Assault" else size


def extra_actions(turn: Turn) -> int:
    """How many more ordinary actions would leave as much in memory.

    It counts only what the actor sees, so that being slowed down gives nothing away.
    """
    me, size = turn.me, 0
    for change in turn.changes:
        if isinstance(change, c.Learned):
            size += _COPY_BYTES
        # An attacker does not see whether its reason was heard, so that is counted with the fact.
        elif isinstance(change, c.Claimed) and turn.cause != "assault":
            size += _kept_bytes(change.versions) * len(change.listeners)
        elif isinstance(change, c.Believed) and change.doubt:
            size += len(orjson.dumps(change.doubt))
        elif isinstance(change, c.Invented):
            size += _FACT_BYTES + len(orjson.dumps(change.values))
        elif isinstance(change, c.FactMade):
            if any(me.id in agents for _, agents in change.witnesses):
                size += _FACT_BYTES
                size += _quoted_bytes(change)
        elif isinstance(change, c.QuestOffered):
            size += _GOAL_SWELL * len(orjson.dumps(change.offer.stages or change.offer.goal))
    for writing in turn.writings:
        # A note's size is bounded by its writer's actions already, and speech is not kept.
        if not isinstance(writing, Note) and writing.use == "quest":
            size += len(writing.text.encode())
    return 0 if me.leader else max(size // ACTION_BYTES - _LEEWAY, 0)
