"""`overheard play --watch`, as a process whose scenario is being edited."""

import asyncio
import re

import psutil
import pytest

from overheard_cli.watching.files import ScenarioFiles
from overheard_client import connect
from tests.server.harness import PASSWORD, TOWN, until
from tests.support.processes import overheard, play

TEXT = TOWN.read_text()


def save(path, text):
    """As an editor that renames does."""
    path.with_suffix(".tmp").write_text(text)
    path.with_suffix(".tmp").replace(path)


async def printed(process, pattern):
    return await asyncio.to_thread(process.wait_for, pattern)


async def test_a_save_brings_the_player_into_a_new_world_and_a_mistake_does_not(tmp_path):
    file, data, scratch = tmp_path / "town.toml", tmp_path / "data", tmp_path / "scratch"
    scratch.mkdir()
    save(file, TEXT)
    overheard("simulate", file, "--minutes", 0.1, "--data", data, check=True)
    stored = {path: path.read_bytes() for path in data.iterdir()}
    save(file, TEXT.replace('exits = ["lane"]', "exits = [lane]"))
    with play(data, file, "--watch", env={"TMPDIR": str(scratch)}) as process:
        await printed(process, r"town\.toml:17: .*\n.* Waiting for a save")
        save(file, TEXT)
        async with connect(await asyncio.to_thread(lambda: process.url)) as client:
            ann = await client.join("Ann", PASSWORD)
            await ann.move(ann.room.exits[0].id)
            save(file, TEXT.replace('["lane"]', '["lain"]'))
            await printed(process, r'town\.toml:17: .*"lain".*\n.* still running')
            await ann.drop(gold=1)

            for number in range(20):
                save(file, TEXT.replace('"Lane"', f'"Lane {number}"').replace("Mill", "Well"))
            await printed(process, r"Reloaded Wellbrook, after a change to town\.toml")
            await until(lambda: ann.ended)
        async with connect(process.url) as client:
            ann = await client.join(token=ann.token)
            assert (ann.name, ann.room.name, ann.gold) == ("Ann", "Lane 19", 100)
            await until(lambda: "Old Tom" in map(str, ann.room.people) or len(ann.facts) > 1)
            assert (await client.join("Ann", PASSWORD)).id == ann.id
        assert len(psutil.Process(process.process.pid).children()) == 1
        assert await asyncio.to_thread(process.stop) == 0
    assert "Traceback" not in process.output
    assert len(re.findall("Reloaded", process.output)) < 3
    assert {path: path.read_bytes() for path in data.iterdir()} == stored
    assert not list(scratch.glob("overheard-*"))


async def test_an_extension_is_imported_afresh_and_its_errors_have_their_lines(tmp_path):
    save(tmp_path / "scenario.toml", 'extensions = ["own_rules"]\n' + TEXT.partition("[[cast]]")[0])
    save(rules := tmp_path / "own_rules.py", "")
    with play(tmp_path / "data", None, "--watch", cwd=tmp_path) as process:
        await printed(process, "Watching")
        save(rules, "\n1 / 0")
        await printed(process, r"own_rules\.py:2: ZeroDivisionError")
        save(rules, "\n1 / 1")
        await printed(process, "Reloaded Millbrook")


@pytest.mark.parametrize(
    "name", ["scenario.es.ftl", "rules.py", "drawn/rooms/new/hall.svg", "../puzzles/easy-1.toml"]
)
async def test_each_file_that_a_scenario_is_made_of_is_watched(tmp_path, name):
    folder = tmp_path / "town"
    for made in (folder / "drawn", folder / "data", tmp_path / "puzzles"):
        made.mkdir(parents=True)
    named = '[art]\nfolder = "drawn"\n[stations.a]\npuzzles = ["../puzzles"]'
    (folder / "scenario.toml").write_text(named)
    files = ScenarioFiles(folder / "scenario.toml")
    saved = asyncio.create_task(files.next_save())
    await asyncio.sleep(0)
    for other in (".scenario.toml.swp", "map.svg", "data/overheard.db", name):
        (folder / other).parent.mkdir(parents=True, exist_ok=True)
        (folder / other).write_text("new")
    assert await saved == [folder / name]
