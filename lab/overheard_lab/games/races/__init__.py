"""Many races at each difficulty, measured as in Winnicka's experiments."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from random import Random as Dice
from statistics import fmean
from typing import Any

from overheard_lab.progress import Progress
from overheard_lab.workers import Workers
from overheard_minigames.race import Race
from overheard_minigames.race.opponents import Cuckoo, Nearest, Random

Rival = Cuckoo | Nearest | Random

# Cuckoos and iterations, from hopeless to the paper's own.
LADDER = ((2, 5), (5, 10), (10, 10), (10, 20), (10, 40), (20, 100), (100, 1000))
_GAMES_A_JOB = 5


@dataclass(frozen=True)
class Contest:
    games: int
    seed: int
    width: int
    height: int
    targets: int
    rival: Rival


@dataclass
class Run:
    """One player's part in one race."""

    won: bool = False
    moves: int = 0
    seconds: float = 0.0  # Of CPU, spent choosing moves.
    reached: list[tuple[int, float]] = field(default_factory=list)  # Both, at each target taken.


@dataclass(frozen=True)
class Level:
    player: Rival
    runs: list[Run]
    rival_runs: list[Run]

    def summary(self) -> dict[str, Any]:
        from scipy.stats import binomtest

        games, won = len(self.runs), [run for run in self.runs if run.won]
        losses, moves = sum(run.won for run in self.rival_runs), sum(r.moves for r in self.runs)
        low, high = binomtest(len(won), games).proportion_ci(method="wilson")
        return {
            **described(self.player),
            "wins": len(won),
            "draws": games - len(won) - losses,
            "losses": losses,
            "win_rate": len(won) / games,
            "win_interval": [round(float(low), 4), round(float(high), 4)],
            "moves": moves / games,
            "moves_to_win": fmean(run.moves for run in won) if won else None,
            "ms_per_move": 1000 * sum(run.seconds for run in self.runs) / max(moves, 1),
        }


def described(player: Rival) -> dict[str, Any]:
    return {"opponent": type(player).__name__.lower(), **asdict(player)}


def label(player: Rival) -> str:
    if isinstance(player, Cuckoo):
        return f"{player.cuckoos:,} x {player.iterations:,}"
    return type(player).__name__.lower()


def play(race: Race, players: Sequence[Rival], seed: int) -> list[Run]:
    """Plays the race to its end. `players` and the runs are in order of turn."""
    runs = [Run(), Run()]
    while race.winner is None:
        seat, began = race.turn, time.thread_time()
        move, run = players[seat].move(race, seed), runs[seat]
        run.seconds += time.thread_time() - began
        run.moves += 1
        race.step(move)
        if race.taken[seat] > len(run.reached):
            run.reached.append((run.moves, run.seconds))
    for seat, run in enumerate(runs):
        run.won = race.winner == seat
    return runs


def compete(
    contest: Contest, players: Sequence[Rival], workers: Workers, progress: Progress
) -> list[Level]:
    """Every player meets the rival on the same boards, and moves first on every second one."""
    Race.scatter(contest.width, contest.height, contest.targets)
    games = range(contest.games)
    batches = [games[first : first + _GAMES_A_JOB] for first in games[::_GAMES_A_JOB]]
    done = workers.map(_games, [(contest, players, batch) for batch in batches], progress)
    played = [game for batch in done for game in batch]
    return [
        Level(player, [game[n][0] for game in played], [game[n][1] for game in played])
        for n, player in enumerate(players)
    ]


def _games(job: tuple[Contest, Sequence[Rival], range]) -> list[list[list[Run]]]:
    contest, players, numbers = job
    # Loading the kernel is no part of any move's time.
    Cuckoo(1, 1).move(Race.scatter(9, 9, 1))
    played = []
    for number in numbers:
        seed = Dice(f"{contest.seed} {number}").getrandbits(63)
        # On odd boards the rival moves first, and the runs are then put back in order.
        order = -1 if number % 2 else 1
        board = Race.scatter(contest.width, contest.height, contest.targets, seed)
        pairs = ((player, contest.rival)[::order] for player in players)
        played.append([play(board.copy(), pair, seed)[::order] for pair in pairs])
    return played
