"""Minigames at the terminal: showing a match, and making a move."""

from overheard_cli.errors import Mistake
from overheard_cli.terminal.player import Player
from overheard_client import Match
from overheard_client.text import views
from overheard_client.text.boards import DRAWINGS

_HOW_TO_MOVE = {
    "tetris": "A move is a turning and a column: `game 0 3`.",
    "bobble": "A move is an angle from 0 (left) to 99 (right): `game 42`, or `game swap 42`.",
    "race": "A move is up, down, left or right: `game up`.",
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
    if draw := DRAWINGS.get(state["game"]):
        lines = draw(state)
        lines[-1] += f" {_HOW_TO_MOVE[state['game']]}"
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
        player.show(*views.stations(me) or ["There is nothing to play here."])
    elif me.match:
        await me.make_move(line.upper() if me.match.state["game"] == "race" else line)
    else:
        raise Mistake("You are not playing anything. Begin with `play`.")
