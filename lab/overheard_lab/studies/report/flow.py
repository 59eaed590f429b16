"""Who entered a study, how far they got, and whose answers count."""

from collections import Counter
from typing import Any

from overheard_lab.studies.conduct import Row
from overheard_lab.studies.tables import StudyTables

_ENDINGS = {"declined": "declined", "released": "released", "dropped": "dropped out"}
_STAGES = {
    "consent": "at the consent page",
    "instructions": "at the instructions",
    "waiting": "in the waiting room",
    "play": "in play",
    "survey": "in the survey",
}
_STEPS = ("entered", "consented", "seated", "completed")


def analysed(tables: StudyTables, keep_inattentive: bool) -> list[Row]:
    """Everybody who was seated, finished or not, less those who failed an attention check."""
    return [
        who
        for who in tables.participants
        if who["world"] and (keep_inattentive or not who["attention_checks_failed"])
    ]


def flow(tables: StudyTables, keep_inattentive: bool) -> dict[str, Any]:
    everyone, conditions = tables.participants, tables.plan.study.conditions
    kept = analysed(tables, keep_inattentive)
    seated = [who for who in everyone if who["world"]]
    steps = {who["id"]: _last_step(who) for who in everyone}

    def count(people: list[Row]) -> dict[str, Any]:
        counts = Counter(who["condition"] for who in people)
        return {"all": len(people), "by_condition": {name: counts[name] for name in conditions}}

    lost: dict[tuple[int, int, str, str | None], list[Row]] = {}
    for who in everyone:
        if (status := who["status"]) != "completed":
            stage = status if status in _STAGES else who["ended_at"]
            order = list(_STAGES).index(stage) if stage in _STAGES else len(_STAGES)
            lost.setdefault((steps[who["id"]], order, status, stage), []).append(who)
    return {
        **{
            step: count([who for who in everyone if steps[who["id"]] >= number])
            for number, step in enumerate(_STEPS)
        },
        "losses": [
            {
                "after": _STEPS[step],
                "status": status,
                "stage": stage,
                "words": _words(status, stage),
            }
            | count(people)
            for (step, _, status, stage), people in sorted(lost.items())
        ],
        "unfinished": sum(who["status"] in _STAGES for who in everyone),
        "inattentive": count([who for who in seated if who["attention_checks_failed"]]),
        "analysed": count(kept),
        "worlds": count(list({who["world"]: who for who in seated}.values())),
    }


def _last_step(who: Row) -> int:
    if who["world"]:
        return 3 if who["status"] == "completed" else 2
    return int("instructions" in (who["stages"] or ()))


def _words(status: str, stage: str | None) -> str:
    if status == "withdrawn":
        return "withdrawn, at any stage, and erased"
    return f"{_ENDINGS.get(status, 'still')} {_STAGES.get(stage or '', 'after the survey')}"
