"""The one interface that every minigame has, and a base for the two puzzles."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self

State = dict[str, Any]


class GameError(ValueError):
    """A mistake in a user's puzzle, game or option. Prints as what to tell them."""


class IllegalMove(GameError):
    """The move is not one of `legal_moves()`, and has changed nothing."""


class TooLarge(GameError):
    """The search that was asked for would take too long."""


class Game(Protocol):
    """A position in play. Moves are short strings, so that they can be sent and stored."""

    @property
    def score(self) -> float: ...

    def state(self) -> State:
        """All that a player may see, as JSON values. Its `game` is the game's name."""

    def legal_moves(self) -> Sequence[str]:
        """In a fixed order. There are none once the game is over."""

    def step(self, move: str) -> None:
        """Raises IllegalMove."""

    def copy(self) -> Self: ...

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        """The position whose `state()` this is."""


@dataclass
class BoardGame:
    """What Tetris and Bobble share: a board of letters, and a queue of letters to play on it."""

    board: tuple[str, ...]  # Top row first.
    queue: str
    scoring: tuple[int, ...]
    score: int = 0
    last: dict[str, Any] | None = None

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        board, scoring = tuple(state["board"]), tuple(state["scoring"])
        return cls(board, state["queue"], scoring, state["score"], deepcopy(state["last"]))

    @property
    def width(self) -> int:
        return len(self.board[0])

    @property
    def height(self) -> int:
        return len(self.board)

    def copy(self) -> Self:
        return replace(self)
