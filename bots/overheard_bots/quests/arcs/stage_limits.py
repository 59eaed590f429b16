"""Whether stages are within the server's limits, which only a town's own names can tell."""

from collections.abc import Sequence
from functools import cache

import orjson
from pydantic import TypeAdapter, ValidationError

from overheard_client.protocol import limits
from overheard_client.protocol.stages import Stage

# Bytes of JSON in the patterns of one stage, and in all the stages. A leader's are limited only by
# the message, in which the rest of the offer needs room too.
_LEADERS_BYTES = limits.STAGE_BYTES, limits.MESSAGE_BYTES - 10_000
_OTHERS_BYTES = limits.QUESTION_BYTES, limits.GOAL_BYTES
_adapter = cache(lambda: TypeAdapter(list[Stage]))


def are_within_limits(stages: Sequence[Stage], is_leader: bool) -> bool:
    """A group can be large, a fact's clause long, and a score negative."""
    try:
        _adapter().validate_python(stages)
    except ValidationError:
        return False
    each, whole = _LEADERS_BYTES if is_leader else _OTHERS_BYTES
    return all(_size(it) <= each for it in stages) and len(orjson.dumps(stages)) <= whole


def _size(stage: Stage) -> int:
    goals = [branch["goal"].get("patterns", []) for branch in stage["branches"]]
    twists = [[it["when"]] if "when" in it else [] for it in stage.get("twists", ())]
    return len(orjson.dumps([*goals, *twists]))
