"""Counting the branches that were taken, for a town's report and a study's."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from overheard_server.history.stage_records import StageRecord


def branch_counts(stages: Iterable[StageRecord]) -> list[dict[str, Any]]:
    """For each kind of choice, the commonest first. `offered` counts only those that were made."""
    kinds: defaultdict[str, list[StageRecord]] = defaultdict(list)
    for stage in (it for it in stages if it.branches):
        kinds[stage.kind].append(stage)
    ranked = sorted(kinds.items(), key=lambda kind: (-len(kind[1]), kind[0]))
    return [{"kind": kind, "opened": len(own), "branches": _branches(own)} for kind, own in ranked]


def _branches(choices: list[StageRecord]) -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = {}
    for choice in choices:
        for at, branch in enumerate(choice.branches):
            own = counts.setdefault(branch["name"], {"offered": 0, "taken": 0})
            own["offered"] += choice.taken is not None
            own["taken"] += choice.taken == at
    return counts
