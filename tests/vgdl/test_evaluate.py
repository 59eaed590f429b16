import json
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_lab.games.vgdl.evaluation import difficulty
from overheard_minigames import GameError, vgdl
from overheard_minigames.vgdl.agents import CONTROLLERS, HEURISTICS

GAME = """BasicGame
  SpriteSet
    moss > Immovable
    pit > Immovable
    door > Door
    gate > Portal stype=landing
    landing > Immovable
    coin > Resource limit=9
    crate > Passive
    <begg > Immovable
    chick > Immovable
    ghost > Chaser stype=avatar
    crown > Immovable
    dart > Flicker
    avatar > ShootAvatar stype=dart healthPoints=500 rotateInPlace=False
  LevelMapping
    m > moss
    p > pit
    d > door
    g > gate
    l > landing
    c > coin
    k > crate
    e > <begg
    x > crown
  InteractionSet
    avatar TIME > subtractHealthPoints timer=1 repeating=True
    avatar wall > stepBack
    avatar pit > killSprite scoreChange=-4
    coin avatar > collectResource scoreChange=1
    crate avatar > bounceForward
    crate wall > undoAll
    avatar gate > teleportToExit
    <begg dart > transformTo stype=chick scoreChange=7
    door avatar > killSprite
    crown avatar > killSprite
  TerminationSet
    SpriteCounter stype=door win=True
    SpriteCounter stype=avatar
"""
LEVEL = "wwwwwwwwww\nwgAc..lwxw\nwpmk.edw.w\nwwwwwwwwww\n"
SMALL = "--calls 60 --cap 40 --runs 1 --jobs 1"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("farm.txt").write_text(GAME)
    Path("field.txt").write_text(LEVEL)


def command(line):
    result = CliRunner().invoke(app, ["vgdl", *shlex.split(line)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def evaluate(more=""):
    return json.loads(command(f"evaluate farm.txt field.txt {SMALL} --json {more}"))


def test_it_finds_the_sealed_room_a_win_that_replays_and_what_each_sprite_does():
    report = evaluate("--out page.html")
    assert [row[6:] for row in report["map"]] == ["####", ".#?#", ".#?#", "####"]
    assert [8, 1] in report["never_reached"]
    state = vgdl.load("farm.txt", "field.txt").start(report["quickest_win"]["seed"])
    state.advance_all(report["quickest_win"]["actions"])
    assert state.result == "win" and report["won"]
    # Hunger takes health at every tick, and no sprite is blamed for it.
    says = {sprite["type"]: sprite["says"] for sprite in report["sprites"]}
    assert says["pit"] == "Touching it costs 4 points and loses the game."
    assert says["coin"] == "Touching it removes it, adds to your coin and earns 1 point."
    assert says["door"] == "Touching it removes it and wins the game."
    assert says["gate"] == "Touching it moves you elsewhere."
    assert says["wall"] == "Touching it blocks the way."
    assert report["scenery"] == ["moss", "landing", "chick"]
    assert says["crown"] == "No agent touched it."
    assert says["ghost"] == "Chases avatar. It never appeared."
    assert "pushes it" in says["crate"]
    assert "fire turns it into chick and earns 7 points." in says["<begg"]
    page = Path("page.html").read_text()
    assert all(
        f'<th scope="row">{name}</th><td style' in page for name in (*CONTROLLERS, *HEURISTICS)
    )
    assert "&lt;begg" in page and "<begg" not in page and says["pit"] in page
    assert report == evaluate() != evaluate("--seed 1")


def test_a_switch_is_credited_with_what_it_does_elsewhere():
    switch = "    moss avatar > transformToAll stype=crown stypeTo=chick\n"
    switch += "    moss avatar > killSprite\n  TerminationSet"
    Path("farm.txt").write_text(GAME.replace("  TerminationSet", switch))
    Path("field.txt").write_text("wwwwwww\nwAmwxdw\nwwwwwww\n")
    says = {sprite["type"]: sprite["says"] for sprite in evaluate()["sprites"]}
    assert "affects the crown" in says["moss"] and "affects" not in says["wall"]


def test_a_sprite_is_not_blamed_for_what_only_happens_beside_it():
    game = GAME.replace("avatar > ShootAvatar", "avatar > OngoingShootAvatar")
    game = game.replace("Chaser stype=", "RandomPathAltChaser stype1=")
    switch = "    avatar crown > transformToAll stype=moss stypeTo=chick\n    crown avatar"
    Path("farm.txt").write_text(game.replace("    crown avatar", switch))
    Path("field.txt").write_text("wwwwwwwwww\nwA.c.x.wdw\nwwwwwmwwww\n")
    says = {sprite["type"]: sprite["says"] for sprite in evaluate()["sprites"]}
    assert says["coin"] == "Touching it removes it, adds to your coin and earns 1 point."
    assert says["wall"] == "Touching it blocks the way."
    assert "removes it" in says["crown"] and "turns it into" not in says["crown"]
    assert "shortest route" in says["ghost"] and "stray" not in says["ghost"]


def test_a_level_that_cannot_be_won_is_unbeaten():
    Path("field.txt").write_text("wwwww\nwAwdw\nwwwww\n")
    text = command(f"evaluate farm.txt field.txt {SMALL}")
    assert "None of 20 runs won" in text and "Difficulty: unbeaten" in text
    assert "  # . # ? #\n" in text


@pytest.mark.parametrize(
    ("trying", "chance", "won", "word"),
    [
        (1, 0.5, True, "trivial"),
        (0.8, 0.4, True, "easy"),
        (0.4, 0, True, "middling"),
        (0, 0, True, "hard"),
    ],
)
def test_difficulty(trying, chance, won, word):
    assert difficulty(trying, chance, won) == word


def test_check_names_the_line_and_the_word():
    assert command("check farm.txt") == "farm.txt is sound.\n"
    assert "10 by 4" in command("check farm.txt field.txt")
    with pytest.raises(GameError, match="named like farm_lvl0"):
        command("evaluate farm.txt")
    Path("farm.txt").write_text(GAME.replace("Door", "Dor"))
    with pytest.raises(GameError, match=r"farm.txt, line 5: 'Dor'"):
        command("check farm.txt")
