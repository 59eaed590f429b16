"""Who entered a study, how far they got, and whose answers count."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from overheard_lab.studies.play_measures import Row
from overheard_lab.studies.tables import StudyTables

_ENDINGS = {"declined": "declined", "released": "released", "dropped": "dropped out"}
_STAGES = {
    "consent": "at the consent page",
    "instructions": "at the instructions",
    "waiting": "in the waiting room",
    "play": "in play",
    "survey": "in the survey",
}
MILESTONES = ("entered", "consented", "seated", "completed")
_INATTENTIVE = "failed an attention check"
_OWN_REASONS = (_INATTENTIVE, "never joined the game", "sent no answer")


def analysed(tables: StudyTables, keep_inattentive: bool) -> list[Row]:
    left_out = _left_out(tables, keep_inattentive)
    return [who for who in tables.participants if who["world"] and who["id"] not in left_out]


def _left_out(tables: StudyTables, keep_inattentive: bool) -> dict[str, str]:
    """Why each of the seated does not count. Only the first reason is given, so they add up."""
    answered = {row["participant"] for row in (*tables.responses, *tables.quest_ratings)}
    study = tables.plan.study
    found = {}
    for who in (who for who in tables.participants if who["world"]):
        applies = (
            who["attention_checks_failed"] and not keep_inattentive,
            who["status"] == "dropped" and who["actions"] == 0,
            (study.rating or study.questions) and who["id"] not in answered,
        )
        own = (reason for reason, so in zip(_OWN_REASONS, applies, strict=True) if so)
        if reason := who["excluded"] or next(own, None):
            found[who["id"]] = reason
    return found


def flow(tables: StudyTables, keep_inattentive: bool) -> dict[str, Any]:
    everyone, conditions = _with_withdrawals(tables), tables.plan.study.conditions
    seated = [who for who in everyone if who["world"]]
    kept = analysed(tables, keep_inattentive)

    def count(rows: Iterable[Row]) -> dict[str, Any]:
        counts = Counter(row["condition"] for row in rows)
        return {"all": counts.total(), "by_condition": {name: counts[name] for name in conditions}}

    lost: defaultdict[tuple[int, int, str, str | None], list[Row]] = defaultdict(list)
    for who in everyone:
        if (status := who["status"]) != "completed":
            stage = status if status in _STAGES else who["ended_at"]
            order = list(_STAGES).index(stage) if stage in _STAGES else len(_STAGES)
            lost[_last_milestone(who), order, status, stage].append(who)
    reasons, left_out = _left_out(tables, keep_inattentive), defaultdict[str, list[Row]](list)
    for who in seated:
        if reason := "withdrew" if who["status"] == "withdrawn" else reasons.get(who["id"]):
            left_out[reason].append(who)
    worlds = {who["world"] for who in kept}
    return {
        **{
            milestone: count(who for who in everyone if _last_milestone(who) >= number)
            for number, milestone in enumerate(MILESTONES)
        },
        "losses": [
            {"after": MILESTONES[milestone], "status": status, "stage": stage}
            | {"words": _words(status, stage), **count(people)}
            for (milestone, _, status, stage), people in sorted(lost.items())
        ],
        "left_out": [
            {"words": reason, **count(left_out[reason])}
            for reason in sorted(left_out, key=lambda r: (r != "withdrew", r in _OWN_REASONS, r))
        ],
        "excluded": count(who for who in seated if who["excluded"]),
        "unfinished": sum(who["status"] in _STAGES for who in everyone),
        "running": any(who["status"] in ("waiting", "play") for who in everyone),
        "inattentive": count(
            who for who in seated if who["attention_checks_failed"] and not who["excluded"]
        ),
        "analysed": count(kept),
        "worlds": count(tables.groups),
        "worlds_analysed": count(group for group in tables.groups if group["world"] in worlds),
        "stand_ins": count(group for group in tables.groups for _ in group["stand_ins"]),
    }


def _with_withdrawals(tables: StudyTables) -> list[Row]:
    """Those who withdrew are tied to no world, but each world knows how many it lost."""
    seats = (group for group in tables.groups for _ in range(group["withdrawn"]))
    everyone = []
    for who in tables.participants:
        seat = next(seats, {}) if who["status"] == "withdrawn" else {}
        everyone.append(who | {key: seat[key] for key in ("world", "condition") if seat})
    return everyone


def _last_milestone(who: Row) -> int:
    if who["world"]:
        return 3 if who["status"] == "completed" else 2
    return int(who["status"] == "withdrawn" or "instructions" in (who["stages"] or ()))


def _words(status: str, stage: str | None) -> str:
    if status == "withdrawn":
        return "withdrew"
    where = _STAGES.get(stage or "", "after the survey")
    return f"{_ENDINGS.get(status, 'last seen')} {where}"
