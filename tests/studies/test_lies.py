"""A study in which only one condition has lies."""

import json

from overheard_lab.export import export
from overheard_lab.studies.report import figures, page
from overheard_lab.studies.tables import read_tables
from overheard_server.operator.reader_process import Reader
from overheard_server.studies.records import SURVEY
from tests.lab.test_export import read
from tests.server.harness import sql, talk
from tests.studies.lab import plan
from tests.studies.test_erasure import exported
from tests.studies.test_runner import virtual
from tests.world.scenario import small_town

WHY = "a private grudge"


async def play(lab, people):
    """The first tells the second one true thing and, if it can, one invention twice."""
    one, other = [await lab.join(who) for who in people]
    await one.move("Square"), await other.move("Square")
    await talk(one, other)
    await one.tell(one.facts.of("Move").newest())
    if lab.runner.gateway.running_worlds[people[0].world].world.rules.lies:
        story = await one.invent("Assault", agent=other)
        await one.remember("lie", json.dumps({"fact": story.id, "reason": "spite", "why": WHY}))
        await one.tell(story), await one.tell(story)
        await other.tell(story.id)


@virtual
async def test_lies_are_counted_by_condition_and_a_withdrawal_erases_the_motive(lab):
    lab.folder /= "data"
    survey = [{"name": "End", "questions": [{"id": "fun", "text": "Fun."}]}]
    study = plan(conditions={"control": {}, "lies": {}}, play_minutes=0.2, survey=survey)
    towns = {"control": small_town(), "lies": small_town(lies=True)}
    runner = await lab.open(study.model_copy(update={"towns": towns}))
    people = [lab.arrive(name) for name in ("ada", "bob", "cy", "di")]
    await play(lab, people[:2]), await play(lab, people[2:])
    await lab.wait(14, *people)
    for who in people:
        runner.answer(who, SURVEY, "fun", 4)
        runner.finish_page(who, SURVEY)
    await runner.gateway.outbox.settle()

    export(lab.folder, out := lab.folder.with_name("out"))
    tables, columns = read(out), ("condition", "lies_told", "lies_heard", "false_claims_heard")
    counts = {row["id"]: tuple(map(row.get, columns)) for row in tables["participants"]}
    expected = [("control", 0, 0, 0), ("control", 0, 0, 0), ("lies", 0, 2, 2), ("lies", 2, 0, 1)]
    assert sorted(counts.values()) == expected
    meanings = {(row["table"], row["column"]): row["text"] for row in tables["codebook"]}
    assert "inner belief" in meanings["claims", "label"]
    assert not [where for where, text in meanings.items() if "extensions" in text]
    html = page(figures(read_tables(lab.folder)))
    assert "Lies heard" in html and "inner belief" in html

    liar = next(who for who in people if counts[who.id][1])
    world = liar.world
    reader = Reader(lab.folder, world, live=True)
    assert WHY.encode() in exported(lab.folder) and WHY in str(reader.answer("lies", {}))
    runner.withdraw(liar)
    await lab.wait(3)
    assert sql(lab.folder, "SELECT id FROM texts") == []
    assert WHY.encode() not in exported(lab.folder)
    [lie] = reader.answer("lies", {})["rows"]
    assert (lie["author"]["name"], lie["motive"], lie["why"]) == ("A stranger", None, None)
