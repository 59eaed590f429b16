"""The report's part on quests with stages: their kinds, choices and shapes, and some to read."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

from overheard_lab.choices import branch_counts
from overheard_server.history.provenance import Provenance
from overheard_server.history.quest_origin import Chain, chain
from overheard_server.history.stage_records import StageRecord

MOST_SHAPES = 8
FIRST_STORIES = 3


def section(provenance: Provenance) -> dict[str, Any] | None:
    """None unless a quest with stages was accepted."""
    quests, links = provenance.world.quests, provenance.links
    lived = {id: provenance.courses.stages(quest) for id, quest in quests.items() if quest.path}
    if not lived:
        return None
    every = [stage for stages in lived.values() for stage in stages]
    ended = (stages for id, stages in lived.items() if quests[id].end_reason)
    shapes = Counter(tuple(stage.kind for stage in stages) for stages in ended)
    return {
        "quests": len(lived),
        "long": sum(len(stages) >= 3 for stages in lived.values()),
        "with_choice": sum(any(it.branches for it in stages) for stages in lived.values()),
        "sequels": len(lived.keys() & links.sequels.keys()),
        "crossing": len(lived.keys() & links.crossings.keys()),
        "kinds": _kinds(every),
        "choices": branch_counts(every),
        "shapes": shapes,
        "commonest": shapes.most_common(MOST_SHAPES),
        "stories": _stories(provenance, lived),
    }


def _kinds(stages: Sequence[StageRecord]) -> list[dict[str, Any]]:
    groups: defaultdict[str, list[StageRecord]] = defaultdict(list)
    for stage in stages:
        groups[stage.kind].append(stage)
    rows = []
    for kind, own in sorted(groups.items(), key=lambda group: -len(group[1])):
        took = [(it.ended_time or 0) - (it.began_time or 0) for it in own if it.status == "met"]
        statuses = Counter(it.status for it in own)
        rows.append({"kind": kind, "statuses": statuses, "seconds": median(took) if took else None})
    return rows


def _stories(provenance: Provenance, lived: Mapping[str, list[StageRecord]]) -> list[Chain]:
    """The fullest of those that ended, no two of one kind, each followed by its fullest sequel."""
    world, sequels = provenance.world, provenance.links.sequels
    ended = [id for id in lived if world.quests[id].end_reason]
    with_sequel = {sequels[id].quest for id in ended if id in sequels}

    def interest(id: str) -> tuple[bool, bool, int]:
        met = {it.kind for it in lived[id] if it.status == "met" and it.ended_time != it.began_time}
        return world.quests[id].status == "completed", id in with_sequel, len(met)

    ended.sort(key=interest, reverse=True)
    chosen: list[str] = []
    kinds: set[str] = set()
    for id in ended:
        kind = world.personal.label(world.quests[id].offer.kind)
        if len(kinds) < FIRST_STORIES and kind not in kinds and id not in chosen:
            kinds.add(kind)
            later = [it for it in ended if it in sequels and sequels[it].quest == id]
            chosen += [id, *(it for it in later[:1] if it not in chosen)]
    return [chain(provenance, world.quests[id]) for id in chosen]
