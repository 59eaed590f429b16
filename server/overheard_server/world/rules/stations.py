"""Starting and stopping minigames, their moves, and their clock."""

from overheard_client.fact_words import word
from overheard_client.protocol.actions import Play, QuitGame
from overheard_client.protocol.predicates import PLAYED
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.requests import GameMoveRequest
from overheard_client.protocol.strings import name_key
from overheard_client.words import Message
from overheard_minigames import IllegalMove
from overheard_minigames.race import Race
from overheard_scenarios.model import ARCADE, RACE, Station
from overheard_scenarios.stations import levels
from overheard_server.world import changes as c
from overheard_server.world.records import Match
from overheard_server.world.rulebook import rule, timer_rule
from overheard_server.world.rules.match_results import end_match, has_begun, leave_match
from overheard_server.world.rules.transfers import move_gold
from overheard_server.world.state import World
from overheard_server.world.turn import Step, Turn

PREDICATES = [PLAYED]
# Keys that may wait for an arcade game's ticks. With more, play would lag behind the hand.
WAITING_KEYS = 2


@rule(Play)
def play(turn: Turn, action: Play) -> None:
    me, key = turn.me, action.station
    station = turn.world.index.stations.get(me.room, {}).get(key)
    if station is None:
        raise Refused("not_here", Message("refusal-no-station"))
    if me.match:
        raise Refused("already_playing", Message("refusal-already-playing"))
    turn.need_liberty()
    if station.game == RACE:
        match, begins = _enter_race(turn, key, station, action.rival)
    elif action.rival:
        raise Refused("bad_request", Message("refusal-one-player"))
    else:
        match = _set_puzzle(turn, key, station, action.level, action.wait_for_key)
        begins = not match.in_arcade
    first_check = turn.after(station.seconds if begins else station.wait_seconds)
    turn.add(c.MatchJoined(match.id, me.id, begins), c.TimerSet(f"match:{match.id}", first_check))
    move_gold(turn, me.id, match.id, match.stake)
    turn.reply["match"] = match.id


def _seed(turn: Turn) -> int:
    return int(turn.roll("game") * 2**31)


def _enter_race(turn: Turn, key: str, station: Station, rival: str | None) -> tuple[Match, bool]:
    turn.afford(station.stake)
    if match := _race_to_join(turn, key, rival):
        return match, True
    if rival and turn.person(rival).match:
        raise Refused(
            "already_playing", Message("refusal-rival-playing", person=turn.world.name(rival))
        )
    seed = _seed(turn)
    start = Race.scatter(*station.board, station.targets, seed).state()
    id, room = turn.new_id("m"), turn.me.room
    match = Match(id, key, room, None, None, seed, start, None, 0, station.stake, invited=rival)
    turn.add(c.MatchOpened(match))
    return match, False


def _race_to_join(turn: Turn, key: str, rival: str | None) -> Match | None:
    """One that names this player comes before one that is open to anybody."""
    waiting = [
        match
        for match in turn.world.matches_in(turn.me.room)
        if match.station == key and match.began is None
        if match.invited in (None, turn.me.id) and rival in (None, *match.players)
    ]
    return min(waiting, key=lambda match: match.invited is None, default=None)


def _set_puzzle(
    turn: Turn, key: str, station: Station, wanted: str | None, wait_for_key: bool
) -> Match:
    choices = levels(station)
    named = (level for level in choices if not wanted or name_key(level.name) == name_key(wanted))
    if (level := next(named, None)) is None:
        names = ", ".join(word(turn.world.catalogue, "level", it.name) for it in choices)
        raise Refused("bad_request", Message("refusal-unknown-level", levels=names))
    turn.cool_down(f"play:{key}", station.rest_seconds)
    seed = _seed(turn)
    puzzle = level.puzzles[seed % len(level.puzzles)]
    id, room, start = turn.new_id("m"), turn.me.room, puzzle.start().state()
    if station.game == ARCADE:
        start["seed"] = seed
    match = Match(id, key, room, level.name, puzzle.name, seed, start, puzzle.par, level.wage, 0)
    match.waits_for_key = wait_for_key and match.in_arcade
    turn.add(c.MatchOpened(match))
    return match


@rule(QuitGame)
def quit_game(turn: Turn, action: QuitGame) -> None:
    if turn.me.match is None:
        raise Refused("not_playing", Message("refusal-not-playing"))
    if action.unless_begun and has_begun(turn.world, turn.world.matches[turn.me.match]):
        raise Refused("already_playing", Message("refusal-game-begun"))
    leave_match(turn, turn.me, "quit")


@timer_rule("match")
def clock(step: Step, id: str) -> None:
    """A move is no step, so it cannot put the timer off. The timer catches up here instead."""
    world, match = step.world, step.world.matches[id]
    if (deadline := world.deadline(match)) > step.now:
        step.add(c.TimerSet(f"match:{id}", deadline))
    else:
        end_match(step, match, "timed_out", world.board(match).mover(match))


def make_move(world: World, now: float, request: GameMoveRequest) -> bool:
    """Play it on the board, or raise Refused. False means that the board is as it was."""
    agent, number, move = request.agent, request.number, request.move
    match = world.matches.get(request.match)
    if match is None or agent not in match.players:
        raise Refused("not_playing", Message("refusal-game-over"))
    if match.began is None:
        raise Refused("not_playing", Message("refusal-game-not-begun"))
    board = world.board(match)
    if match.in_arcade:
        if move not in board.game.legal_moves():
            raise Refused("illegal_move", Message("refusal-illegal-move"))
        board.keys = [*board.keys, move][-WAITING_KEYS:]
        return False
    own = board.mover(match, number) == agent
    if own and board.moves[number : number + 1] == [move]:
        return False
    if not own or number != len(board.moves):
        raise Refused("not_your_turn", Message("refusal-not-your-turn"))
    if now > world.deadline(match):
        raise Refused("not_playing", Message("refusal-time-up"))
    try:
        board.play(move, now, request.automatic)
    except IllegalMove:
        raise Refused("illegal_move", Message("refusal-illegal-move")) from None
    return True
