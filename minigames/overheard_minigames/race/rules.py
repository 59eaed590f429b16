"""Two players step in turn from opposite corners, for more than half of the targets."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, Self

from overheard_minigames.game import IllegalMove, State
from overheard_minigames.settings import shown, whole

Cell = tuple[int, int]

DIRECTIONS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
SHORTEST_SIDE, LONGEST_SIDE = 2, 100
MOST_TARGETS = 1000
MOST_STEPS = 1_000_000


@dataclass
class Race:
    width: int
    height: int
    players: tuple[Cell, Cell]
    targets: tuple[Cell, ...]  # Those still on the board.
    step_limit: int
    taken: tuple[int, int] = (0, 0)
    turn: int = 0
    steps: int = 0  # Both players' together.

    @classmethod
    def scatter(
        cls, width: int, height: int, targets: int, seed: int = 0, *, step_limit: int | None = None
    ) -> Self:
        """A new race, laid out so that it is about as good to move second as first."""
        asked = {"width": width, "height": height, "targets": targets}
        width, height = _size(asked)
        targets = whole(asked, "targets", 0, 1, min(MOST_TARGETS, width * height - 2))
        if step_limit is None:
            step_limit = 10 * (width + height) + 4 * targets
        step_limit = whole({"step_limit": step_limit}, "step_limit", 0, 1, MOST_STEPS)
        corners = (0, 0), (width - 1, height - 1)
        cells = _balanced(width, height, targets, Random(f"scatter {seed}"))
        return cls(width, height, corners, tuple(sorted(cells)), step_limit)

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        width, height = _size(state)
        (first, second), (one, other) = state["players"], state["taken"]
        players = (first[0], first[1]), (second[0], second[1])
        targets = tuple((x, y) for x, y in state["targets"])
        limit, turn, steps = state["step_limit"], state["turn"], state["steps"]
        return cls(width, height, players, targets, limit, (one, other), turn, steps)

    @property
    def score(self) -> int:
        """The first player's lead in targets, which is negative when behind."""
        return self.taken[0] - self.taken[1]

    @property
    def winner(self) -> int | Literal["draw"] | None:
        # A lead greater than what is left is the same as holding more than half.
        if 0 < len(self.targets) >= abs(self.score) and self.steps < self.step_limit:
            return None
        return int(self.score < 0) if self.score else "draw"

    def state(self) -> State:
        return {
            "game": "race",
            "width": self.width,
            "height": self.height,
            "players": [list(cell) for cell in self.players],
            "targets": [list(cell) for cell in self.targets],
            "taken": list(self.taken),
            "turn": self.turn,
            "steps": self.steps,
            "step_limit": self.step_limit,
            "winner": self.winner,
            "score": self.score,
        }

    def legal_moves(self) -> list[str]:
        if self.winner is not None:
            return []
        x, y = self.players[self.turn]
        return [
            move
            for move, (across, down) in DIRECTIONS.items()
            if 0 <= x + across < self.width and 0 <= y + down < self.height
        ]

    def copy(self) -> Self:
        return replace(self)

    def step(self, move: str) -> None:
        """Moves the player whose turn it is. The two may stand on one cell."""
        legal = self.legal_moves()
        if not legal:
            raise IllegalMove("The race is over.")
        if move not in legal:
            raise IllegalMove(f"{shown(move)} is no step from here; go {' or '.join(legal)}.")
        (x, y), (across, down) = self.players[self.turn], DIRECTIONS[move]
        cell = x + across, y + down
        self.players = (self.players[0], cell) if self.turn else (cell, self.players[1])
        if cell in self.targets:
            self.targets = tuple(target for target in self.targets if target != cell)
            self.taken = self.taken[0] + 1 - self.turn, self.taken[1] + self.turn
        self.turn = 1 - self.turn
        self.steps += 1


def _size(table: Mapping[str, Any]) -> tuple[int, int]:
    width = whole(table, "width", 0, SHORTEST_SIDE, LONGEST_SIDE)
    return width, whole(table, "height", 0, SHORTEST_SIDE, LONGEST_SIDE)


def _unpaired(span: int, count: int, random: Random) -> tuple[float, ...]:
    """For each target that makes up for the order of moves, its steps past the middle.

    `span` is the steps between the corners. If it is even, the first player wins every dead heat.
    The numbers are measured, with `Nearest` on both sides.
    """
    if count % 2:
        return (0.75 if span % 2 else 1.9,)
    # Two of only a few targets would tip every race the other way, so only some races have them.
    if random.random() >= (count - 2) / 6:
        return ()
    if span % 2:
        return (-0.5, -0.5)
    return (1, 2) if count < 14 else (2, 3)


def _balanced(width: int, height: int, count: int, random: Random) -> list[Cell]:
    """Most targets come in pairs, one as many steps from each corner.

    They are not mirror images, which would let the second player draw by copying the first.
    """
    span = width + height - 2
    diagonals = defaultdict(list)
    for y in range(height):
        for x in range(width):
            diagonals[x + y].append((x, y))
    distances = [distance for distance in range(1, span) for _ in diagonals[distance]]
    offsets = _unpaired(span, count, random)
    near = random.sample(distances[: len(distances) // 2], (count - len(offsets)) // 2)
    wanted = Counter(near + [span - distance for distance in near])
    for offset in offsets:
        fair = span / 2 + offset
        free = (d for d in range(1, span) if wanted[d] < len(diagonals[d]))
        wanted[min(free, key=lambda distance: abs(distance - fair))] += 1
    return [cell for d, many in wanted.items() for cell in random.sample(diagonals[d], many)]
