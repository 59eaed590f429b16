"""Maximum likelihood, with profile-likelihood intervals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from overheard_minigames.fitting.likelihood import Choice, Likelihood, choices
from overheard_minigames.fitting.records import Play
from overheard_minigames.game import GameError, TooLarge
from overheard_minigames.player_model import Player
from overheard_minigames.search.kernels import Array
from overheard_minigames.tree import Tree

# A 95% interval holds all that is within half of chi-squared's 3.84 of the best log-likelihood.
DROP = 1.92
DEPTHS = (None, 1, 2, 3)
_MOST_REFINEMENTS = 14


@dataclass(frozen=True)
class Estimate:
    """`high` is None if the plays set no upper bound, and `value` if they set none at all."""

    value: float | None
    low: float
    high: float | None

    def __contains__(self, error: float) -> bool:
        return self.low <= error and (self.high is None or error <= self.high)


@dataclass(frozen=True)
class Fit:
    strategy_error: Estimate
    dexterity_error: Estimate
    depth: int | None
    plays: int
    moves: int
    unexplained: int  # Moves that the fitted player would hardly ever make.
    log_likelihood: float
    other_depths: list[int | None] = field(default_factory=list)  # They fit about as well.


def fit(
    plays: Iterable[Play],
    *,
    depth: int | Literal["auto"] | None = "auto",
    awareness: float = 1.0,
    seed: int = 0,
) -> Fit:
    """The errors of one player in one game. A depth of None is full search."""
    Player(awareness=awareness, depth=None if depth == "auto" else depth)
    played = [play for play in plays if play.own_moves]
    if not played:
        raise GameError("There is no move to fit.")
    if len({type(play.start) for play in played}) > 1:
        raise GameError("Fit one game at a time: each measures errors in its own units.")
    if depth != "auto":
        return _fit(played, choices(played, depth).values(), depth, awareness, seed)
    fits = [
        _fit(played, made, tried, awareness, seed)
        for tried, made in _hopeful_depths(played, awareness, seed).items()
    ]
    best, *others = sorted(fits, key=lambda found: -found.log_likelihood)
    close = [other for other in others if other.log_likelihood >= best.log_likelihood - DROP]
    return replace(
        best,
        strategy_error=_widened(best.strategy_error, [one.strategy_error for one in close]),
        dexterity_error=_widened(best.dexterity_error, [one.dexterity_error for one in close]),
        other_depths=[other.depth for other in close],
    )


def _hopeful_depths(
    plays: Sequence[Play], awareness: float, seed: int
) -> dict[int | None, list[Choice]]:
    """The choices at each depth that a rough look does not rule out."""
    found: dict[int | None, dict[bytes, Choice]] = {}
    for depth in DEPTHS:
        try:
            made = choices(plays, depth)
        except TooLarge:
            if depth == 1:
                raise
            continue
        # A depth that reaches the end of every puzzle is full search again.
        if all(made.keys() != other.keys() for other in found.values()):
            found[depth] = made
    errors, peaks = _coarse_errors(plays), {}
    for depth, made in found.items():
        rough = Likelihood(made.values(), awareness, seed, rough=True)
        peaks[depth] = max(rough.log(error).max() for error in errors)
    # Errors a factor of 2 apart can miss the peak by about 0.12 for each move.
    bar = max(peaks.values()) - 10 - 0.12 * sum(play.own_moves for play in plays)
    return {depth: list(found[depth].values()) for depth in found if peaks[depth] >= bar}


def _coarse_errors(plays: Sequence[Play]) -> set[float]:
    """Only 0, in a game where no hand can slip."""
    clumsy = Tree(plays[0].start).ranges(1).dexterity
    return {0.0, *(clumsy * 2.0**power for power in range(-4, 3))}


def _widened(best: Estimate, others: list[Estimate]) -> Estimate:
    low = min(one.low for one in (best, *others))
    highs = [one.high for one in (best, *others) if one.high is not None]
    high = max(highs) if len(highs) > len(others) else None
    return Estimate(best.value if low or high is not None else None, low, high)


def _fit(
    plays: Sequence[Play], made: Iterable[Choice], depth: int | None, awareness: float, seed: int
) -> Fit:
    likelihood = Likelihood(made, awareness, seed)
    errors, surface = _surface(likelihood, _coarse_errors(plays))
    dexterity, strategy = np.unravel_index(surface.argmax(), surface.shape)
    by_strategy = surface.max(axis=0)
    # The least error tried stands for all smaller ones. Exactly 0 differs only in breaking ties.
    by_strategy[0] = by_strategy[:2].max()
    return Fit(
        _estimate(likelihood.strategy_errors, by_strategy),
        _estimate(errors, surface.max(axis=1)),
        depth,
        len(plays),
        sum(play.own_moves for play in plays),
        likelihood.unexplained(int(strategy), errors[dexterity]),
        round(float(surface.max()), 3),
    )


def _surface(likelihood: Likelihood, coarse: set[float]) -> tuple[Array, Array]:
    """Dexterity errors, closest together near the peak, and a row of log-likelihoods for each."""
    rows = {error: likelihood.log(error) for error in coarse}
    for _ in range(_MOST_REFINEMENTS if len(rows) > 1 else 0):
        errors = np.array(sorted(rows))
        profile = np.array([rows[error].max() for error in errors])
        likely = profile >= profile.max() - DROP
        gaps = np.diff(errors) * (likely[1:] | likely[:-1])
        if gaps.max() < gaps.sum() / 7:
            break
        middle = errors[gaps.argmax()] + gaps.max() / 2
        rows[middle] = likelihood.log(middle)
    return np.array(sorted(rows)), np.array([rows[error] for error in sorted(rows)])


def _estimate(errors: Array, profile: Array) -> Estimate:
    """The interval spans every likely error, even if there are unlikely ones between."""
    # On this scale a parabola's sides are straight, so interpolation finds the ends well.
    distance = np.sqrt((profile.max() - profile) / DROP)
    likely = np.flatnonzero(distance <= 1)

    def end(inside: int, outside: int) -> float:
        return _rounded(np.interp(1, distance[[inside, outside]], errors[[inside, outside]]))

    low = end(likely[0], likely[0] - 1) if likely[0] else 0.0
    high = end(likely[-1], likely[-1] + 1) if likely[-1] + 1 < len(errors) else None
    best = _rounded(errors[np.argmax(distance < 1e-4)])
    return Estimate(best if low or high is not None else None, low, high)


def _rounded(error: float) -> float:
    return float(f"{error:.4g}")
