"""A line of play in words, and in boards drawn as text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from overheard_client.text.plurals import counted
from overheard_minigames import Puzzle, hexes
from overheard_minigames.bobble import filled_cells
from overheard_minigames.game import State

COLOURS = {"R": "red", "G": "green", "B": "blue", "Y": "yellow", "P": "purple", "O": "orange"}
_TURNS = ("", ", turned clockwise,", ", turned twice,", ", turned anticlockwise,")
KEYS = {
    "tetris": "Letters show where the piece lands, and < a row that it clears.",
    "bobble": "A * shows where the shot sticks, and small letters the balls that go.",
}


@dataclass(frozen=True)
class Move:
    move: str
    before: State
    after: State

    @property
    def words(self) -> str:
        points = self.after.get("score", 0) - self.before.get("score", 0)
        gain = f" for {points:,} points" if points else ""
        if self.before["game"] == "tetris":
            return f"{self._drop()}{gain}."
        if self.before["game"] == "bobble":
            return self._shot(gain)
        return f"Play {self.move}{gain}."

    def _drop(self) -> str:
        last = self.after["last"]
        columns = sorted({column + 1 for column, _ in last["cells"]})
        where = f"columns {columns[0]} to {columns[-1]}" if columns[1:] else f"column {columns[0]}"
        words = f"Drop the {last['piece']}{_TURNS[int(self.move.split()[0])]} in {where}"
        if any(row < 0 for _, row in last["cells"]):
            return f"{words}: it sticks out at the top, which ends the game"
        rows = len(last["cleared"])
        return f"{words}: it clears {counted(rows, 'row')}" if rows else words

    def _shot(self, gain: str) -> str:
        last = self.after["last"]
        angle = -hexes.WIDEST_ANGLE + int(self.move.split()[-1]) * hexes.ANGLE_STEP
        words = "Swap, and fire" if self.move.startswith("swap") else "Fire"
        words += f" {COLOURS[last['colour']]} {counted(round(abs(math.degrees(angle))), 'degree')}"
        words += " left" if angle < 0 else " right"
        if bounces := len(last["path"]) - 2:
            words += f", with {counted(bounces, 'bounce')}"
        if last["matched"]:
            words += f": it matches {len(last['matched'])}{gain}"
        if last["dropped"]:
            words += f", and drops {len(last['dropped'])}"
        return f"{words}."

    @property
    def rows(self) -> list[str]:
        """The board as the move lands, without its empty rows. Other games have no drawing."""
        if self.before["game"] not in KEYS:
            return []
        last = self.after["last"]
        marks = filled_cells(self.before["board"])
        tetris = self.before["game"] == "tetris"
        if tetris:
            marks = dict.fromkeys(marks, "#")
            marks |= dict.fromkeys(map(tuple, last["cells"]), last["piece"])
        else:
            gone = last["matched"] + last["dropped"]
            marks |= {(x, y): marks.get((x, y), "").lower() for x, y in gone}
            marks[tuple(last["cell"])] = "*"
        rows = []
        for row in sorted({row for _, row in marks}):
            short = 0 if tetris else row % 2
            columns = range(len(self.before["board"][0]) - short)
            line = " " * short + " ".join(marks.get((column, row), ".") for column in columns)
            rows.append(f"{line} <" if row in last.get("cleared", ()) else line)
        return rows


def played_moves(puzzle: Puzzle, moves: Sequence[str]) -> list[Move]:
    game, found = puzzle.start(), []
    for move in moves:
        before = game.state()
        game.step(move)
        found.append(Move(move, before, game.state()))
    return found
