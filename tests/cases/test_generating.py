"""Cases are repeatable, fair, and true to the evening that the bots spent."""

import json
import os
from itertools import product
from random import Random

import pytest

from overheard_bots.cases import liars
from overheard_bots.cases.examiner import statement
from overheard_bots.cases.guest import Guest
from overheard_client.cases import Reasoner
from overheard_client.cases.testimony import party, statements_in
from overheard_lab.cases import generate as generating
from overheard_lab.cases import shortcuts
from overheard_lab.cases.generate import NoFairCase, certify, generate
from overheard_lab.cases.plot import LEVELS
from overheard_lab.cases.solving import outcome, solve
from overheard_scenarios import load_scenario
from tests.cases import brute_force
from tests.support.processes import overheard

SOME = list(product(range(1, 5), LEVELS))


def without_words(value):
    if isinstance(value, dict):
        worded = ("text", "story", "events")
        return {key: without_words(it) for key, it in value.items() if key not in worded}
    return [*map(without_words, value)] if isinstance(value, list) else value


@pytest.mark.parametrize(("seed", "difficulty"), SOME)
def test_a_case_is_fair_and_its_lies_are_those_that_the_rules_allow(case_of, seed, difficulty):
    case, rng = case_of(seed, difficulty), Random(seed)
    brief, clues, truth = case["brief"], list(case["clues"].values()), case["solution"]
    culprit, times = truth["culprit"], range(len(brief["times"]))
    moments = [{who: rooms[it] for who, rooms in truth["whereabouts"].items()} for it in times]

    def present(time, room):
        return {who for who, there in moments[time].items() if there == room}

    assert present(truth["taken_at"], brief["taken_from"]) == {culprit}
    assert present(truth["used_at"], truth["scene"]) == {culprit}
    assert truth["taken_at"] in brief["taken_in"]
    parts = ("culprit", "secret_keeper", "accomplice", "taken_at", "used_at", "scene")
    standings = [brute_force.standing((*map(truth.get, parts), moments), it) for it in clues]
    assert "impossible" not in standings and standings.count("excused") == brief["secret"]

    # The marks come from the server's labels, and are checked here against where people were.
    statements = statements_in(clues)
    false = [it for it in statements if party(it) != present(it["time"], it["room"])]
    assert truth["lies"] == [it["id"] for it in false]
    assert {it["speaker"] for it in false} == {*map(truth.get, parts[:3])} - {None}
    rumours = [(it["id"], it["time"], it["rumour"]) for it in statements if "rumour" in it]
    assert brief["secret"] or not rumours
    untrue = [id for id, time, it in rumours if it["suspect"] not in present(time, it["room"])]
    assert truth["false_rumours"] == untrue

    reasoner = Reasoner(brief, clues)
    assert reasoner.suspects(truth["proof"]) == [culprit]
    assert len(truth["proof"]) in {"easy": (2, 3), "medium": (4, 5), "hard": (6, 7, 8)}[difficulty]
    for step in truth["steps"]:
        assert not {*step["suspects"]} & {*reasoner.suspects(step["clues"])}
    # No order of asking can rule the culprit out.
    for size in range(len(clues)):
        assert culprit in reasoner.suspects(rng.sample(list(case["clues"]), size))


def test_those_seeds_have_every_kind_of_crime_and_false_hearsay(case_of):
    cases = [case_of(*it) for it in SOME]
    assert {it["brief"]["kind"] for it in cases} == {"theft", "assault", "tampering"}
    assert any(it["solution"]["false_rumours"] for it in cases)


def test_a_planted_unfair_case_is_rejected(case_of):
    case = case_of(1, "easy")
    brief, clues, culprit = case["brief"], case["clues"], case["solution"]["culprit"]
    assert certify(brief, clues.values()) == (culprit, case["solution"]["proof"])

    # Two people each say that they were alone in one room all evening, and nobody saw either.
    pair = [culprit, next(it for it in brief["suspects"] if it != culprit)]
    others = [it for it in brief["suspects"] if it not in pair]
    rooms = [it for it in brief["rooms"] if it not in (brief["taken_from"], *brief["scenes"])]
    unfair = [it for it in clues.values() if it["kind"] != "statement"]
    for time in range(len(brief["times"])):
        unfair += [statement(it, time, rooms[0], [], None) for it in pair]
        unfair += [statement(it, time, rooms[1], others, None) for it in others]
    assert {*Reasoner(brief, unfair).suspects()} == {*pair}
    assert certify(brief, unfair) is None
    assert certify(brief | {"questions": 1}, clues.values()) is None
    assert certify(brief | {"difficulty": "hard"}, clues.values()) is None


def test_no_case_comes_of_guests_who_lie_more_than_the_detective_is_told(house, monkeypatch):
    def fibbing(guest, period):
        alibi = honest(guest, period)
        return liars.Alibi(alibi.room, alibi.seen[:1]) if len(alibi.seen) > 2 else alibi

    honest = Guest.alibi_for
    monkeypatch.setattr(Guest, "alibi_for", fibbing)
    monkeypatch.setattr(generating, "MOST_EVENINGS", 10)
    with pytest.raises(NoFairCase, match="None of 10 evenings"):
        generate(house, 1, "easy")


def test_a_seed_is_the_same_case_in_any_language(case_of):
    spanish, english = (
        generate(load_scenario("thistledown", language="es"), 2, "hard"),
        case_of(2, "hard"),
    )
    assert without_words(spanish) == without_words(english)
    assert spanish["story"]["rules"][0] == "El culpable puede mentir sobre cualquier cosa."


def test_the_command_gives_the_same_result_in_another_process(house, case_of):
    command = ("case", "solve", "--seed", 1, "--difficulty", "Hard", "--detective", "careful")
    ran = overheard(*command, "--json", env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    result, case = json.loads(ran.stdout), case_of(1, "hard")
    names = {key: it["name"] for key, it in case["story"]["people"].items()}
    assert result["suspects"] == list(names.values())
    assert result["culprit"] == result["accused"] == names[case["solution"]["culprit"]]
    assert result["solved"] and 0 < result["questions"] <= case["brief"]["questions"]


@pytest.fixture
def cases(case_of):
    return {level: [case_of(seed, level) for seed in range(1, 5)] for level in LEVELS}


async def test_care_solves_what_credulity_does_not(house, cases):
    async def solved(detective, level):
        return [outcome(await solve(house, it, detective))["solved"] for it in cases[level]]

    assert all([*await solved("careful", "easy"), *await solved("careful", "hard")])
    assert sum(await solved("credulous", "easy")) > sum(await solved("credulous", "hard"))
    assert not all(await solved("random", "easy"))


def test_the_search_for_shortcuts_finds_a_planted_one(house, case_of):
    case = case_of(1, "hard")
    for said in statements_in(case["clues"].values()):
        said["text"] += " Honestly." * 9 * (said["speaker"] == case["solution"]["culprit"])
    hits = shortcuts.hits(case, house.case)
    assert (hits["words spoken, highest"], hits["words spoken, lowest"]) == (1, 0)


def test_liars_claim_their_own_haunts_as_innocents_do(house, cases):
    """Or whoever said that they were alone somewhere unusual would be the culprit."""
    made = (case for some in cases.values() for case in some)
    lies = (case["clues"][id] for case in made for id in case["solution"]["lies"])
    alone = [it for it in lies if not it["company"]]
    usual = [it for it in alone if it["room"] in house.case.guests[it["speaker"]].haunts]
    assert len(usual) > 0.6 * len(alone)
