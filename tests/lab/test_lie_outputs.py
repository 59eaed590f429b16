"""Lies in the export, `why`, the audit, the report, a simulation's counts and operator's reads."""

import csv
import json
from collections import Counter

import pytest
from openpyxl import load_workbook

from overheard_lab.audit import audit
from overheard_lab.export import export
from overheard_lab.report import report
from overheard_lab.simulation.summary import Summary
from overheard_lab.simulation.town_fixture import open_town
from overheard_server.history import timeline
from overheard_server.store import codec
from tests.lab.casework import database, forge, linger, solved
from tests.lab.frame_up import (
    copy_of,
    framed,
    give_reason,
    lying_town,
    meet,
    robbery,
    tell,
    unmasked,
)
from tests.lab.test_export import check_ids, read
from tests.lab.test_hearsay import ask, spread_in
from tests.support.towns import crossroads


@pytest.fixture
def town_scenario():
    return lying_town()


def tables_of(folder):
    export(folder, out := folder.with_name("out"))
    check_ids(tables := read(out))
    return tables


async def test_each_way_of_lying_is_labelled_in_every_format(town, folder):
    summary = Summary(town._local.gateway.running_world().engine)
    case = await robbery(town)
    sly, wit, gus, ann, gwen, theft = case.sly, case.wit, case.gus, case.ann, case.gwen, case.theft
    await tell(wit, gus, theft, ["agent"])
    await tell(gus, gwen, theft, agent=ann)
    await tell(gus, ann, theft, agent=sly)
    await tell(gwen, case.captain, theft)
    await tell(gwen, ann, theft, agent=wit)
    await tell(sly, gus, theft, agent=wit)
    await sly.deny(theft.id)
    await sly.deny(theft.id, "me")
    story = await sly.invent("Assault", agent=ann, target=sly)
    await sly.tell(story)
    await tell(gus, gwen, story)
    await tell(gus, ann, gus.facts.of("Tell").where(agent=sly).newest())
    await tell(wit, gwen, wit.facts.of("LocatedIn").newest(), seen=wit.now - 1)
    tables = tables_of(folder)
    name = {row["id"]: row["name"] for row in tables["agents"]}
    assert [(name[r["speaker"]], r["true"], r["label"]) for r in tables["claims"]] == [
        ("Wit", True, "honest"),
        ("Gus", False, "unfounded"),
        ("Gus", True, "unfounded"),
        ("Gwen", False, "mistaken"),
        ("Gwen", False, "lie"),
        *[("Sly", False, "lie")] * 4,
        ("Gus", False, "mistaken"),
        ("Gus", True, "honest"),
        ("Wit", True, "lie"),
    ]
    withheld, guess, _, repeated = tables["claims"][:4]
    assert "agent" not in withheld["terms"] and guess["terms"]["agent"] == ann.id
    assert guess["lies"] == repeated["lies"] == [1]
    assert repeated["sentence"] == "Ann stole the ruby from Vic in the Market."
    ways = ["guessed", "altered", "altered", "denied", "cleared", "invented", "altered"]
    assert [row["way"] for row in tables["lies"]] == ways

    [made_up] = tables["inventions"]
    assert list(made_up) == [*tables["facts"][0], "author"]
    assert (made_up["id"], made_up["author"], made_up["room"]) == (story.id, sly.id, None)
    assert made_up["sentence"] == "Ann assaulted Sly in [some place]."
    assert story.id not in {row["id"] for row in tables["facts"]}

    out, labels = folder.with_name("out"), [row["label"] for row in tables["claims"]]
    with (out / "claims.csv").open(encoding="utf-8-sig") as sheet:
        assert [row["label"] for row in csv.DictReader(sheet)] == labels
    book = load_workbook(out / "tables.xlsx")
    heads, *cells = book["claims"].values
    assert [row[heads.index("label")] for row in cells] == labels
    assert {"inventions", "arrests"} <= set(book.sheetnames)
    figures = summary.figures(sly.now)
    for table in ("facts", "claims", "lies", "inventions"):
        assert figures[table] == len(tables[table]), table
    assert figures["false_claims"] == 8


