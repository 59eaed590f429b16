"""The kinds of stage that receivers seldom get through."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from overheard_server.world.records import Quest, Visit
from overheard_server.world.stages import words_of
from overheard_server.world.state import World

# How many stages of each kind came to each fate.
Fates = Counter[tuple[str, str]]
_MET = "met"
_LEAST_UNMET = 3
# A stage that is still open at the end counts as unmet once it is this old.
_STUCK_SECONDS = 300


def stage_fates(world: World, quests: Iterable[Quest]) -> Fates:
    return Counter(
        (words_of(world.personal, quest.offer.stages[visit.stage]).kind, fate)
        for quest in quests
        for visit in quest.path
        if (fate := _fate(world, quest, visit))
    )


def _fate(world: World, quest: Quest, visit: Visit) -> str | None:
    if visit.twist is not None:
        is_timed = quest.offer.stages[visit.stage].twists[visit.twist].after
        return "timed out" if is_timed else "turned by news"
    if visit.ended is None:
        return "still open" if world.time - visit.began >= _STUCK_SECONDS else None
    return quest.end_reason if visit.branch is None else _MET


def hard_stages(fates: Fates) -> list[dict[str, Any]]:
    """Those that went unmet more often than not, and at least three times. The worst are first."""
    kinds: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for (kind, fate), count in fates.most_common():
        kinds[kind][fate] = count
    found = []
    for kind, unmet in kinds.items():
        met = unmet.pop(_MET, 0)
        if sum(unmet.values()) >= max(_LEAST_UNMET, met + 1):
            found.append((met / (met + sum(unmet.values())), kind, met, unmet))
    return [{"kind": kind, "met": met, "unmet": unmet} for _, kind, met, unmet in sorted(found)]


def hard_stage_lines(hard: list[dict[str, Any]]) -> Iterator[str]:
    if hard:
        yield "Stages that are often impossible"
    for it in hard:
        fates = ", ".join(f"{fate} {count:,}" for fate, count in it["unmet"].items())
        total = it["met"] + sum(it["unmet"].values())
        yield f"  {it['kind']}: met {it['met']:,} of {total:,} times; {fates}"
