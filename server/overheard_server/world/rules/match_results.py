"""How a match ends: its results, the one payment, and the facts."""

import re
from math import ceil
from typing import cast

from overheard_client.protocol.messages import MatchEnding, Outcome
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Catalogue, Message
from overheard_minigames import Game
from overheard_minigames.race import Race
from overheard_minigames.vgdl.arcade import Arcade
from overheard_server.world import changes as c
from overheard_server.world.records import Agent, Match, Result
from overheard_server.world.rules.transfers import move_gold
from overheard_server.world.state import World
from overheard_server.world.turn import Step

_DID_WELL = 50
CAUSE_LENGTH = 200


def leave_match(step: Step, agent: Agent, ending: MatchEnding) -> None:
    ended = (change.match for change in step.changes if isinstance(change, c.MatchEnded))
    if agent.match and agent.match not in ended:
        end_match(step, step.world.matches[agent.match], ending, agent.id)


def spare_rival(attacker: Agent, target: Agent) -> None:
    if attacker.match and attacker.match == target.match:
        raise Refused("already_playing", Message("refusal-racing-them"))


def has_begun(world: World, match: Match) -> bool:
    """An arcade game that waits for a key has not, though its first picture is up."""
    return match.began is not None and not (match.waits_for_key and not world.board(match).moves)


def end_match(
    step: Step,
    match: Match,
    ending: MatchEnding,
    at_fault: str | None = None,
    cause: str | None = None,
) -> None:
    board, racing = step.world.board(match), len(match.players) == 2
    if not has_begun(step.world, match):
        ending = "called_off"
    if ending == "finished":
        cause = _why_lost(board.game, step.world.catalogue)
    if ending == "called_off":
        results = []
    elif racing:
        results = _race_results(match, cast(Race, board.game), at_fault)
    elif match.in_arcade:
        results = [_arcade_result(match, cast(Arcade, board.game), ending)]
    else:
        results = [_puzzle_result(match, board.game.score, ending)]
    payments = {r.agent: r.gold for r in results} or dict.fromkeys(match.players, match.stake)
    for agent, gold in payments.items():
        if gold and match.stake:
            move_gold(step, match.id, agent, gold)
        elif gold:
            step.add(c.GoldMinted(agent, gold, "wage"))
    moves, times, automatic = list(board.moves), list(board.times), list(board.automatic)
    step.add(
        c.MatchEnded(match.id, ending, moves, times, results, automatic, cause),
        c.TimerSet(f"match:{match.id}", None),
    )
    for result in results:
        _record(step, match, result)


def _why_lost(game: Game, catalogue: Catalogue) -> str | None:
    """A game need not say, and a scenario's own may say anything."""
    cause = game.why_lost() if hasattr(game, "why_lost") else None
    if not isinstance(cause, str):
        return None
    id = "lost-" + "-".join(re.findall("[a-z]+", cause[:CAUSE_LENGTH].lower())[:6])
    return (catalogue.text(id) if id in catalogue else cause)[:CAUSE_LENGTH]


def _race_results(match: Match, race: Race, at_fault: str | None) -> list[Result]:
    if at_fault:
        winner: int | str | None = 1 - match.players.index(at_fault)
    else:
        winner = race.winner
    results = []
    for side, agent in enumerate(match.players):
        if winner == side:
            results.append(Result(agent, "won", race.taken[side], None, 2 * match.stake))
        elif winner == 1 - side:
            results.append(Result(agent, "lost", race.taken[side], None, 0))
        else:
            results.append(Result(agent, "drew", race.taken[side], None, match.stake))
    return results


def _puzzle_result(match: Match, score: float, ending: MatchEnding) -> Result:
    percent = max(int(100 * score // (match.par or 1)), 0)
    outcome: Outcome
    if percent >= _DID_WELL:
        outcome = "excelled" if percent >= 100 else "did well"
    else:
        outcome = "gave up" if ending == "quit" else "did poorly"
    # Rounded up, so that any points are worth a coin, but only par is worth the whole wage.
    gold = match.wage if percent >= 100 else min(ceil(match.wage * percent / 100), match.wage - 1)
    return Result(match.players[0], outcome, score, percent, max(gold, 0))


def _arcade_result(match: Match, game: Arcade, ending: MatchEnding) -> Result:
    if game.won:
        return Result(match.players[0], "won", game.score, None, match.wage)
    return Result(match.players[0], "gave up" if ending == "quit" else "lost", game.score, None, 0)


def _record(step: Step, match: Match, result: Result) -> None:
    step.record(
        "Played",
        step.everyone(match.room),
        agent=result.agent,
        target=next((id for id in match.players if id != result.agent), None),
        room=match.room,
        station=step.world.scenario.stations[match.station].name,
        level=match.level,
        outcome=result.outcome,
        score=int(result.score) if result.score % 1 == 0 else result.score,
        percent=result.percent,
    )
