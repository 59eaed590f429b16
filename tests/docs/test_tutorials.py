"""The tutorials' files and commands work as they are typed."""

import re
import shlex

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


def test_the_guides_town_makes_the_quest_that_it_promises(tmp_path):
    (tmp_path / "millbrook.toml").write_text("\n".join(code_blocks(MAKE_A_TOWN, "toml")))
    printed = type_commands(MAKE_A_TOWN, ["check", "simulate"], tmp_path)
    assert re.search(r"Completed by kind .*impound [2-9]", printed), printed


def test_the_engine_runs_alone(capsys):
    scope = {}
    exec(code_blocks(ROOT / "docs/concepts/architecture.md", "python")[0], scope)
    assert capsys.readouterr().out == scope["way_out"]["name"] + "\n"
