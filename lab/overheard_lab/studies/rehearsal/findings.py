"""What a rehearsal showed about the design, and how large the real study must be."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from math import ceil
from statistics import median
from typing import Any

from overheard_lab.studies.design import family
from overheard_lab.studies.power import worlds_needed
from overheard_lab.studies.rehearsal.participants import ParticipantBot, Rehearsal
from overheard_scenarios.studies.model import Study
from overheard_server.studies.records import Participant

POWER = 0.8


def findings(
    rehearsal: Rehearsal, bots: Sequence[ParticipantBot], detect: Sequence[float]
) -> dict[str, Any]:
    stored, study = rehearsal.runner.stored, rehearsal.runner.study
    people, groups = list(stored.participants.values()), stored.groups.values()
    conditions: dict[str, Any] = {}
    for name in study.conditions:
        worlds = [group for group in groups if group.condition == name]
        ids = {group.world for group in worlds}
        conditions[name] = {
            "worlds": len(worlds),
            "stand_ins": sum(len(group.stand_ins) for group in worlds),
            "statuses": _statuses(p for p in people if p.world in ids),
        }
    seen = {bot.id: bot for bot in bots}
    completed = [p for p in people if p.status == "completed"]
    prompts = [stored.prompts[p.id].values() for p in completed]
    firsts = [seen[p.id].first_quest for p in completed]
    asked = [(q.id, True) for q in study.rating] + [(q.id, False) for q in study.questions]
    careless = sum(seen[p.id].failed_check for p in completed)
    return {
        "study": study.name,
        "synthetic": stored.synthetic,
        "assumptions": asdict(rehearsal.assumed),
        "turned_away": len(bots) - len(people),
        "worlds": len(groups),
        "statuses": _statuses(people),
        "conditions": conditions,
        "unassigned": _statuses(p for p in people if p.world is None),
        "completed": {
            "wait_seconds": _range(p.reached["play"] - p.reached["waiting"] for p in completed),
            "seconds_to_first_quest": _range(first for first in firsts if first is not None),
            "quests_ended": _range(map(len, prompts)),
            "quests_completed": _range(sum(p.completed for p in each) for each in prompts),
            "ratings": _range(sum(p.rated for p in e) if study.rating else 0 for e in prompts),
            "session_seconds": _range(p.reached["done"] - p.reached["consent"] for p in completed),
            "never_offered_a_quest": firsts.count(None),
            "failed_a_check": careless,
        },
        "never_shown": [id for id, rating in asked if (id, rating) not in rehearsal.shown],
        "size": _size(
            study, rehearsal.assumed.icc, people, len(groups), len(completed) - careless, detect
        ),
    }


def _statuses(people: Iterable[Participant]) -> dict[str, int]:
    return dict(Counter(p.status for p in people).most_common())


def _range(values: Iterable[float]) -> dict[str, float] | None:
    ordered = sorted(round(value, 1) for value in values)
    if not ordered:
        return None
    return {"least": ordered[0], "median": round(median(ordered), 1), "most": ordered[-1]}


def _size(
    study: Study,
    icc: float,
    people: list[Participant],
    worlds: int,
    usable: int,
    detect: Sequence[float],
) -> dict[str, Any] | None:
    """For the report's own family of tests. None if that is empty, or no survey is `usable`."""
    conditions, comparisons = len(study.conditions), family(study)
    if not (usable and comparisons):
        return None
    retention = usable / (worlds * study.group_size)
    seated = sum(p.world is not None for p in people)
    needs, too_small = [], []
    for effect in detect:
        try:
            each = worlds_needed(effect, study.group_size, icc, comparisons, POWER, retention)
        except ValueError:
            too_small.append(effect)
            continue
        scale = each * conditions / worlds
        needs.append(
            {
                "effect": effect,
                "worlds_per_condition": each,
                "worlds": each * conditions,
                "players": ceil(scale * seated),
                "recruits": ceil(scale * len(people)),
            }
        )
    return {
        "power": POWER,
        "comparisons": comparisons,
        "group_size": study.group_size,
        "retention": round(retention, 3),
        "places": study.places,
        "needs": needs,
        "out_of_reach": too_small,
    }
