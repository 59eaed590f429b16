from random import Random

import pytest

from overheard_minigames import GameError, parse_puzzle
from overheard_minigames.generating import HEADROOM, PuzzleShape
from overheard_minigames.populations import Kind, load_populations


@pytest.mark.parametrize("game", ["tetris", "bobble"])
@pytest.mark.parametrize("size", [(8, 10, 4), (4, 6, 8), (4, 6, 2), (16, 24, 2), (7, 9, 5)])
def test_drawn_and_mutated_puzzles_are_sensible(game, size):
    puzzle_shape, random, seen = PuzzleShape(game, *size), Random(1), set()
    for turn in range(120):
        if turn % 30 == 0:
            puzzle = puzzle_shape.draw(random)
        puzzle = puzzle_shape.mutate(puzzle, random)
        seen.add(puzzle.to_toml())
        # The reader refuses full rows and balls that hang from nothing.
        start = parse_puzzle(puzzle.to_toml()).start()
        assert (start.width, start.height, len(start.queue)) == size
        assert 1 <= sum(bool(row.strip(".")) for row in start.board) <= start.height - HEADROOM
        if game == "tetris":
            assert not any("#." in "".join(column) for column in zip(*start.board, strict=True))
        else:
            assert set(start.queue) <= set("".join(start.board))
    assert len(seen) > 30


def test_populations_are_read_as_people_save_them(tmp_path):
    text = '\ufeff[["Élèves"]]\r\nShare = 3\r\ndepth = 2\r\n[Pros]\r\ndepth = " Full"\r\n'
    (tmp_path / "p.toml").write_bytes(text.encode())
    assert load_populations(tmp_path / "p.toml") == {"Élèves": (Kind(3, 2),), "Pros": (Kind(),)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs 1 to 6 populations"),
        ("depth = 1", "under a population's name"),
        ("[[A]]\n[[A]]\nstrategy = nan", "table 2 of 'A': strategy must be from 0"),
        ("[A]\ndepth = 0", "depth must be"),
        ("[A]\nshare = 0", "share above 0"),
        ("[A]\nskill = 1", "'skill' is not one of"),
        ("[A", "not valid TOML"),
        pytest.param("#" * 70_000, "at most", id="long"),
    ],
)
def test_a_mistake_in_populations_is_named(tmp_path, text, cause):
    (tmp_path / "p.toml").write_text(text)
    with pytest.raises(GameError, match=rf"p\.toml: .*{cause}"):
        load_populations(tmp_path / "p.toml")
