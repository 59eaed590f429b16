"""The exported tables, their files, and the folder that they go in."""

import csv
import json
import os
import re
import shlex

import pytest

from overheard_client.protocol.patterns import named_ids
from overheard_lab.export import export, rows
from overheard_lab.output.spreadsheets import csv_cell
from overheard_lab.simulation.town_fixture import open_town
from overheard_scenarios import load_scenario
from overheard_server.errors import SetupError
from tests.lab.casework import database, duplicate_world, enter, half_solved, investigation, solved
from tests.support.processes import overheard
from tests.support.towns import take, talk, walk


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def read(out):
    return {
        path.stem: [json.loads(line) for line in path.read_bytes().splitlines()]
        for path in out.glob("*.jsonl")
    }


def contents(out):
    return {path.name: path.read_bytes() for path in out.iterdir()}


REFERENCES = {
    "agents": "agent target giver receiver source about speaker listener author officer accuser",
    "rooms": "room origin headquarters exits",
    "items": "item supplies reward_items proof_item",
    "facts": "fact reason leads proof",
    "quests": "quest follows crosses",
    "factions": "faction",
}


def check_ids(tables):
    ids = {name: {row["id"] for row in tables[name]} for name in REFERENCES}
    ids["facts"] |= {row["id"] for row in tables["inventions"]}
    anything = set().union(*ids.values())
    allowed = {column: ids[name] for name, text in REFERENCES.items() for column in text.split()}
    steps = {row["step"] for row in tables["steps"]}
    for row in (row for table in tables.values() for row in table):
        for column, value in row.items():
            if value is None:
                continue
            if column in allowed:
                assert set(value if isinstance(value, list) else [value]) <= allowed[column]
            elif column.endswith("step"):
                assert value in steps
        goal = row.get("goal") or {}
        named = [row.get("place"), goal.get("item")]
        for pattern in [*goal.get("patterns", []), row.get("question") or {}]:
            words = [pattern.get("terms", {}).get(term) for term in ("station", "level", "outcome")]
            named += [*{*named_ids(pattern)} - {*words}, pattern.get("fact")]
        assert set(named) - {None} <= anything


async def test_the_tables_tell_the_story(town, folder, out):
    case = await solved(town)
    await case.ada.ask({"involving": [case.ruby.id]})
    manifest, tables = export(folder, out), read(out)
    check_ids(tables)
    assert manifest == json.loads((out / "manifest.json").read_text())
    assert {n: t["rows"] for n, t in manifest["tables"].items()} == {
        name: len(table) for name, table in tables.items()
    }
    assert [(w["scenario"], w["seed"]) for w in manifest["worlds"]] == [("Crossroads", "0")]

    [theft] = [row for row in tables["facts"] if row["predicate"] == "Steal"]
    assert (theft["agent"], theft["item"], theft["origin"]) == (case.thief.id, case.ruby.id, None)
    assert theft["sentence"] == "Sly stole the ruby from Vic in the Market."
    copies = [row for row in tables["knowledge"] if row["fact"] == theft["id"]]
    history = {
        agent.name: [(r["masked"], r["source"]) for r in copies if r["agent"] == agent.id]
        for agent in (case.wit, case.ada)
    }
    assert history == {"Wit": [([], None)], "Ada": [(["agent"], case.wit.id), ([], case.bob.id)]}

    done, offered = tables["quests"]
    assert (done["title"], done["reward_gold"]) == ("Who took the ruby?", 5)
    assert (done["status"], done["end_reason"], done["proof"]) == (
        "completed",
        "proved",
        theft["id"],
    )
    assert done["assigned_step"] < done["accepted_step"] < done["ended_step"]
    assert (offered["status"], offered["generator"], offered["ended_step"]) == (
        "offered",
        "story",
        None,
    )


async def test_the_item_that_was_handed_in(town, folder, out):
    captain, ada = await town.join("Captain"), await enter(town, "Ada")
    spoon = await take(ada, "tin spoon")
    await walk(ada, "Watch House")
    await talk(ada, captain)
    await ada.show(spoon)
    quest = await captain.offer_quest(ada, "A spoon", {"proof": "item", "item": spoon.id})
    await ada.accept_quest(quest.id)
    await ada.turn_in(quest.id, spoon)
    export(folder, out)
    assert [(q["proof"], q["proof_item"]) for q in read(out)["quests"]] == [(None, spoon.id)]


async def test_csv_suits_a_spreadsheet_and_json_is_unaltered(town, folder, out):
    case = await half_solved(town, witness="=Zoë")
    await investigation(case, title='@SUM(1,"2")')
    junk = {case.bob.id: -40, case.wit.id: True, case.thief.id: 101, case.victim.id: "9", "x": 1}
    await case.ada.remember("opinions", json.dumps(junk))
    await case.bob.remember("opinions", "[" * 5000)
    await case.wit.remember("opinions", "[1]")
    export(folder, out)
    sheets = {}
    for name, table in read(out).items():
        raw = (out / f"{name}.csv").read_bytes()
        assert raw.startswith(b"\xef\xbb\xbfworld,")
        assert raw.count(b"\r\n") == raw.count(b"\n") == len(table) + 1
        sheets[name] = list(csv.DictReader(raw.decode("utf-8-sig").splitlines()))
    assert "'=Zoë" in [row["name"] for row in sheets["agents"]]
    assert "=Zoë" in [row["name"] for row in read(out)["agents"]]
    assert sheets["quests"][0]["title"] == '\'@SUM(1,"2")'
    assert [(row["about"], row["value"]) for row in sheets["opinions"]] == [(case.bob.id, "-40")]


