import csv
import json

import pytest
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_lab.output.spreadsheets import csv_cell
from overheard_minigames import GameError, parse_puzzle
from overheard_minigames.fitting import read_plays
from overheard_minigames.race import Race

PUZZLE = 'game = "tetris"\nqueue = "OI"\nboard = ["#..#.", "#..#."]'
START = parse_puzzle(PUZZLE).start().state()
COLUMNS = ["world", "id", "game", "player", "name", "station", "start", "moves", "score", "ending"]


@pytest.fixture(autouse=True)
def folder(tmp_path):
    (tmp_path / "well.toml").write_text(PUZZLE)
    return tmp_path


def run(*words):
    result = CliRunner().invoke(app, ["puzzle", *map(str, words)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_recorded_players_are_fitted_apart(folder):
    record = ("record", folder / "well.toml", "--strategy-error=30", "--plays=150")
    plays = folder / "plays.jsonl"
    plays.write_text(
        run(*record, "--player=Ada", "--dexterity-error=0.3")
        + run(*record, "--player=Bo", "--dexterity-error=1.2")
    )
    ada, bo = json.loads(run("fit", plays, "--depth=full", "--jobs=1", "--json"))["fits"]
    assert ada["dexterity_error"]["high"] < 0.5 < 0.8 < bo["dexterity_error"]["low"]
    said = run("fit", plays, "--player=bo", "--depth=full")
    assert "Bo at tetris: 150 plays, 300 moves" in said and "Ada" not in said
    with pytest.raises(GameError, match="no play by 'Cy'; its players are 'Ada', 'Bo'"):
        run("fit", plays, "--player=Cy")


def test_an_export_is_taken_as_it_is_in_either_form(folder):
    race = Race.scatter(5, 5, 3).state()
    played = [(START, ["0 1"]), (START, []), (race, ["DOWN"])]
    rows = [
        ["w", number, start["game"], "a1", "=Zoë", "dock", start, moves, 0, "left"]
        for number, (start, moves) in enumerate(played)
    ]
    lines = [json.dumps(dict(zip(COLUMNS, row, strict=True))) for row in rows]
    (folder / "plays.jsonl").write_text("\n".join(lines))
    with (folder / "plays.csv").open("w", encoding="utf-8-sig", newline="") as sheet:
        csv.writer(sheet).writerows([COLUMNS, *(map(csv_cell, row) for row in rows)])
    said = run("fit", folder / "plays.csv")
    assert said == run("fit", folder / "plays.jsonl")
    assert "=Zoë at tetris: 1 play, 1 move" in said and "1 of race, 1 with no move" in said
    assert "unknown: these plays fit any value" in said


@pytest.mark.parametrize(
    "text",
    [
        '\ufeff{"Player": " Ada", "puzzle": "well.toml", "moves": ["0 1", "1  4 "]}\r\n\r\n',
        'player,puzzle,moves\nAda,well.toml,"[""0 1"", ""1 4""]"',
        '\ufeffMine;;\r\n Player ;PUZZLE;Moves\r\n;;\r\nAda ;.\\well.toml;"[""0 1"",""1 4""]"\r\n',
        'moves\tplayer\tpuzzle\n["0 1", "1 4"]\tAda\twell.toml\n',
    ],
)
def test_files_as_people_save_them(folder, text):
    (folder / "plays").write_bytes(text.encode())
    (play,) = read_plays(folder / "plays").plays
    assert (play.player, play.moves, play.start.state()) == ("Ada", ("0 1", "1 4"), START)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"moves": ["0 1"]}', "line 1: has neither a puzzle nor a start"),
        ('\n{"moves": ["0 1", "9 9"], "puzzle": "well.toml"}', "line 2: move 2: '9 9' is no"),
        ('{"moves": "0 1", "puzzle": "well.toml"}', "moves: must be a JSON list"),
        ('{"moves": [], "puzzle": "gone.toml"}', "gone.toml: No such file"),
        ('{"moves": ' + "[" * 5000, "line 1: each line must be one whole JSON object"),
        (json.dumps({"moves": [], "start": START | {"board": ["#....", "."] * 3}}), "start: board"),
        (json.dumps({"moves": [], "start": {"game": "tetris"}}), "not a whole state"),
        ("player,steps\nAda,3", "a column named moves"),
        ('puzzle,moves\nwell.toml,["0 1", "1 4"]', "line 2: has more cells than the header"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_placed(folder, text, message):
    (folder / "plays").write_text(text)
    with pytest.raises(GameError, match=f"plays.*{message}"):
        read_plays(folder / "plays")


def test_the_puzzle_may_come_from_the_command_line(folder):
    (folder / "plays").write_text('{"moves": ["0 1", "1 4"]}\n' * 20)
    said = run("fit", folder / "plays", "--puzzle", folder / "well.toml", "--depth=full")
    assert "20 plays" in said and "cannot tell it from 0" in said
