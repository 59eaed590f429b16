"""Drawing and mutating sensible puzzles, for a search to choose among."""

from dataclasses import dataclass
from random import Random

from overheard_minigames import hexes
from overheard_minigames.bobble import COLOURS, filled_cells
from overheard_minigames.game import GameError
from overheard_minigames.hexes import Cell
from overheard_minigames.puzzle import Puzzle
from overheard_minigames.scoring import Scoring
from overheard_minigames.settings import shown
from overheard_minigames.tetris import PIECES, SHAPES

GAMES = ("tetris", "bobble")
# Free rows between the board and the edge that ends the game.
HEADROOM = 4


@dataclass(frozen=True)
class PuzzleShape:
    """What every puzzle of a search has in common."""

    game: str
    width: int = 8
    height: int = 10
    pieces: int = 4
    scoring: Scoring | None = None

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise GameError(f"The game must be {' or '.join(GAMES)}, not {shown(self.game)}.")
        for name, least, most in (("width", 4, 16), ("height", 6, 24), ("pieces", 2, 8)):
            if not least <= getattr(self, name) <= most:
                raise GameError(f"The {name} must be from {least} to {most}.")

    def draw(self, random: Random) -> Puzzle:
        if self.game == "tetris":
            return self._stack(*_carved(self, random))
        balls = _clusters(self, random)
        colours = sorted(set(balls.values())) * self.pieces
        return self._hanging(balls, "".join(random.sample(colours, self.pieces)))

    def mutate(self, puzzle: Puzzle, random: Random) -> Puzzle:
        """One of this shape's puzzles, with a small change to its board or its queue."""
        rows = ["".join(row.split()) for row in puzzle.table["board"].splitlines()]
        queue = list(puzzle.table["queue"])
        letters = PIECES if self.game == "tetris" else sorted(set("".join(rows)) - {"."})
        change = random.choice(("swap", "letter", "board", "board"))
        first, second = random.sample(range(len(queue)), 2)
        if change == "swap":
            queue[first], queue[second] = queue[second], queue[first]
        elif change == "letter":
            queue[first] = random.choice(letters)
        if self.game == "tetris":
            heights = [column.count("#") for column in zip(*rows, strict=True)]
            if change == "board":
                column = random.randrange(self.width)
                height = heights[column] + random.choice((-1, 1))
                heights[column] = min(max(height, 0), self.height - HEADROOM)
            changed = self._stack(heights, "".join(queue))
            return changed if changed.table["board"] else puzzle
        balls = filled_cells(rows)
        if change == "board":
            cell = random.choice(hexes.cells(self.width, len(rows)))
            if _held(cell, balls):
                balls[cell] = random.choice(letters)
        if not set(queue) <= set(balls.values()):
            return puzzle
        return self._hanging(balls, "".join(queue))

    def _puzzle(self, rows: list[str], queue: str) -> Puzzle:
        table = {"queue": queue, "height": self.height, "board": "".join(f"{r}\n" for r in rows)}
        puzzle = Puzzle(self.game, table)
        return puzzle if self.scoring is None else puzzle.with_scoring(self.scoring)

    def _stack(self, heights: list[int], queue: str) -> Puzzle:
        """Solid columns, less the rows that would be full."""
        levels = range(max(heights), min(heights), -1)
        rows = ["".join("#" if height >= level else "." for height in heights) for level in levels]
        return self._puzzle(rows, queue)

    def _hanging(self, balls: dict[Cell, str], queue: str) -> Puzzle:
        rows = [
            " " * (row % 2)
            + " ".join(balls.get((column, row), ".") for column in range(self.width - row % 2))
            for row in range(1 + max(row for _, row in balls))
        ]
        return self._puzzle(rows, queue)


def _carved(puzzle_shape: PuzzleShape, random: Random) -> tuple[list[int], str]:
    """Column heights and a queue, made by lifting pieces out of full rows so that they fit back."""
    while True:
        top = min(random.randint(3, 5), puzzle_shape.height - HEADROOM)
        heights, lifted = [top] * puzzle_shape.width, ""
        untouched = set(range(puzzle_shape.width))
        for _ in range(200):
            piece = random.choice(PIECES)
            shape = random.choice(SHAPES[piece])
            left = random.randrange(puzzle_shape.width - len(shape[0]) + 1)
            # Each of the piece's columns, and the levels that it fills from and to.
            spans = {
                left + x: (len(cells) - 1 - cells.rindex(piece), len(cells) - cells.index(piece))
                for x, cells in enumerate(map("".join, zip(*shape, strict=True)))
            }
            base = max(heights[column] - high for column, (_, high) in spans.items())
            base += random.random() < 0.2
            if base >= 0 and all(
                base + high == heights[column] or (column in untouched and base + low <= top)
                for column, (low, high) in spans.items()
            ):
                for column, (low, _) in spans.items():
                    heights[column] = base + low
                untouched -= set(spans)
                lifted += piece
            if len(lifted) == puzzle_shape.pieces:
                if max(heights) - min(heights) >= 2:
                    return heights, lifted[::-1]
                break
        else:
            # A small board has no room for every piece to fit back.
            if max(heights) > min(heights):
                spare = random.choices(PIECES, k=puzzle_shape.pieces - len(lifted))
                return heights, lifted[::-1] + "".join(spare)


def _held(cell: Cell, balls: dict[Cell, str]) -> bool:
    above = (other for other in hexes.neighbours(cell) if other[1] < cell[1])
    return cell[1] == 0 or any(other in balls for other in above)


def _clusters(puzzle_shape: PuzzleShape, random: Random) -> dict[Cell, str]:
    """Balls that hang from the ceiling, and tend to take a neighbour's colour."""
    rows = min(random.randint(3, 5), puzzle_shape.height - HEADROOM)
    clinging = random.uniform(0.25, 0.7)
    while True:
        colours = random.sample(COLOURS, random.randint(3, 4))
        balls: dict[Cell, str] = {}
        for cell in hexes.cells(puzzle_shape.width, rows):
            if _held(cell, balls) and (cell[1] < 2 or random.random() < 0.65):
                near = [balls[other] for other in hexes.neighbours(cell) if other in balls]
                clings = near and random.random() < clinging
                balls[cell] = random.choice(near if clings else colours)
        if len(set(balls.values())) >= 3:
            return balls
