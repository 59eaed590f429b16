"""Stations and matches, which everybody in their room sees alike."""

from overheard_client.protocol import messages as m
from overheard_minigames import GameError
from overheard_minigames.vgdl.arcade import FIXED, Arcade
from overheard_scenarios.model import ARCADE, RACE, Station
from overheard_scenarios.stations import levels
from overheard_server.world.apply import FinishedMatch
from overheard_server.world.boards import Board
from overheard_server.world.records import Match
from overheard_server.world.state import World

# Their moves are many, and plain from their states.
_UNLISTED = ("tetris", "bobble")


def station(key: str, station: Station) -> m.StationView:
    racing = station.game == RACE
    return {
        "id": key,
        "name": station.name,
        "description": station.description,
        "game": station.game,
        "players": 2 if racing else 1,
        "levels": [{"name": level.name, "wage": level.wage} for level in levels(station)],
        "stake": station.stake if racing else 0,
        "seconds": station.tick_seconds if station.game == ARCADE else station.seconds,
    }


def _match(match: Match, board: Board | None, deadline: float) -> m.MatchView:
    state = board.game.state() if board else match.start
    # Or a racer could start again and again until the board suited them.
    if match.began is None and state["game"] == RACE:
        state = {**state, "targets": []}
    view: m.MatchView = {
        "id": match.id,
        "station": match.station,
        "level": match.level,
        "players": list(match.players),
        "status": "waiting",
        "state": state,
        "moves": len(board.moves) if board else 0,
        "turn": None,
        "deadline": deadline,
        "par": match.par,
        "prize": match.wage + 2 * match.stake,
    }
    if match.invited:
        view["invited"] = match.invited
    return view


def match(world: World, match: Match) -> m.MatchView:
    try:
        board = world.board(match)
    except GameError:
        # A replay goes on without the module of a scenario's own game.
        board = None
    view = _match(match, board, world.deadline(match))
    if match.began is not None:
        view["status"], view["turn"] = "playing", board.mover(match) if board else match.players[0]
        if board and world.scenario.stations[match.station].game not in _UNLISTED:
            view["legal"] = list(board.game.legal_moves())
    return view


def change(world: World, playing: Match) -> m.MatchView:
    """An arcade game ticks often, so what every tick shares is sent only before the first."""
    view = match(world, playing)
    if playing.in_arcade and view["moves"]:
        view["state"] = {key: part for key, part in view["state"].items() if key not in FIXED}
    return view


def finished(world: World, finish: FinishedMatch) -> m.MatchView:
    view = _match(finish.match, finish.board, world.time)
    view["status"], view["ending"] = "over", finish.end.ending
    if finish.end.cause:
        view["cause"] = finish.end.cause
    view["results"] = [
        {
            "agent": r.agent,
            "outcome": r.outcome,
            "score": r.score,
            "percent": r.percent,
            "gold": r.gold,
        }
        for r in finish.end.results
    ]
    return view


def replayed(world: World, finish: FinishedMatch, moves: int) -> m.MatchView:
    """A match from the log, as it stood after so many moves. An arcade game loads Numba."""
    match, end = finish.match, finish.end
    board = Board.set_up(match)
    if isinstance(board.game, Arcade):
        board.game.switch_on()
    for move in end.moves[:moves]:
        board.game.step(move)
        board.moves.append(move)
    if moves >= len(end.moves):
        return finished(world, FinishedMatch(match, board, end))
    view = _match(match, board, world.time)
    view["status"], view["turn"] = "playing", board.mover(match)
    return view
