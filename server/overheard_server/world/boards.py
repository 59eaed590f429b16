"""The moves of a match in play. They are in memory alone until its end puts them in the log."""

from dataclasses import dataclass, field

from overheard_minigames import Game, from_state
from overheard_server.world.records import Match

MOST_MOVES = 5_000


@dataclass(slots=True)
class Board:
    game: Game
    moves: list[str] = field(default_factory=list)
    times: list[float] = field(default_factory=list)
    # The positions in `moves` of those that a client made for its player.
    automatic: tuple[int, ...] = ()
    # What an arcade's player has pressed for the coming ticks.
    keys: list[str] = field(default_factory=list)

    @classmethod
    def set_up(cls, match: Match) -> "Board":
        return cls(from_state(match.start))

    @property
    def over(self) -> bool:
        return len(self.moves) >= MOST_MOVES or not self.game.legal_moves()

    def mover(self, match: Match, number: int | None = None) -> str:
        """Whose move this is, or else the next."""
        return match.players[(len(self.moves) if number is None else number) % len(match.players)]

    def play(self, move: str, now: float, automatic: bool = False) -> None:
        """On a copy, so that a fault in somebody's own game leaves the position as it was."""
        game = self.game.copy()
        game.step(move)
        self.game = game
        if automatic:
            self.automatic += (len(self.moves),)
        self.moves.append(move)
        self.times.append(now)

    def tick(self) -> None:
        """A key that the avatar has lost since it was pressed does nothing."""
        move = self.keys[0] if self.keys else "NIL"
        move = move if move in self.game.legal_moves() else "NIL"
        self.game.step(move)
        # Only now, since a step that fails may be tried again.
        del self.keys[:1]
        self.moves.append(move)
