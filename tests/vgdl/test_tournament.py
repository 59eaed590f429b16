import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_lab.games.vgdl import plays
from overheard_minigames import GameError

GAME = """BasicGame
  SpriteSet
    gem > Immovable
    bat > RandomNPC
  LevelMapping
    g > gem
    b > bat
  InteractionSet
    gem avatar > killSprite scoreChange=2
    avatar bat > killSprite
    avatar wall > stepBack
    bat wall > stepBack
  TerminationSet
    SpriteCounter stype=gem win=True
    SpriteCounter stype=avatar
"""
LEVEL = "wwwwwww\nwA.g..w\nw..b.gw\nwwwwwww\n"
SMALL = "tournament --games . --calls 20 --cap 20 --runs 2 --controllers rs,OSLA --jobs 1"
JOURNAL = Path("overheard-tournament.jsonl")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("cave.txt").write_text(GAME)
    Path("cave_lvl0.txt").write_text(LEVEL)


@pytest.fixture
def played(monkeypatch):
    """The runs that are really played."""
    found, run = [], plays.run
    monkeypatch.setattr(plays, "run", lambda play: found.append(play) or run(play))
    return found


def command(line):
    result = CliRunner().invoke(app, ["vgdl", *shlex.split(line)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def results(more=""):
    return json.loads(command(f"{SMALL} --json {more}"))


def test_without_a_reference_it_derives_one_and_says_so():
    report = results()
    assert report["derived"] == {"navigable_cells": ["cave"], "keh_truth": ["cave"]}
    assert report["navigable_cells"] == {"cave": 10}
    assert report["keh_truth"]["cave"]["gem"]["collision"][1] == pytest.approx(2)
    assert list(report["tables"]) == ["WMH", "EMH", "KDH", "KEH"]
    assert command(SMALL).count("With no reference") == 2


def test_a_reference_gives_the_denominators_and_stands_beside_ours():
    ours = results()
    theirs = {key: ours[key] for key in ("keh_truth", "means")} | {"navigable_cells": {"cave": 20}}
    Path("theirs.json").write_text(json.dumps(theirs))
    tables = results("--reference theirs.json")["tables"]
    assert tables["EMH"]["reference"] == ours["tables"]["EMH"]["standings"]
    explored = [tables["EMH"][side]["RS"]["explored"] for side in ("standings", "reference")]
    assert 2 * explored[0] == pytest.approx(explored[1])
    text = command(f"{SMALL} --reference theirs.json")
    assert "no reference" not in text and re.search(r"RS +\d+ \(\d+\)", text)


@pytest.mark.parametrize("cut", [0, 1, 40, 900, -1, -2])
def test_a_journal_torn_anywhere_gives_the_same_result(cut, played):
    whole, written = results(), JOURNAL.read_bytes()
    JOURNAL.write_bytes(written[:cut])
    played.clear()
    assert results() == whole
    assert len(played) == 16 - max(0, written[: cut + 1 or None].count(b"\n") - 1)
    played.clear()
    assert results() == whole and not played


@pytest.mark.parametrize("change", ["--seed 1", "--calls 9", "--cap 5", "rules", "level"])
def test_runs_of_other_settings_or_files_are_not_mixed_in(change, played):
    before = results()
    if change == "rules":
        Path("cave.txt").write_text(GAME.replace("=2", "=3"))
    if change == "level":
        Path("cave_lvl0.txt").write_text(LEVEL.replace("A.g", ".Ag"))
    more = change if change.startswith("--") else ""
    after = results(more)
    assert len(played) == 32 and after["means"] != before["means"]
    assert after == results(f"{more} --journal fresh.jsonl")


def test_more_runs_add_to_those_played_however_the_files_are_saved(played):
    results()
    for path in Path("cave.txt"), JOURNAL:
        path.write_text(path.read_text(), "utf-8-sig", newline="\r\n")
    results("--runs 3")
    assert len(played) == 24


def test_a_users_own_player_takes_part_and_is_played_again_once_edited(played):
    for action in "UP", "RIGHT":
        Path("mine.py").write_text(f"class Mine:\n def choose(self, model): return '{action}'")
        plays._digest_of_code.cache_clear()
        report = results("--controllers mine.py:Mine --heuristics 'emh+0.5*wmh'")
        assert report["tables"]["EMH+0.5*WMH"]["goal"] == "EMH"
    assert [play.controller for play in played[6:]] == ["mine.py:Mine"] * 2


def test_after_kill_9_the_workers_end_and_the_result_is_that_of_an_unbroken_run():
    more = "--runs 200 --jobs 2"
    line = [sys.executable, "-m", "overheard_cli", "vgdl", *shlex.split(f"{SMALL} {more}")]
    with subprocess.Popen(line, stdout=subprocess.PIPE, start_new_session=True) as process:
        while not (JOURNAL.exists() and JOURNAL.read_bytes().count(b"\n") > 20):
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
        try:
            # The workers hold the pipe too, so it closes only when they have ended.
            assert process.communicate(timeout=60)[0] == b""
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    runs = f"--runs {JOURNAL.read_bytes().count(b'}}') // 8 + 2}"
    assert results(runs) == results(f"{runs} --journal unbroken.jsonl")


def test_ctrl_c_keeps_what_was_played(monkeypatch, played, request):
    # A shell's background job begins with Ctrl-C ignored.
    before, run = signal.signal(signal.SIGINT, signal.default_int_handler), plays.run
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    with monkeypatch.context() as patch:
        patch.setattr(plays, "run", lambda p: signal.raise_signal(2) if played[4:] else run(p))
        stopped = CliRunner().invoke(app, ["vgdl", *SMALL.split()])
    assert stopped.exit_code == 130 and "same command goes on" in stopped.stderr
    results()
    assert len(played) == 16


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("--journal cave.txt", "not a tournament's journal"),
        ("--journal .", "Cannot keep the journal"),
        ("--level 4", "no level 4 of cave"),
        ("--controllers RSS", "no controller called 'RSS'"),
        ("--heuristics lost:Mine", "Cannot load"),
        ("--milliseconds 5", "not both"),
        ("--games nowhere", "nowhere"),
    ],
)
def test_mistakes_are_refused_before_any_run(more, message, played):
    with pytest.raises(GameError, match=message):
        results(more)
    assert not played and not JOURNAL.exists() and Path("cave.txt").read_text() == GAME


