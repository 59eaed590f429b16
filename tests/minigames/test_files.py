import pickle
from dataclasses import replace

import pytest

from overheard_minigames import GameError, load_puzzle, parse_puzzle

TETRIS = '''game = "tetris"
queue = "ILT"
height = 20
scoring = [40, 100, 300, 1200]
board = """
####.###
####.###
"""
'''
BOBBLE = '''game = "bobble"
queue = "RGR"
board = """
R R G G
 R . G
"""
'''


@pytest.mark.parametrize("text", [TETRIS, BOBBLE])
def test_a_puzzle_survives_toml_and_pickle(text):
    puzzle = replace(parse_puzzle(text), name='Café "\\n" \x7f\x1b 🎲', par=12.5)
    for one in puzzle, puzzle.with_scoring({"system": "power", "exponent": 1.2}):
        assert parse_puzzle(one.to_toml()) == one == pickle.loads(pickle.dumps(one))


@pytest.mark.parametrize("text", [TETRIS, BOBBLE])
@pytest.mark.parametrize(
    "typed",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n\n\t"),
        lambda text: text.replace("ILT", "i, l, t").replace("G G", "gg"),
        str.upper,
        str.lower,
    ],
)
def test_files_as_people_save_them(tmp_path, text, typed):
    (tmp_path / "mine.toml").write_bytes(typed(text).encode())
    puzzle = load_puzzle(tmp_path / "mine.toml")
    assert (puzzle.name, puzzle.start()) == ("mine", parse_puzzle(text).start())


MISTAKES = [
    (TETRIS.replace("ILT", "IXT"), "line 2: queue: 'X' is not one of"),
    (TETRIS.replace("ILT", "I" * 201), "line 2: queue: .* limit is 200"),
    (TETRIS.replace("= 20", "= 41"), "line 3: height: .* 4 to 40"),
    (TETRIS.replace("= 20", "= nan"), "line 3: height"),
    (TETRIS.replace("height", "hieght"), "line 3: hieght: unknown key"),
    (TETRIS.replace(", 1200", ""), "line 4: scoring: give four"),
    (TETRIS.replace("1200", "-1"), "line 4: scoring: points are whole"),
    (TETRIS.replace(".", "#", 1), "line 5: board: row 1 is already full"),
    (TETRIS.replace(".", " ", 1), "board: row 1 has ' '"),
    (TETRIS.replace(".", "..", 1), "board: row 2 has 8 cells and needs 9"),
    (TETRIS.replace(".", "." * 10), "board: is 17 wide"),
    (TETRIS.replace('"tetris"', "tetris"), "not valid TOML.*line 1"),
    (TETRIS.replace("tetris", "chess"), "line 1: game: 'chess' is not one of bobble"),
    (TETRIS.replace("tetris", "nowhere:Game"), "game: cannot import"),
    (TETRIS.replace("tetris", "json:loads"), "has no from_puzzle"),
    (TETRIS + 'par = "high"', "line 9: par"),
    (TETRIS + 'Queue = "O"', "given twice"),
    (TETRIS + "#" * 70_000, "at most 65,536"),
    ("a = " + "[" * 5000, "nested too deeply"),
    ("", "say which game"),
    (BOBBLE.replace("R R G G", "R R . ."), "ball 3 of row 2 hangs from nothing"),
    (BOBBLE.replace("R . G", "R . G G"), "row 2 has 4 cells and needs 3"),
    (BOBBLE + 'scoring = "cubic"', "'cubic' is not one of"),
    (BOBBLE + 'scoring = {system = "linear", growth = 2}', "linear takes base"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=[pair[1] for pair in MISTAKES])
def test_a_mistake_names_its_place_and_cause(text, message):
    with pytest.raises(GameError, match=f"^mine.toml.*{message}"):
        parse_puzzle(text, "mine.toml")


def test_unreadable_files(tmp_path):
    with pytest.raises(GameError, match=r"mine\.toml: No such file"):
        load_puzzle(tmp_path / "mine.toml")
    (tmp_path / "mine.toml").write_text(TETRIS, "utf-16")
    with pytest.raises(GameError, match="save it as UTF-8"):
        load_puzzle(tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("scoring", "rows", "groups"),
    [
        ("flat", [10, 10, 10, 10], [10, 10, 10]),
        ("Linear", [10, 20, 30, 40], [30, 40, 50]),
        ("quadratic", [10, 40, 90, 160], [90, 160, 250]),
        ({"system": "exponential", "base": 1, "growth": 3}, [1, 3, 9, 27], [1, 3, 9]),
        ({"system": "power", "base": 2, "exponent": 3}, [2, 16, 54, 128], [54, 128, 250]),
    ],
)
def test_scoring_systems(scoring, rows, groups):
    for text, points in (TETRIS, rows), (BOBBLE, groups):
        puzzle = parse_puzzle(text + "par = 5").with_scoring(scoring)
        assert (puzzle.start().state()["scoring"], puzzle.par) == (points, None)
