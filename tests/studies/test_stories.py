"""A study whose quests have stages."""

import sqlite3
from contextlib import closing

from overheard_cli.loading import check_member
from overheard_lab.export import export
from overheard_lab.studies.design_summary import summary
from overheard_lab.studies.report import figures, page
from overheard_lab.studies.tables import read_tables
from overheard_scenarios import load_scenario
from overheard_scenarios.studies.loading import load_study
from overheard_server.store import database
from overheard_server.studies.records import SURVEY
from tests.lab.test_export import read
from tests.server.harness import talk
from tests.studies.lab import plan
from tests.studies.test_erasure import exported
from tests.studies.test_runner import virtual
from tests.studies.test_stored import STORED

CONDITIONS = """
name = "Three ways"
consent = "May we?"
control = "unnamed"
[conditions.unnamed]
[conditions.stages]
generator = "arcs"
[conditions.mixed]
overrides.cast."Mother Quill".settings.generator = "random"
"""


def test_a_condition_has_arcs_only_if_it_says_so(tmp_path):
    (tmp_path / "study.toml").write_text(CONDITIONS)
    loaded = load_study(tmp_path, load_scenario, check_member=check_member)
    assert [line for _, line in summary(loaded)][:3] == [
        "unnamed: Bentham, story quests, with lies, the control",
        "stages: Bentham, arcs quests, with lies",
        "mixed: Bentham, story and random quests, with lies, its own cast",
    ]


def deed(predicate):
    return {"proof": "deed", "patterns": [{"predicates": [predicate]}]}


CHOICE = {
    "kind": "purse",
    "branches": [
        {"name": "pay", "goal": deed("Pay")},
        {"name": "drop", "goal": deed("Drop"), "walks_away": True},
    ],
    "twists": [{"after": 5, "text": "Too late."}],
}


@virtual
async def test_each_ending_is_rated_and_a_side_quest_is_not(lab):
    lab.folder /= "data"
    survey = [{"name": "End", "questions": [{"id": "fun", "text": "Fun."}]}]
    runner = await lab.open(plan(play_minutes=0.5, survey=survey))
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    me, _ = await lab.join(ada), await lab.join(bob)
    boss, ann = await lab.cast("Boss", ada.world), await lab.cast("Ann", ada.world)
    await me.move("Square")

    async def take(giver, **terms):
        await talk(giver, me)
        quest = await giver.offer_quest(me.id, "A purse", generator="arcs", **terms)
        await me.accept_quest(quest.id)
        await me.leave()
        return quest.id

    await me.abandon_quest(await take(ann, goal=deed("Assault")))
    walked = await take(boss, stages=[CHOICE])
    await me.drop(gold=1)
    await lab.wait(1, ada, bob)
    overtaken = await take(boss, stages=[CHOICE], reason=boss.facts.of("Drop").newest())
    await talk(boss, me)
    await boss.withdraw_quest(await boss.offer_quest(me.id, "Never mind", deed("Pay")))
    await lab.wait(31, ada, bob)
    for quest in (walked, overtaken):
        assert lab.view(ada)["rating"]["quest"] == quest
        runner.answer(ada, quest, "sense", 4)
        runner.finish_page(ada, quest)
    assert "rating" not in lab.view(ada)
    runner.answer(ada, SURVEY, "fun", 4)
    runner.finish_page(ada, SURVEY)
    await runner.gateway.outbox.settle()

    export(lab.folder, out := lab.folder.with_name("out"))
    tables, columns = read(out), ("outcome", "stages", "choices", "branches", "own_choice")
    assert [[row[it] for it in columns] for row in tables["quest_ratings"]] == [
        ["walked_away", 1, 1, ["purse.drop"], False],
        ["overtaken", 1, 1, [], True],
    ]
    counts = {"quests_offered": 3, "quests_accepted": 2, "quests_walked_away": 1, "side_quests": 1}
    counts |= {"quest_stages_opened": 2, "quest_stages_met": 1}
    counts |= {"choices_offered": 2, "choices_made": 1}
    assert tables["participants"][0].items() >= counts.items()
    described = {(row["table"], row["column"]) for row in tables["codebook"]}
    assert described >= {(name, it) for name in ("stages", "branches") for it in tables[name][0]}
    html = page(figures(read_tables(lab.folder)))
    assert "drop <b>1</b> of 1" in html and "Choices made" in html and "had a choice" in html


@virtual
async def test_a_withdrawal_erases_the_stages_that_a_participant_wrote(lab):
    lab.folder /= "data"
    runner = await lab.open(plan())
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    giver, me = await lab.join(ada), await lab.join(bob)
    await giver.move("Square"), await me.move("Square")
    await talk(giver, me)
    ways = [
        {"name": f"secret_{it}", "task": "My secret.", "goal": deed(it)} for it in ("Pay", "Drop")
    ]
    stages = [{"kind": "secret_kind", "text": "A secret.", "branches": ways}]
    quest = await giver.offer_quest(me.id, "A favour", stages=stages)
    await me.accept_quest(quest.id)
    await me.drop(gold=1)
    await giver.withdraw_quest(quest, "It is a secret.")
    await runner.gateway.outbox.settle()
    assert b"secret_Drop" in exported(lab.folder)
    runner.withdraw(ada)
    await lab.wait(3)
    after = exported(lab.folder)
    assert not [it for it in (b"secret_", b" secret.") if it in after]


def test_the_quests_of_an_old_store_are_one_stage_each(tmp_path):
    for dump in STORED.glob("*.sql"):
        (folder := tmp_path / dump.stem).mkdir()
        with closing(sqlite3.connect(folder / database.DATABASE)) as connection:
            connection.executescript(dump.read_text("utf-8"))
        export(folder, folder / "out")
        (stage,) = read(folder / "out")["stages"]
        assert (stage["kind"], stage["branches"], stage["status"]) == ("errand", 0, "met")
