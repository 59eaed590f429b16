"""Minigames at the terminal: boards in text, and making a move."""

from collections.abc import Callable, Mapping
from typing import Any

from overheard_cli.errors import Mistake
from overheard_cli.terminal import describing
from overheard_cli.terminal.player import Player
from overheard_client import Match

State = Mapping[str, Any]


def _tetris(state: State) -> list[str]:
    rows = state["board"]
    empty = next((n for n, row in enumerate(rows) if row.strip(".")), len(rows))
    lines = [" ".join(row) for row in rows[max(empty - 2, 0) :]]
    lines.append(" ".join(str(column % 10) for column in range(len(rows[0]))))
    for row in range(max(map(len, state["shapes"]), default=0)):
        parts = (
            f"{f'{n}:' if row == 0 else '':<3}{' '.join(''.join(shape[row : row + 1])):<10}"
            for n, shape in enumerate(state["shapes"])
        )
        lines.append("".join(parts).replace(".", " ").rstrip())
    return [*lines, f"To come: {state['queue']}. A move is a turning and a column: `game 0 3`."]


def _bobble(state: State) -> list[str]:
    lines = [" " * (n % 2) + " ".join(row) for n, row in enumerate(state["board"])]
    advice = "A move is an angle from 0 (left) to 99 (right): `game 42`, or `game swap 42`."
    return [*lines, "^".rjust(state["width"]), f"To come: {state['queue']}. {advice}"]


def _race(state: State) -> list[str]:
    marks = dict.fromkeys(map(tuple, state["targets"]), "o")
    marks |= {(x, y): str(n) for n, (x, y) in enumerate(state["players"], 1)}
    across = range(state["width"])
    lines = [" ".join(marks.get((x, y), ".") for x in across) for y in range(state["height"])]
    one, two = state["taken"]
    return [*lines, f"1 has {one}, and 2 has {two}. A move is up, down, left or right: `game up`."]


_DRAWINGS: dict[str, Callable[[State], list[str]]] = {
    "tetris": _tetris,
    "bobble": _bobble,
    "race": _race,
}


def board(player: Player, match: Match) -> list[str]:
    if match.state["game"] == "vgdl" and not match.over:
        advice = "It runs too fast to type: play it in the browser, or `quit_game`."
        return [f"{match.players[0]} is playing {match.level} at the arcade. {advice}"]
    if match.status == "waiting":
        rival = match.invited or "a rival"
        return [f"{match.players[0]} waits for {rival}, who must type `play {match.station}`."]
    if match.over:
        return _ending(player, match)
    state = match.state
    if draw := _DRAWINGS.get(state["game"]):
        lines = draw(state)
    else:
        lines = [f"{key}: {value}" for key, value in state.items()]
        lines.append(f"Type `game` and one of: {', '.join(match.legal or ())}.")
    if len(match.players) > 1:
        heading = ", ".join(f"{n} is {who}" for n, who in enumerate(match.players, 1))
    else:
        heading = f"{match.players[0]} has {state.get('score', 0)} points, and par is {match.par}"
    seconds = max(match.deadline - player.me.now, 0)
    return [f"{heading}. {match.turn} has {seconds:.0f} seconds to move.", *lines]


def _ending(player: Player, match: Match) -> list[str]:
    why = {"timed_out": "Time ran out.", "called_off": "The game is called off."}
    gold = sum(result["gold"] for result in match.results if result["agent"] == player.me.id)
    paid = f" You get {gold} gold." if gold else ""
    cause = f" {match.cause}" if match.cause else ""
    return [why.get(match.ending or "", "The game is over.") + cause + paid]


def announce(player: Player, match: Match) -> None:
    """One's own game when there is something to do, and anybody's call for a rival."""
    own = player.me in match.players
    if match.state["game"] == "vgdl" and not (own and match.status != "playing"):
        return
    if match.status == "waiting" or (own and match.turn in (player.me, None)):
        player.show(*board(player, match))


async def game(player: Player, line: str) -> None:
    """Make a move in your game, or show the games in this room."""
    me = player.me
    if not line:
        for match in me.matches:
            player.show(*board(player, match))
        player.show(*describing.stations(me) or ["There is nothing to play here."])
    elif me.match:
        await me.make_move(line.upper() if me.match.state["game"] == "race" else line)
    else:
        raise Mistake("You are not playing anything. Begin with `play`.")
