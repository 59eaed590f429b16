"""A study's tables, and the export that holds them."""

import csv
import json
import re
import signal
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event
from zipfile import ZipFile, is_zipfile

import pytest

from overheard_client import Refused
from overheard_lab.export import export, rows
from overheard_lab.simulation.town_fixture import open_town
from overheard_lab.studies import codebook
from overheard_lab.studies.tables import read_tables
from overheard_server.studies.records import SURVEY
from tests.lab.casework import command  # noqa: F401
from tests.server.harness import talk
from tests.server.make_stored_world import STATIONS
from tests.studies.lab import from_prolific, plan
from tests.studies.test_runner import errand, virtual
from tests.support.processes import Running
from tests.world.scenario import small_town

NEWS = {"proof": "news", "patterns": [{}]}


@pytest.fixture
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("out")


def read(out):
    return {
        path.stem: [json.loads(line) for line in path.read_bytes().splitlines()]
        for path in out.glob("*.jsonl")
    }


def everything(out):
    return b"".join(map(unpacked, out.iterdir()))


def unpacked(path):
    if path.suffix != ".xlsx" or not is_zipfile(path):
        return path.read_bytes()
    with ZipFile(path) as book:
        return b"".join(map(book.read, book.namelist()))


def pick(row, columns):
    return tuple(row[column] for column in columns.split())


async def settled(lab):
    await lab.runner.gateway.outbox.settle()
    return read_tables(lab.folder)


def rate(lab, who, quest, value=4):
    lab.runner.answer(who, quest, "sense", value)
    lab.runner.finish_page(who, quest)


async def tell(teller, listener, fact, hide=()):
    await talk(teller, listener)
    await teller.tell(fact, hide)
    await teller.leave()


@virtual
async def test_each_rating_has_its_quests_evidence(lab):
    await lab.open(plan())
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    me, other = await lab.join(ada), await lab.join(bob)
    ann, cal = await lab.cast("Ann", ada.world), await lab.cast("Cal", ada.world)
    await me.move("Square")
    await me.drop(gold=1)
    mine = me.facts.of("Drop").newest().id
    await talk(ann, me)
    to_me = me.facts.of("Converse").newest().id
    await me.leave()
    await ann.drop(gold=1)
    anns = me.facts.of("Drop").newest().id
    await other.move("Square")
    await tell(ann, other, mine, ["agent"])
    # The Boss has been away so far.
    boss = await lab.cast("Boss", ada.world)
    await tell(other, boss, mine)
    await tell(cal, boss, to_me)
    await tell(me, boss, anns)
    await talk(boss, me)

    async def rated(reason):
        quest = await boss.offer_quest(me.id, "News", NEWS, reason=reason, kind="patrol")
        await me.accept_quest(quest.id)
        await me.abandon_quest(quest.id)
        rate(lab, ada, quest.id)

    for reason in (mine, to_me, anns, None):
        await rated(reason)
    await rated(me.facts.of("FailQuest").newest().id)
    # Too late to be why any of them was given.
    await me.tell(mine)
    ratings = (await settled(lab)).quest_ratings
    assert [pick(row, "tellings own_deed own_target own_telling") for row in ratings] == [
        (2, True, False, False),
        (1, False, True, False),
        (1, False, False, True),
        (None, False, False, False),
        (0, True, False, False),
    ]
    assert pick(ratings[0], "reason kind outcome label") == (mine, "patrol", "abandoned", "Agree")
    assert ratings[0]["reason_sentence"].startswith(f"{me.name} dropped")
    assert ratings[0]["giver_knew"].startswith("[someone] dropped")


@virtual
async def test_times_and_counts_of_play(lab):
    design = plan()
    stations = tomllib.loads(STATIONS)["stations"]
    town = small_town(stations={"crates": stations["crates"] | {"seconds": 100}})
    design.towns = dict.fromkeys(design.towns, town)
    runner = await lab.open(design)
    opened = replace(from_prolific("ada"), opened=runner.wall())
    await lab.wait(7)
    ada = runner.consent(opened, True)
    lab.arrive("ada")
    await lab.wait(3, ada)
    bob = lab.arrive("bob")
    me, other = await lab.join(ada), await lab.join(bob)
    await lab.wait(40)
    await me.move("Square")
    await me.play("crates")
    await lab.wait(90)
    await me.quit_game()
    await lab.wait(30)
    await errand(lab, ada, me)
    await errand(lab, ada, me, finish=False)
    await other.move("Square")
    await talk(me, other)
    await me.offer_quest(other.id, "Between players", NEWS)
    with pytest.raises(Refused):
        await me.drop(gold=999)
    times = "seconds_played seconds_to_first_quest idle_seconds"
    assert pick((await settled(lab)).participants[0], times) == (160, 160, 40)
    await lab.wait(141)
    first, second = (await settled(lab)).participants
    assert pick(first, times) == pytest.approx((300, 160, 180))
    assert pick(second, times) == pytest.approx((300, None, 300))
    assert pick(first, "seconds_in_consent seconds_in_waiting seconds_in_survey") == (7, 3, None)
    assert pick(first, "quests_offered quests_accepted quests_completed") == (2, 2, 1)
    assert pick(first, "refusals refusals_by_code") == (1, {"not_enough_gold": 1})
    assert pick(second, "quests_offered status") == (0, "survey")


