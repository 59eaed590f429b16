"""Checks that a game keeps the promises of the interface."""

import json
from random import Random

from overheard_minigames.game import Game, GameError, IllegalMove


def check_game(game: Game, *, plays: int = 5, seed: int = 0, longest: int = 10_000) -> None:
    """Plays copies of `game` at random, and raises GameError at the first broken promise."""
    random = Random(seed)
    for _ in range(plays):
        position = game.copy()
        moves: list[str] = []
        while True:
            legal = list(position.legal_moves())
            move = random.choice(legal) if legal else None
            if fault := _resting_fault(position, legal) or _moving_fault(position, move):
                raise GameError(f"{type(game).__name__}, after the moves {moves[-20:]}: {fault}")
            if move is None:
                break
            moves.append(move)
            if len(moves) > longest:
                raise GameError(f"{type(game).__name__} does not end within {longest:,} moves")


def _seen(game: Game) -> str:
    return json.dumps([game.state(), game.score, list(game.legal_moves())], sort_keys=True)


def _resting_fault(game: Game, legal: list[str]) -> str | None:
    state = game.state()
    try:
        sent = json.loads(json.dumps(state, allow_nan=False))
    except (TypeError, ValueError):
        sent = None
    if sent != state:
        return "state() must hold only JSON values (lists, not tuples; text as keys)"
    if not isinstance(state.get("game"), str):
        return 'state() must give the name of the game under "game"'
    if not all(isinstance(move, str) for move in legal) or len(set(legal)) != len(legal):
        return "legal_moves() must be distinct strings"
    before = _seen(game)
    if _seen(game.copy()) != before:
        return "copy() differs from its original"
    if _seen(type(game).from_state(sent)) != before:
        return "from_state(state()) differs from the original"
    try:
        game.step("no such move")
    except IllegalMove:
        return None if _seen(game) == before else "an illegal move changed the game"
    except Exception as error:
        return f"an illegal move must raise IllegalMove, not {type(error).__name__}"
    return "an illegal move must raise IllegalMove"


def _moving_fault(game: Game, move: str | None) -> str | None:
    """Makes the move, in the game and in two likenesses of it."""
    if move is None:
        return None
    before, state = _seen(game), game.state()
    sent = json.dumps(state)
    twin, rebuilt = game.copy(), type(game).from_state(json.loads(sent))
    twin.step(move)
    if _seen(game) != before:
        return "a move in a copy changed the original"
    game.step(move)
    if json.dumps(state) != sent:
        return "a move changed a state() that was taken before it"
    if _seen(twin) != _seen(game):
        return f"the move {move!r} is not deterministic"
    rebuilt.step(move)
    if _seen(rebuilt) != _seen(game):
        return f"state() leaves out something on which the move {move!r} depends"
    return None