async def test_arrests_and_changed_copies_in_the_export(town, folder):
    summary = Summary(town._local.gateway.running_world().engine)
    case = await unmasked(town)
    tables, figures = tables_of(folder), summary.figures(case.sly.now)
    [overturn] = [row["step"] for row in tables["facts"] if row["predicate"] == "Overturn"]
    assert [(r["target"], r["wrongful"], r["overturned_step"]) for r in tables["arrests"]] == [
        (case.ann.id, True, overturn),
        (case.sly.id, False, None),
    ]
    assert [figures[f"{sort}arrests"] for sort in ("", "wrongful_", "overturned_")] == [2, 1, 1]
    gwens = [
        (row["change"], row["source"], row["hops"], row["true"], row["false_terms"])
        for row in tables["knowledge"]
        if (row["agent"], row["fact"]) == (case.gwen.id, case.theft.id)
    ]
    assert gwens == [
        ("new", case.captain.id, 3, False, {"agent": case.ann.id}),
        ("account", case.wit.id, 1, False, {"agent": case.ann.id}),
        ("revised", case.wit.id, 1, True, {}),
        ("account", case.gus.id, 2, True, {}),
    ]
    [lie] = tables["lies"]
    assert (lie["motive"], lie["why"], lie["caught"]) == ("frame", "Ann crossed me once.", True)
    assert [lie[count] for count in ("heard", "repeated", "believed", "still_believe")] == [
        4,
        3,
        3,
        2,
    ]


async def test_a_doubt_is_neither_a_telling_nor_a_sight(town, folder, command):
    case = await framed(town)
    captain, theft = case.captain, case.theft
    await captain.act("believe", fact=theft.id, doubt="agent")
    *_, row = (it for it in tables_of(folder)["knowledge"] if it["fact"] == theft.id)
    assert [row[it] for it in ("change", "source", "hops", "true")] == ["doubted", None, 2, True]
    assert "Captain stopped believing it.\n" in command("why", folder, theft.id).out
    assert ask(folder, "spread", id=theft.id)["told"] == 4
    [seen] = ask(folder, "feed", kind="Steal", agent=captain.id)["rows"]
    assert [it["source"] for it in seen["accounts"]] == ["Gus", "Their own doubt"]


def test_without_lies_claims_are_honest_and_a_log_without_told_gives_the_same(tmp_path):
    async def play(town):
        case = await solved(town)
        await case.ada.tell(case.ada.facts.of("Tell").where(agent=case.bob).newest())

    with open_town(crossroads(), folder := tmp_path / "town") as town:
        town.run(play(town))
    claims = tables_of(folder)["claims"]
    assert Counter((row["action"], row["true"], row["label"]) for row in claims) == {
        ("tell", True, "honest"): 5,
        ("offer_quest", True, "honest"): 2,
        ("turn_in", True, "honest"): 1,
    }
    assert claims[0]["sentence"] == "[someone] stole the ruby from Vic in the Market."
    with database(folder) as db:
        for step, time, stored in db.execute("SELECT step, time, changes FROM log").fetchall():
            text = json.dumps([it for it in json.loads(stored) if it[0] != "Told"])
            row = (text, codec.checksum(step, time, text), step)
            db.execute("UPDATE log SET changes = ?, checksum = ? WHERE step = ?", row)
    assert tables_of(folder)["claims"] == claims


async def test_why_tells_the_story_that_the_manual_shows(town, folder, command, repository):
    case = await unmasked(town)
    [listed] = command("why", folder, "--lies").out.splitlines()
    assert listed.startswith(case.theft.id) and "1 wrongful arrest, 1 quest, caught" in listed
    story = command("why", folder, case.theft.id[:3]).out
    manual = (repository / "docs/guides/simulate.md").read_text("utf-8")
    assert story.partition("\n")[2] in manual, story
    [lie] = json.loads(command("why", folder, case.theft.id, "--json").out)["lies"]
    assert [it["hops"] for it in lie["moments"] if it["hops"]] == [1, 2, 3, 4]

    quest = command("why", folder, case.quest.id).out
    assert "Sly lied to Gus.\n         Gus then believed: Ann stole" in quest
    assert f"It rested on a lie ({case.theft.id})" in quest
    assert command("why", folder, case.arrest.id).out.endswith("Nobody lied about it.\n")
    assert command("why", folder, "f?").status.startswith("No fact's id starts with 'f?'")


