"""What a participant's page is sent, which never names a condition, and what the operator's is."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import unquote

from overheard_scenarios.studies.model import ANSWER_LENGTH, Question, Study
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.record_store import Records
from overheard_server.studies.records import SURVEY, BarredLink, Participant
from overheard_server.studies.runner import PRESENT_SECONDS, StudyRunner

STUCK_SECONDS = 120.0
_LISTED = 1_000
_AT_PROLIFIC = re.compile(r"(?i)https?://([\w-]+\.)*prolific\.com?/")
_PROLIFIC_CODE = re.compile(r"[?&]cc=([^&#]+)")


def _question(question: Question, shown: Question) -> dict[str, Any]:
    """Built up from what may be shown, so that an attention check looks like any other."""
    points = range(1, len(question.labels) + 1)
    return {
        "id": question.id,
        "text": shown.text,
        "type": question.type,
        "choices": shown.labels,
        "values": list(points) if question.type == "likert" else question.choices,
        "several": question.several,
        "least": question.least,
        "most": ANSWER_LENGTH if question.type == "text" else question.most,
        "required": question.required,
        "when": question.when and question.when.model_dump(),
    }


def _payment(
    study: Study, own_code: str | None, *, completed: bool, by_link: bool
) -> dict[str, str | None]:
    """Prolific accepts only the `cc` of its completion link, so its people see no other code."""
    url = study.completion_url if completed else study.incomplete_url
    if url and "{code}" in url:
        url = own_code and url.replace("{code}", own_code)
    if by_link:
        return {"code": own_code, "url": None if _AT_PROLIFIC.match(url or "") else url}
    code = _PROLIFIC_CODE.search(url or "")
    return {"code": unquote(code[1]) if code else None, "url": url}


def for_outsider(
    runner: StudyRunner, arrival: Arrival, barred: BarredLink | None
) -> dict[str, Any]:
    """For somebody who has yet to consent, or who has withdrawn and left this record."""
    study, shown = runner.study, runner.shown
    if barred is None:
        return {"name": shown.name, "stage": "consent", "ending": None, "text": shown.consent}
    pay = _payment(study, barred.code, completed=barred.completed, by_link=arrival.by_link)
    ended = {"stage": "done", "ending": "withdrawn", "completed": barred.completed}
    return {"name": shown.name, **ended, **pay}


def for_participant(runner: StudyRunner, participant: Participant) -> dict[str, Any]:
    study, stage, record_store = runner.study, participant.stage, runner.record_store
    shown = runner.shown
    view: dict[str, Any] = {"name": shown.name, "stage": stage, "ending": participant.ending}
    if stage in ("consent", "instructions", "debriefing"):
        view["text"] = getattr(shown, stage)
    if participant.ending == "declined":
        view["text"] = shown.consent
    if stage == "waiting":
        view["waiting"] = {"present": len(runner.present()), "needed": study.group_size}
        view["seconds"] = max(round(runner.wait_left(participant)), 0)
    if stage == "play":
        running = runner.gateway.running_world(participant.world)
        view["play"] = {
            "world": participant.world,
            "token": runner.groups.token(participant),
            "connected": participant.agent in running.sessions,
            "paused": running.paused,
            "quests": record_store.completed(participant),
            "quests_needed": study.play_quests,
        }
        view["seconds"] = max(round(study.play_minutes * 60 - running.now()), 0)
    if stage in ("play", "survey") and (unrated := record_store.unrated(participant)):
        view["rating"] = {
            "quest": unrated[0].quest,
            "title": unrated[0].title,
            "completed": unrated[0].completed,
            "questions": list(map(_question, study.rating, shown.rating)),
            "answers": dict(record_store.answers(participant, unrated[0].quest)),
        }
    if stage == "survey" and participant.page < len(study.survey):
        section, wording = study.survey[participant.page], shown.survey[participant.page]
        view["survey"] = {
            "page": participant.page,
            "pages": len(study.survey),
            "name": wording.name,
            "description": wording.description,
            "questions": list(map(_question, section.questions, wording.questions)),
            "answers": dict(record_store.answers(participant, SURVEY)),
        }
    if "rating" in view or "survey" in view:
        # The page dates its answers by this, so it must never be behind the last of them.
        view["clock"] = max((runner.wall(), *participant.answered.values()))
    if stage == "done" and (arrival := runner.arrival_of(participant)):
        completed = participant.ending is None
        view |= _payment(study, participant.code, completed=completed, by_link=arrival.by_link)
    return view


def _trouble(runner: StudyRunner, participant: Participant) -> tuple[str, float] | None:
    unseen, idle = runner.unseen_for(participant), runner.idle_for(participant)
    if participant.ending or participant.stage in ("debriefing", "done"):
        return None
    if unseen > PRESENT_SECONDS:
        return "disconnected", unseen
    if participant.stage != "waiting" and idle > STUCK_SECONDS:
        return "idle", idle
    if participant.stage == "play":
        running = runner.gateway.running_world(participant.world)
        agent = running.world.agents[str(participant.agent)]
        if running.now() > STUCK_SECONDS and not agent.open_quests and not agent.last_quests:
            return "no_quest", running.now()
    return None


def local_progress(runner: StudyRunner) -> dict[str, Any]:
    """What only this server can tell: who of its participants is stuck, and its worlds' clocks."""
    stored, running_worlds = runner.stored, runner.gateway.running_worlds
    stuck: list[dict[str, Any]] = []
    for participant in filter(runner.holds, stored.participants.values()):
        if trouble := _trouble(runner, participant):
            condition = stored.groups[participant.world].condition if participant.world else None
            stuck.append(
                {"id": participant.id, "stage": participant.stage, "world": participant.world}
                | {"condition": condition, "trouble": trouble[0], "seconds": round(trouble[1])}
            )
    clocks = {world: running_worlds[world].now() for world in runner.groups.playing}
    return {"stuck": _latest(stuck), "clocks": clocks}


def _latest(stuck: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    return sorted(stuck, key=lambda entry: entry["seconds"])[:_LISTED]


def for_operator(
    runner: StudyRunner, records: Records | None = None, others: Sequence[dict[str, Any]] = ()
) -> dict[str, Any]:
    """Those not yet in a group have no condition, and are counted under `unassigned`.

    In a cluster, `records` are the whole study's, and `others` is the other servers' progress.
    """
    stored, study = records or runner.stored, runner.study
    conditions = {world: group.condition for world, group in stored.groups.items()}
    counts: dict[str | None, Counter[str]] = {name: Counter() for name in (None, *study.conditions)}
    for participant in stored.participants.values():
        counts[conditions.get(participant.world or "")][participant.status] += 1
    playing = Counter(p.world for p in stored.participants.values() if p.stage == "play")
    servers = [*others, local_progress(runner)]
    clocks = {world: now for each in servers for world, now in each["clocks"].items()}
    return {
        "ok": True,
        "name": study.name,
        "synthetic": runner.stored.synthetic,
        "places": study.places,
        "group_size": study.group_size,
        "play_seconds": study.play_minutes * 60,
        "unassigned": counts.pop(None),
        "conditions": counts,
        "worlds": [
            {
                "world": world,
                "condition": group.condition,
                "running": group.ended is None,
                "playing": playing[world],
                "stand_ins": len(group.stand_ins),
                "seconds": clocks.get(world) if group.ended is None else None,
            }
            for world, group in stored.groups.items()
        ],
        "stuck": _latest(entry for each in servers for entry in each["stuck"]),
    }
