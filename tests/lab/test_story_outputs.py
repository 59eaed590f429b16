"""Quests with stages in the export, in `why`, in the report and in the operator's answers."""

import csv
import json

import pytest

from overheard_lab.export import export
from overheard_lab.report import report
from overheard_lab.why import explain
from overheard_server.operator.reader_process import Reader
from tests.lab import ruby_story
from tests.lab.casework import database, linger, pass_on, solved
from tests.lab.test_export import check_ids, read
from tests.support.towns import crossroads, talk

FIXED = ("position", "kind", "branches", "branch", "status")


def exported(folder):
    export(folder, out := folder.with_name("out"))
    check_ids(tables := read(out))
    return tables


def pick(rows, *columns):
    return [tuple(row[column] for column in columns) for row in rows]


async def test_a_row_for_each_stage_that_opened_and_each_branch_offered(town, folder):
    case = await ruby_story.arrested(town)
    with database(folder) as db:
        db.execute("UPDATE texts SET text = replace(text, 'Pay {', '=Pay {')")
    tables = exported(folder)
    (quest,), (find, judge) = tables["quests"], tables["stages"]
    assert pick([find, judge], *FIXED) == [
        (1, "find", 0, None, "met"),
        (2, "judge", 2, "arrest", "met"),
    ]
    assert quest["accepted_step"] == find["began_step"] < find["ended_step"] == judge["began_step"]
    # The deed takes the branch, and the walk back is no part of the stage.
    assert judge["began_step"] < judge["ended_step"] < quest["ended_step"]
    assert (find["outcome"], find["found"]) == ("It was Sly.", {"agent": case.thief.id})
    assert (judge["task"], judge["fact"]) == ("Arrest Sly.", case.deed.id)
    assert pick(tables["branches"], "position", "name", "taken", "gold", "ending") == [
        (2, "arrest", True, 9, "turn_in"),
        (2, "buy_off", False, 0, "walk_away"),
    ]
    paid = "reward_gold", "paid_gold", "paid_rank", "planned_stages"
    assert pick([quest], *paid) == [(5, 9, 1, 3)]
    with (folder.with_name("out") / "branches.csv").open(encoding="utf-8-sig") as file:
        assert [row["task"] for row in csv.DictReader(file)][1] == "'=Pay Sly to leave town."


async def test_a_single_goal_is_one_stage_once_it_is_accepted(town, folder):
    case = await solved(town)
    tables = exported(folder)
    quest, (stage,) = tables["quests"][0], tables["stages"]
    assert pick([stage], "quest", *FIXED) == [
        (case.investigation.id, 1, "investigate", 0, None, "met")
    ]
    assert pick([stage], "began_step", "ended_step") == pick([quest], "accepted_step", "ended_step")
    assert (quest["paid_gold"], tables["branches"]) == (5, [])
    await case.ada.accept_quest(case.arrest.id)
    assert pick(exported(folder)["stages"], "status", "ended_step")[1] == ("open", None)
    await case.ada.abandon_quest(case.arrest.id)
    assert exported(folder)["stages"][1]["status"] == "unfinished"


async def test_a_choice_that_is_never_made(town, folder, command):
    case = await ruby_story.at_the_choice(town)
    assert pick(exported(folder)["stages"], *FIXED)[1] == (2, "judge", 2, None, "open")
    await linger(case.ada, 500)
    tables = exported(folder)
    assert pick(tables["stages"], "branch", "status", "twist")[1] == (None, "turned", "time")
    assert pick(tables["quests"], "end_reason", "paid_gold") == [("overtaken", 0)]
    told = command("why", folder, case.story.id).out
    assert 'A twist. Its time ran out. "The trail is cold."' in told
    assert "It was overtaken by events." in told


async def test_a_withdrawal_leaves_the_stage_unfinished(town, folder, command):
    case = await ruby_story.at_the_choice(town)
    reader = Reader(folder, exported(folder)["worlds"][0]["world"], live=True)
    assert reader.answer("chain", {"id": case.story.id})["parting"] is None
    await case.captain.withdraw_quest(case.story.id, "Let it go.")
    tables = exported(folder)
    (quest,), stage = tables["quests"], tables["stages"][1]
    assert (stage["status"], stage["ended_step"]) == ("unfinished", quest["ended_step"])
    assert (
        quest["parting"] == reader.answer("chain", {"id": case.story.id})["parting"] == "Let it go."
    )
    assert 'Captain withdrew it: "Let it go."' in command("why", folder, case.story.id).out