async def test_a_quest_is_traced_to_an_invention_and_to_a_change_of_mind(town, folder, command):
    case = await framed(town)
    captain, gus, goal = case.captain, case.gus, {"proof": "news", "patterns": [{}]}
    story = await gus.invent("Assault", agent=case.wit, time=1)
    await tell(gus, captain, story)
    await tell(case.wit, captain, case.theft)
    await captain.believe(copy_of(captain, case.theft).accounts[-1])
    fooled, wiser = [
        await captain.offer_quest(case.wit, "Look into it", goal, reason=fact.id)
        for fact in (story, case.theft)
    ]
    printed = command("why", folder, fooled.id).out
    assert (
        "This never happened: Wit assaulted [someone]" in printed and "Gus made it up." in printed
    )
    printed = command("why", folder, wiser.id).out
    assert "Captain came round to Wit's account." in printed and "rested on a lie" not in printed
    assert (audit(folder).from_lies, audit(folder).failures) == (2, [])


async def test_the_audit_finds_a_quest_that_knows_better_than_its_giver(town, folder):
    case = await framed(town)
    assert (audit(folder).from_lies, audit(folder).failures) == (1, [])
    forge(folder, case.quest, text=f"Or was it {case.sly.mention}?")
    [failure] = audit(folder).failures
    assert (failure.check, failure.term) == ("term_masked", "agent")
    assert "which was different in Captain's copy" in failure.message


async def test_lies_do_not_count_as_news_and_have_their_own_section(town, folder):
    case = await robbery(town)
    sly, gus = case.sly, case.gus
    await give_reason(sly, case.theft, "<i>spite", "<b>Mine</b>, {aNobodyAtAll}")
    await tell(sly, gus, case.theft, agent=case.ann)
    await tell(gus, case.gwen, await gus.invent("Assault", agent=case.wit, time=1))
    await tell(case.wit, case.captain, case.theft)
    await linger(sly, 600)
    await sly.remember("last", "step")
    spread = spread_in(folder)
    assert (spread.followed["Crimes"], spread.reach["Crimes"][-1]) == (1, 4)
    assert (spread.carried, spread.retellings) == ({case.wit.id: 1}, {1: 1})
    page = report(folder)
    assert "Sly lied: &#34;Ann stole the ruby" in page and "not against inner belief" in page
    assert "&lt;b&gt;Mine&lt;/b&gt;, ?" in page and "<b>Mine" not in page and "<i>spite" not in page


async def test_the_operator_sees_marks_and_each_moment_as_it_was(town, folder, monkeypatch):
    monkeypatch.setattr(timeline, "CHECKPOINT_STEPS", 1)
    monkeypatch.setattr(timeline, "CHECKPOINT_STEPS_PER_AGENT", 1)
    case = await unmasked(town)
    await meet(case.gus, case.wit)
    await case.gus.tell(await case.gus.invent("Move", agent=case.gus))
    marks = [row["mark"] for row in ask(folder, "feed", limit=200)["rows"] if row["mark"]]
    assert marks[::-1] == [
        *("lied about", "a lie", "repeats a lie", "repeats a lie", "wrongful"),
        *("came of a lie", "came of a lie", "came of a lie", "made up by Gus", "a lie"),
    ]
    moments = ask(folder, "lie", id="1")["moments"]
    at = {moment["kind"]: moment["step"] for moment in reversed(moments)}
    assert ask(folder, "lies", step=at["told"] - 1)["rows"] == []
    assert not ask(folder, "feed", step=at["told"] - 1, text="lied")["rows"]
    assert [it["outcome"] for it in ask(folder, "lies", step=at["told"])["rows"]] == ["heard by 1"]
    newer = ask(folder, "lies", limit=1)
    older = ask(folder, "lies", cursor=newer["next"])
    assert [it["number"] for it in newer["rows"] + older["rows"]] == [2, 1]
    assert [it["number"] for it in ask(folder, "lies", text="frame")["rows"]] == [1]

    def gwens(step):
        eyes = {"agent": case.gwen.id, "step": step}
        [row] = ask(folder, "feed", kind="Steal", **eyes)["rows"]
        assert row["mark"] is None and ask(folder, "eyes", **eyes)["view"]
        return row["sentence"][:3], [(it["source"], it["rejected"]) for it in row["accounts"]]

    assert gwens(at["arrest"]) == ("Ann", [])
    assert gwens(at["doubted"] - 1) == ("Ann", [("Captain", False), ("Wit", True)])
    assert gwens(at["doubted"]) == ("Sly", [("Captain", True), ("Wit", False)])
