"""Limits that keep one agent from swelling another's view, the log or a request's cost."""

from collections.abc import Iterable

import orjson

from overheard_client.protocol.patterns import Goal, Pattern, stated
from overheard_client.protocol.refusals import Refused

# A conversation is logged and sent whole with each change, open questions and all.
QUESTION_BYTES = 1_000
QUESTIONS_PER_ASKER = 8
GOAL_BYTES = 20_000
# A goal is kept for good, so anybody but a leader must wait after one longer than a question.
GOAL_BYTES_PER_SECOND = 200
QUESTS_PER_PAIR = 3
QUESTS_PER_GIVER = 200
QUESTS_PER_RECEIVER = 20
OFFERS_PER_RECEIVER = 20
# What one request may spend on matching, in comparisons of two values.
COMPARISONS = 400_000
_PER_PATTERN = 50


def need_small(part: Pattern | Goal, most: int, what: str) -> int:
    """Return its size."""
    if (size := len(orjson.dumps(part))) > most:
        raise Refused("too_large", f"That {what} is too long. The most is {most:,} bytes of JSON.")
    return size


def affordable(patterns: Iterable[Pattern]) -> int:
    """How many facts one request may try all these patterns on."""
    cost = sum(_PER_PATTERN + sum(1 for _ in stated(pattern)) for pattern in patterns)
    return max(COMPARISONS // max(cost, 1), 1)
