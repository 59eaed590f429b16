"""The examples in the pages on minigames run, and print what the pages say."""

import re
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_minigames import check_game, parse_puzzle, registry

ROOT = Path(__file__).parents[2]


def read(page):
    return (ROOT / "docs" / f"{page}.md").read_text("utf-8")


def blocks(page, language):
    found = re.findall(f"```{language}\n(.*?)```", read(page), re.DOTALL)
    assert found
    return found


def run_programs(page):
    exec("\n".join(blocks(page, "python")), names := {})
    return names


@pytest.fixture(autouse=True)
def in_the_repository(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(registry, "_known", dict(registry._known))


def test_puzzles_and_the_solver(capsys):
    for text in blocks("reference/minigames", "toml"):
        check_game(parse_puzzle(text).start(), plays=1)
    run_programs("reference/minigames")
    assert 0 < float(capsys.readouterr().out) < 1


def test_adding_a_minigame():
    puzzle = (ROOT / "examples/minigames/coins.toml").read_text("utf-8")
    assert blocks("guides/add-a-minigame", "toml") == [puzzle]
    assert run_programs("guides/add-a-minigame")["game"].legal_moves() == ["left", "right"]


def test_fitting():
    assert 0.5 in run_programs("reference/fitting")["found"].dexterity_error


def test_the_race():
    assert run_programs("reference/race")["race"].winner in (0, 1)


def test_gymnasium(capsys):
    run_programs("reference/gym")
    assert re.search("Score -?\\d+\n.*\n.*'wall': \\d+", capsys.readouterr().out)


def test_general_game_players(capsys):
    page = "reference/vgdl-agents"
    run_programs(page)
    assert len(capsys.readouterr().out.splitlines()) == len(blocks(page, "python"))


def test_evaluating_a_level(tmp_path, monkeypatch, capsys):
    page = "guides/evaluate-a-level"
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"`(\w+\.txt)`:\n\n```text\n(.*?)```", read(page), re.DOTALL):
        Path(name).write_text(text)
    run_programs(page)
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*  # (.*)", read(page))
    lines = re.findall(r"^overheard (vgdl .*)", read(page), re.MULTILINE)
    assert len(lines) == 4
    for line in lines:
        brief = "" if "check" in line else "--calls 1 --cap 2 --runs 1 --jobs 1"
        done = CliRunner().invoke(app, f"{re.sub(r'--out [^ ]+', '', line)} {brief}")
        assert done.exit_code == 0 and done.stdout, line