def test_cells():
    assert [csv_cell(start + "1") for start in "=+-@\t\r"] == [f"'{s}1" for s in "=+-@\t\r"]
    assert [csv_cell(v) for v in (-1, -0.5, None, True, ["a"])] == [-1, -0.5, None, "true", '["a"]']


async def test_every_world_and_no_secret(town, folder, out):
    case = await solved(town)
    duplicate_world(folder, "other")
    assert len(export(folder, out)["worlds"]) == 2
    for name, table in read(out).items():
        assert sum(row["world"] == "other" for row in table) * 2 == len(table), name
    with database(folder) as db:
        [key] = db.execute("SELECT key FROM worlds").fetchone()
        hashes = db.execute("SELECT password_hash FROM people UNION SELECT hash FROM tokens")
        secrets = [key.hex(), case.ada.token, str(folder), *(h for [h] in hashes if h)]
    everything = b"".join(contents(out).values())
    assert [secret for secret in secrets if secret.encode() in everything] == []


async def test_play_during_an_export_is_not_in_it(town, folder, out, monkeypatch):
    await solved(town)
    export(folder, out)
    before, whole = contents(out), rows.of_world

    def meanwhile(replay, terms):
        with database(folder) as db:
            db.execute("DELETE FROM log WHERE step > 5")
        return whole(replay, terms)

    monkeypatch.setattr(rows, "of_world", meanwhile)
    export(folder, out)
    assert contents(out) == before


async def test_an_interrupted_export_has_no_manifest(town, folder, out, monkeypatch):
    await solved(town)
    export(folder, out)
    (out / "notes.txt").write_text("mine")
    before = contents(out)

    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(rows, "opinions", interrupt)
        export(folder, out)
    assert not (out / "manifest.json").exists()
    export(folder, out)
    assert contents(out) == before


@pytest.mark.parametrize("name", ["agents.csv", "manifest.json"])
def test_other_files_are_not_overwritten(town, folder, out, name):
    out.mkdir()
    (out / name).write_text('{"format": "mine"}')
    with pytest.raises(SetupError, match=f"{name} is not part of an earlier export"):
        export(folder, out)
    assert contents(out) == {name: b'{"format": "mine"}'}


def test_mistakes_are_one_line(town, folder, out, command):
    assert command("export", out, "--out", out).status == f"There is no stored world in {out}."
    assert not out.exists()
    out.write_text("a file")
    for place in (out, out / "inside"):
        assert re.fullmatch(
            r"Cannot write the export .*", command("export", folder, "--out", place).status
        )


def test_an_extensions_term_is_a_column(repository, folder, out, monkeypatch):
    example = repository / "examples/wishing_well"
    monkeypatch.syspath_prepend(example)
    with open_town(load_scenario(str(example)), folder) as well:
        ada, bob = well.run(well.join("Ada")), well.run(well.join("Bob"))
        well.run(ada.act("wish", target=bob, blessing="luck"))
    export(folder, out)
    assert [f["blessing"] for f in read(out)["facts"] if f["predicate"] == "Wish"] == ["luck"]


def test_one_seed_is_one_export_in_any_process(tmp_path):
    exports = []
    for hashing in ("1", "2"):
        data, out = tmp_path / f"data{hashing}", tmp_path / f"out{hashing}"
        env = {**os.environ, "PYTHONHASHSEED": hashing}
        overheard("simulate", "--minutes", 1.5, "--seed", 7, "--data", data, env=env, check=True)
        overheard("export", data, "--out", out, env=env, check=True)
        exports.append(contents(out))
    assert exports[0] == exports[1]
    assert read(out)["quests"]
    check_ids(read(out))


def test_the_manual_has_every_column_and_its_commands_run(
    repository, tmp_path, monkeypatch, command
):
    manual = (repository / "docs/reference/data.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    examples = re.search(r"```sh\n(.*?)```", manual, re.DOTALL)[1]
    for line in examples.replace("--minutes 60", "--minutes 0.5").splitlines():
        assert command(*shlex.split(line, comments=True)[1:]).status == 0, line
    manifest = json.loads((tmp_path / "tables/manifest.json").read_text())
    for name, table in manifest["tables"].items():
        described = re.search(rf"^\| `{name}` \|.*", manual, re.MULTILINE)[0]
        if "The columns of `facts`" in described:
            described += re.search(r"^\| `facts` \|.*", manual, re.MULTILINE)[0]
        assert [c for c in table["columns"][1:] if f"`{c}`" not in described] == [], name
