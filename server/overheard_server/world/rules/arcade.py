"""What sets an arcade game apart: it waits for its engine, and then takes keys, not turns."""

from overheard_client.protocol.refusals import Refused
from overheard_server.world import changes as c
from overheard_server.world.boards import Board
from overheard_server.world.records import Match
from overheard_server.world.state import World
from overheard_server.world.turn import Step

# From the first picture to the first tick.
READY_SECONDS = 2.0
# How long a game that starts on its first key waits for one, before it is called off.
FIRST_KEY_SECONDS = 120
# Keys that may wait for their ticks. With more, play would lag behind the hand.
WAITING_KEYS = 2


def beginning_step(world: World, now: float, match: Match) -> Step:
    step = Step(world, now, "game:began", (match.id,))
    step.add(c.MatchBegan(match.id))
    return step


def press(board: Board, move: str) -> None:
    """The oldest waiting key makes way."""
    if move not in board.game.legal_moves():
        raise Refused("illegal_move", "You cannot make that move.")
    board.keys = [*board.keys, move][-WAITING_KEYS:]