@virtual
async def test_hidden_answers_are_left_out_and_unsent_ones_too(lab):
    runner = await lab.open(plan(play_minutes=0.05))
    ada, bob = lab.arrive("ada"), lab.arrive("bob")
    runner.answer(ada, await errand(lab, ada, await lab.join(ada)), "sense", 1)
    await lab.wait(4)
    for question, value in [("games", "Yes"), ("hours", 3), ("games", "No"), ("awake", 5)]:
        runner.answer(ada, SURVEY, question, value)
    runner.answer(bob, SURVEY, "games", "No")
    runner.answer(bob, SURVEY, "awake", 2)
    runner.finish_page(bob, SURVEY, 0)
    runner.answer(bob, SURVEY, "more", "Half a th")
    tables, checks = await settled(lab), "attention_checks attention_checks_failed"
    assert [pick(row, "question value label sent") for row in tables.responses] == [
        ("games", "No", None, True),
        ("awake", 2, "Disagree", True),
    ]
    assert tables.quest_ratings == []
    assert [pick(row, checks) for row in tables.participants] == [(0, 0), (1, 0)]
    runner.finish_page(ada, SURVEY, 0)
    tables = await settled(lab)
    assert pick(tables.participants[0], checks) == (1, 1)
    assert [row["question"] for row in tables.responses[:2]] == ["games", "awake"]
    assert "hours" not in [row["question"] for row in tables.responses]


async def eventful(lab):
    """One who completes, one who withdraws, one who drops out, and one who declines."""
    runner = await lab.open(plan(group_size=3, play_quests=1))
    runner.consent(replace(from_prolific("secretada"), study_id="secretstudy"), True)
    ada, bob, _ = (lab.arrive(pid) for pid in ("secretada", "secretbob", "secretcal"))
    lab.consent("secretshy", False)
    me, other = await lab.join(ada), await lab.join(bob)
    await other.move("Square")
    runner.withdraw(bob)
    await lab.wait(62)
    rate(lab, ada, await errand(lab, ada, me))
    await lab.wait(2)
    for page, (question, value) in enumerate([("games", "No"), ("more", '=1+1, "é"\nso')]):
        runner.answer(ada, SURVEY, question, value)
        runner.finish_page(ada, SURVEY, page)
    await settled(lab)
    return ada, bob


