"""What a participant's page is sent, which never names a condition, and what the operator's is."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from overheard_scenarios.studies.model import ANSWER_LENGTH, Question
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.director import PRESENT_SECONDS, Director
from overheard_server.studies.payment import payment
from overheard_server.studies.records import SURVEY, Bar, Participant
from overheard_server.studies.register import Records

STUCK_SECONDS = 120.0
_LISTED = 1_000


def _question(question: Question) -> dict[str, Any]:
    """Built up from what may be shown, so that an attention check looks like any other."""
    return {
        "id": question.id,
        "text": question.text,
        "type": question.type,
        "choices": question.labels,
        "several": question.several,
        "least": question.least,
        "most": ANSWER_LENGTH if question.type == "text" else question.most,
        "required": question.required,
        "when": question.when and question.when.model_dump(),
    }


def for_outsider(director: Director, arrival: Arrival, bar: Bar | None) -> dict[str, Any]:
    """For somebody who has yet to consent, or who has withdrawn and left this `bar`."""
    study = director.study
    if bar is None:
        return {"name": study.name, "stage": "consent", "ending": None, "text": study.consent}
    pay = payment(study, bar.code, completed=bar.completed, by_link=arrival.by_link)
    ended = {"stage": "done", "ending": "withdrawn", "completed": bar.completed}
    return {"name": study.name, **ended, **pay}


def for_participant(director: Director, participant: Participant) -> dict[str, Any]:
    study, stage, register = director.study, participant.stage, director.register
    view: dict[str, Any] = {"name": study.name, "stage": stage, "ending": participant.ending}
    if stage in ("consent", "instructions", "debriefing"):
        view["text"] = getattr(study, stage)
    if participant.ending == "declined":
        view["text"] = study.consent
    if stage == "waiting":
        view["waiting"] = {"present": len(director.present()), "needed": study.group_size}
        view["seconds"] = max(round(director.wait_left(participant)), 0)
    if stage == "play":
        running = director.gateway.running_world(participant.world)
        view["play"] = {
            "world": participant.world,
            "token": director.groups.token(participant),
            "connected": participant.agent in running.sessions,
            "paused": running.paused,
            "quests": register.completed(participant),
            "quests_needed": study.play_quests,
        }
        view["seconds"] = max(round(study.play_minutes * 60 - running.now()), 0)
    if stage in ("play", "survey") and (unrated := register.unrated(participant)):
        view["rating"] = {
            "quest": unrated[0].quest,
            "title": unrated[0].title,
            "completed": unrated[0].completed,
            "questions": list(map(_question, study.rating)),
            "answers": dict(register.answers(participant, unrated[0].quest)),
        }
    if stage == "survey" and participant.page < len(study.survey):
        section = study.survey[participant.page]
        view["survey"] = {
            "page": participant.page,
            "pages": len(study.survey),
            "name": section.name,
            "description": section.description,
            "questions": list(map(_question, section.questions)),
            "answers": dict(register.answers(participant, SURVEY)),
        }
    if "rating" in view or "survey" in view:
        # The page dates its answers by this, so it must never be behind the last of them.
        view["clock"] = max((director.wall(), *participant.answered.values()))
    if stage == "done" and (arrival := director.arrival_of(participant)):
        completed = participant.ending is None
        view |= payment(study, participant.code, completed=completed, by_link=arrival.by_link)
    return view


def _trouble(director: Director, participant: Participant) -> tuple[str, float] | None:
    unseen, idle = director.unseen_for(participant), director.idle_for(participant)
    if participant.ending or participant.stage in ("debriefing", "done"):
        return None
    if unseen > PRESENT_SECONDS:
        return "disconnected", unseen
    if participant.stage != "waiting" and idle > STUCK_SECONDS:
        return "idle", idle
    if participant.stage == "play":
        running = director.gateway.running_world(participant.world)
        agent = running.world.agents[str(participant.agent)]
        if running.now() > STUCK_SECONDS and not agent.open_quests and not agent.last_quests:
            return "no_quest", running.now()
    return None


def sight(director: Director) -> dict[str, Any]:
    """What only this server can tell: who of its participants is stuck, and its worlds' clocks."""
    stored, running_worlds = director.stored, director.gateway.running_worlds
    stuck: list[dict[str, Any]] = []
    for participant in filter(director.holds, stored.participants.values()):
        if trouble := _trouble(director, participant):
            condition = stored.groups[participant.world].condition if participant.world else None
            stuck.append(
                {"id": participant.id, "stage": participant.stage, "world": participant.world}
                | {"condition": condition, "trouble": trouble[0], "seconds": round(trouble[1])}
            )
    return {
        "stuck": _latest(stuck),
        "clocks": {w: running_worlds[w].now() for w in director.groups.playing},
    }


def _latest(stuck: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    return sorted(stuck, key=lambda entry: entry["seconds"])[:_LISTED]


def for_operator(
    director: Director, records: Records | None = None, sights: Sequence[dict[str, Any]] = ()
) -> dict[str, Any]:
    """Those not yet in a group have no condition, and are counted under `unassigned`.

    In a cluster, `records` are the whole study's, and `sights` the other servers'.
    """
    stored, study = records or director.stored, director.study
    conditions = {world: group.condition for world, group in stored.groups.items()}
    counts: dict[str | None, Counter[str]] = {name: Counter() for name in (None, *study.conditions)}
    for participant in stored.participants.values():
        counts[conditions.get(participant.world or "")][participant.status] += 1
    playing = Counter(p.world for p in stored.participants.values() if p.stage == "play")
    sights = [*sights, sight(director)]
    clocks = {world: now for each in sights for world, now in each["clocks"].items()}
    return {
        "ok": True,
        "name": study.name,
        "synthetic": director.stored.synthetic,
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
        "stuck": _latest(entry for each in sights for entry in each["stuck"]),
    }
