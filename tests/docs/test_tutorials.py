"""The tutorials' files and commands work as they are typed."""

import re
import shlex

from overheard_cli.loading import check_member, check_quests
from overheard_scenarios import load_scenario
from tests.docs.pages import ROOT, code_blocks
from tests.support.processes import overheard

START = ROOT / "docs/start.md"
MAKE_A_TOWN = ROOT / "docs/guides/make-a-town.md"


def type_commands(page, names, folder):
    """Runs the page's `overheard` commands that have these names, and returns what they print."""
    lines = [shlex.split(line) for line in "".join(code_blocks(page, "sh")).splitlines()]
    chosen = [words[1:] for words in lines if words[0] == "overheard" and words[1] in names]
    assert [words[0] for words in chosen] == names
    return "".join(overheard(*words, cwd=folder, check=True).stdout for words in chosen)


async def test_the_first_bot_greets_a_visitor(town):
    scope = {}
    exec(code_blocks(START, "python")[0], scope)
    bot, ada, heard = await town.add(scope["Hello"]), await town.join("Ada"), []
    ada.on("speech", heard.append)
    await town.until(lambda: any(bot.me.room.name == room.name for room in ada.room.exits))
    await ada.move(bot.me.room.id)
    await town.until(lambda: heard, seconds=5)
    assert re.fullmatch(r"Hello, Ada\. I know \d+ things\.", heard[0].text)


def test_the_first_town_is_simulated_audited_and_reported(tmp_path):
    type_commands(START, ["new"], tmp_path)
    with (tmp_path / "mytown/scenario.toml").open("a") as scenario:
        scenario.write(code_blocks(START, "toml")[0])
    printed = type_commands(START, ["check", "simulate", "audit", "report"], tmp_path)
    assert "lighthouse" in load_scenario(tmp_path / "mytown").rooms
    assert re.search(r"^([1-9]\d*) of \1 quests pass", printed, re.MULTILINE), printed
    assert (tmp_path / "report.html").exists()


def test_the_guides_circus_loads_at_each_step_and_plays_as_it_promises(tmp_path):
    type_commands(MAKE_A_TOWN, ["schema"], tmp_path)
    file, picture = tmp_path / "circus/scenario.toml", tmp_path / "circus/art/rooms/ring.svg"
    parts = code_blocks(MAKE_A_TOWN, "toml")
    for count in range(1, len(parts) + 1):
        file.write_text("\n".join(parts[:count]))
        load_scenario(file, check_member=check_member, check_quests=check_quests)
    picture.parent.mkdir(parents=True)
    picture.write_text(code_blocks(MAKE_A_TOWN, "svg")[0])
    printed = type_commands(MAKE_A_TOWN, ["map", "check", "simulate"], tmp_path)
    assert "1 picture" in printed and "Boffo" in (tmp_path / "map.svg").read_text()
    assert re.search(r"Completed by kind .*lost_prop [1-9]", printed), printed
    overheard("export", "run", "--out", "tables", cwd=tmp_path, check=True)
    facts = (tmp_path / "tables/facts.csv").read_text("utf-8")
    assert re.search(r"Big Greta fined Boffo 2 tickets", facts)


def test_the_engine_runs_alone(capsys):
    scope = {}
    exec(code_blocks(ROOT / "docs/concepts/architecture.md", "python")[0], scope)
    assert capsys.readouterr().out == scope["way_out"]["name"] + "\n"