def test_the_page_has_its_plots_and_a_games_name_stays_text():
    for name in "cave.txt", "cave_lvl0.txt":
        Path(name).rename(name.replace("cave", "<b>$x^$"))
    Path("theirs.json").write_text('{"navigable_cells": {"other": 3}}')
    Path("other.txt").write_text(GAME)
    Path("other_lvl0.txt").write_text(LEVEL)
    command(f"{SMALL} --heuristics EMH --reference theirs.json --out page.html")
    page = Path("page.html").read_text()
    assert page.count("<img") == 3 and "<b>" not in page and "for &lt;b&gt;$x^$" in page


def test_a_folders_unsupported_game_is_left_out_but_a_mistake_is_refused():
    Path("shop_lvl0.txt").write_text(LEVEL)
    Path("shop.txt").write_text(GAME.replace("stepBack", "killIfScoreNegative"))
    result = CliRunner().invoke(app, ["vgdl", *shlex.split(SMALL)], catch_exceptions=False)
    assert "Left out shop.txt, line 11: 'killIfScoreNegative' is not supported" in result.stderr
    assert "Level 0 of 1 game." in result.stdout
    Path("cave_lvl0.txt").unlink()
    with pytest.raises(GameError, match="none of its games is supported"):
        command(SMALL)
    Path("shop.txt").write_text(GAME.replace("stepBack", "stepBak"))
    with pytest.raises(GameError, match="did you mean"):
        command(SMALL)
