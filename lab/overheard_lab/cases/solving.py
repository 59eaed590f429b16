"""Setting a detective on a case that is served inside this process."""

from contextlib import closing
from random import Random
from typing import Any

import orjson

from overheard_bots.cases.detectives import DETECTIVES
from overheard_client.cases import Investigation
from overheard_client.cases.investigation import Send
from overheard_client.protocol.cases import Case, CaseReply, CaseView
from overheard_scenarios import Scenario
from overheard_server.cases.case_store import CaseStore
from overheard_server.cases.service import CaseService


def served(store: CaseStore, house: Scenario, case: Case) -> Send:
    """A server of this one case. Requests and replies go through JSON, as they would over HTTP."""

    async def this_case(*_: object) -> Case:
        return case

    async def send(name: str, fields: dict[str, Any]) -> CaseReply:
        reply: CaseReply = _resent(await service.answer(name, _resent(fields)))
        return reply

    service = CaseService(store, house, this_case, cases_per_hour=0)
    return send


async def solve(house: Scenario, case: Case, detective: str) -> CaseView:
    """The view at the end."""
    with closing(CaseStore(None)) as store:
        investigation = await Investigation.begin(served(store, house, case))
        await DETECTIVES[detective](investigation, Random(f"{detective}:{case['seed']}"))
        return investigation.view


def _resent(message: object) -> Any:
    return orjson.loads(orjson.dumps(message))


def outcome(view: CaseView) -> dict[str, Any]:
    """Of a case that has ended, with people by their names."""
    brief, story, ending = view["brief"], view["story"], view["ending"]
    assert ending
    names = {key: person["name"] for key, person in story["people"].items()}
    return {
        "seed": int(ending["seed"]),
        "difficulty": brief["difficulty"],
        "title": story["title"],
        "crime": brief["kind"],
        "suspects": list(names.values()),
        "culprit": names[ending["solution"]["culprit"]],
        "accused": names[ending["accused"]],
        "solved": ending["solved"],
        "proved": ending["proved"],
        "questions": brief["questions"] - view["questions_left"],
        "searches": brief["searches"] - view["searches_left"],
        "budget": {"questions": brief["questions"], "searches": brief["searches"]},
        "shortest_proof": len(ending["solution"]["proof"]),
        "majority_misleads": ending["solution"]["misleads"],
    }