@virtual
async def test_the_export_is_pseudonymous_unless_asked(lab, out, command):  # noqa: F811
    ada, bob = await eventful(lab)
    assert "Do not share" in command("export", lab.folder, "--out", out, "--identified").out
    assert [pick(row, "outside_id study_id status") for row in read(out)["identities"]] == [
        ("secretada", "secretstudy", "completed"),
        ("secretcal", None, "dropped"),
        (None, None, "withdrawn"),
    ]
    [bar] = lab.runner.stored.barred.values()
    last = pick(read(out)["identities"][-1], "participant code completed")
    assert last == (None, bar.code, False) and bar.code
    telling = {
        p.stem for p in out.iterdir() if re.search(f"secret|{ada.code}".encode(), unpacked(p))
    }
    assert telling == {"identities"} and (out / "identities.csv").stat().st_mode & 0o077 == 0

    manifest = json.loads(command("export", lab.folder, "--out", out, "--json").out)
    assert not re.search(f"secret|{ada.code}|identities|1970-".encode(), everything(out))
    assert pick(manifest, "synthetic identified") == (False, False)
    tables, direct = read(out), read_tables(str(lab.folder))
    for name in ("participants", "responses", "quest_ratings"):
        assert tables[name] == getattr(direct, name) != []
    statuses = [pick(row, "status ended_at") for row in tables["participants"]]
    assert statuses == [
        ("completed", None),
        ("withdrawn", None),
        ("dropped", "play"),
        ("declined", "consent"),
    ]
    gone = {column: value for column, value in tables["participants"][1].items() if value}
    assert gone == {"id": bob.id, "status": "withdrawn"}
    assert everything(out).count(bob.id.encode()) == 3
    agents = {row["id"]: pick(row, "kind participant") for row in tables["agents"]}
    assert (agents[ada.agent], agents[bob.agent]) == (
        ("participant", ada.id),
        ("participant", None),
    )
    [group] = tables["groups"]
    assert pick(group, "block withdrawn") == (1, 1)
    assert [agents[id] for id in group["stand_ins"]] == [("stand_in", None)] * 2
    assert list(agents.values()).count(("cast", None)) == len(small_town().cast)
    with (out / "responses.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file))[-1]["value"] == '\'=1+1, "é"\nso'


@virtual
async def test_play_that_goes_on_meanwhile_is_in_none_of_the_tables(lab, out, monkeypatch):
    await lab.open(plan())
    _, _, cal, _ = (lab.arrive(pid) for pid in ("ada", "bob", "cal", "dee"))
    me = await lab.join(cal)
    rate(lab, cal, await errand(lab, cal, me))
    await settled(lab)
    export(lab.folder, out)
    before, opinions, halfway, go_on = read(out), rows.opinions, Event(), Event()

    def pause(world):
        halfway.set()
        assert go_on.wait(60)
        return opinions(world)

    monkeypatch.setattr(rows, "opinions", pause)
    with ThreadPoolExecutor() as pool:
        exporting = pool.submit(export, lab.folder, out)
        assert halfway.wait(60)
        # The first world has been read, and the second, which is Cal's, has not.
        rate(lab, cal, await errand(lab, cal, me))
        lab.arrive("eve"), lab.arrive("fay")
        now = await settled(lab)
        go_on.set()
        exporting.result()
    assert read(out) == before and len(before["quest_ratings"]) == 1
    assert (len(now.participants), len(now.quest_ratings)) == (6, 2)


KILLED = """
import pathlib, sys, threading
from overheard_lab.export import export, folder

def hang(self, **more):
    for file in self._files:
        file.flush()
    print("written", flush=True)
    threading.Event().wait(60)

folder.TableWriter.finish = hang
export(*map(pathlib.Path, sys.argv[1:]), identified=True)
"""


@virtual
async def test_a_killed_export_does_not_look_complete_and_the_next_tidies_it(lab, out):
    await eventful(lab)
    export(lab.folder, out)
    before = {path.name: path.read_bytes() for path in out.iterdir()}
    with Running(lab.folder, out, command=(sys.executable, "-c", KILLED)) as process:
        process.wait_for("written")
        assert process.stop(signal.SIGKILL) == -signal.SIGKILL
    assert b"secretada" in everything(out) and not (out / "manifest.json").exists()
    export(lab.folder, out)
    assert {path.name: path.read_bytes() for path in out.iterdir()} == before


@virtual
async def test_a_study_without_a_world_has_a_whole_codebook_and_manual(lab, out, repository):
    await lab.open(plan())
    lab.arrive("ada")
    await settled(lab)
    manifest, tables = export(lab.folder, out, identified=True), read(out)
    assert [pick(row, "status world") for row in tables["participants"]] == [("waiting", None)]
    assert tables["worlds"] == tables["responses"] == []
    questions = {row["question"]: row for row in tables["codebook"] if row["question"]}
    assert list(questions) == ["games", "hours", "awake", "more", "sense"]
    assert pick(questions["sense"], "table text type") == (
        "quest_ratings",
        "It made sense.",
        "likert",
    )
    assert len(questions["sense"]["labels"]) == 5
    assert 'Shown only if games was "Yes".' in (out / "codebook.txt").read_text("utf-8")
    described = [pick(row, "table column") for row in tables["codebook"] if row["column"]]
    assert described == [(name, c) for name, t in manifest["tables"].items() for c in t["columns"]]
    assert codebook.TERM not in [row["text"] for row in tables["codebook"]]
    manual = (repository / "docs/reference/study-data.md").read_text("utf-8")
    for table, columns in codebook.STUDY_COLUMNS.items():
        assert [name for name in (table, *columns) if f"`{name}`" not in manual] == []


def test_a_folder_without_a_study_exports_as_it_did(tmp_path, out, command):  # noqa: F811
    with open_town(small_town(), tmp_path):
        pass
    assert read_tables(tmp_path) is None
    assert "no study" in command("export", tmp_path, "--out", out, "--identified").status
    manifest = export(tmp_path, out)
    assert list(manifest) == ["format", "version", "worlds", "tables", "workbook_sha256"]
    columns = {name: table["columns"] for name, table in manifest["tables"].items()}
    assert len(columns) == 19 and len(list(out.iterdir())) == 40
    assert (columns["worlds"][-1], columns["agents"][-1]) == ("seconds", "joined_step")
    terms = columns["facts"][5:]
    assert [term for term in terms if term not in codebook.WORLD_COLUMNS["facts"]] == []