async def test_why_explains_each_stage_and_links_a_choice_with_its_sequel(town, folder, command):
    case = await ruby_story.with_a_sequel(town)
    told = command("why", folder, case.story.id).out
    expected = [
        "Stage 1: find",
        "Why: Captain did not know who did it.",
        "Rests on the quest's reason.",
        "Ada then held: Sly stole the ruby from Vic in the Market.",
        "Wit saw it. Wit told Bob. Bob told Ada who did it.",
        "Ada found: Sly (who did it).",
        "[ ] arrest: Arrest Sly.",
        "[x] buy_off:",
        f'This led to "Repay Ada" ({case.sequel.id}, Captain to Bob).',
        "Ada walked away from it, unpaid.",
        "Planned, and not opened: report",
    ]
    places = [told.index(line) for line in expected]
    assert places == sorted(places)
    sequel = command("why", folder, case.sequel.id).out
    assert f'It came of a choice in "Who took the ruby?" ({case.story.id}' in sequel
    assert "In stage 2, Ada chose buy_off" in sequel
    find = json.loads(command("why", folder, case.story.id, "--json").out)["stages"][0]
    # What the Captain has learnt since does not change what the stage rested on.
    assert find["rests_on"][0]["sentence"].startswith("[someone] stole")
    assert find["rests_on"][0]["routes"] == ["Wit saw it. Wit told Ada. Ada told Captain."]
    columns = "end_reason", "paid_gold", "proof_item", "follows", "follows_position"
    assert pick(exported(folder)["quests"], *columns) == [
        ("walked_away", 0, None, None, None),
        (None, 0, None, case.story.id, 2),
    ]


async def test_the_report_counts_branches_and_tells_the_story_as_text(town, folder):
    await ruby_story.with_a_sequel(town)
    with database(folder) as db:
        db.execute("UPDATE texts SET text = replace(text, 'Decide.', '<b>Decide.')")
    page = report(folder)
    for part in ("buy_off <b>1</b> of 1", "arrest <b>0</b> of 1", "find → judge", "Walked away"):
        assert part in page
    assert "&lt;b&gt;Decide." in page and "Not chosen: Arrest Sly." in page


async def test_erased_words_stay_erased(town, folder, command):
    case = await ruby_story.with_a_sequel(town)
    with database(folder) as db:
        db.execute("DELETE FROM texts")
    tables = exported(folder)
    assert pick(tables["stages"], *FIXED)[1] == (2, "[erased]", 2, "[erased]", "met")
    everything = str(tables) + report(folder) + command("why", folder, case.story.id).out
    assert not [word for word in ("buy_off", "leave town", "Who was it") if word in everything]


class TestWithLies:
    @pytest.fixture
    def town_scenario(self):
        return crossroads(lies=True)

    async def test_a_false_proof_is_paid_its_branch_and_not_the_escrow(self, town, folder):
        case = await ruby_story.offered(town)
        ada, news = case.ada, ruby_story.plan(case)[0]["branches"][0]["goal"]
        ways = [
            {"goal": {"proof": "item", "item": case.ruby.id}, "reward": {"gold": 20, "rank": 0}}
        ]
        stages = [{"branches": [*ways, {"goal": news}]}]
        quest = await case.captain.offer_quest(
            ada, "Who?", stages=stages, gold=4, reason=case.theft.id
        )
        await ada.accept_quest(quest.id)
        await ada.leave()
        await pass_on(case.bob, ada, case.theft)
        await talk(ada, case.captain)
        await ada.turn_in(quest.id, ada.facts.of("Steal").newest(), alter={"agent": case.bob.id})
        rewards = [row for row in exported(folder)["consequences"] if row["kind"] == "reward"]
        assert pick(rewards, "gold") == [(4,)]
        assert explain(folder, quest.id).false_proof.startswith("Bob stole the ruby")
