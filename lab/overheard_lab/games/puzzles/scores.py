"""Describing a distribution of scores (Isaksen and others, section II-B)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

# How many plays ended on each score.
Tally = Counter[float]

Z = NormalDist().inv_cdf(0.975)
MOST_BARS = 16


@dataclass(frozen=True)
class Summary:
    """The normalized figures are None where nothing can be scored, since 0 / 0 is no number."""

    plays: int
    normalized_mean_score: float | None
    interval: tuple[float, float] | None
    mean_score: float
    standard_deviation: float
    median: float
    mode: float
    skewness: float | None
    unique_scores: int
    share_at_max: float
    histogram: list[dict[str, float]]


def plain(score: float) -> float:
    return int(score) if score == int(score) else float(score)


def tally(scores: NDArray[np.number]) -> Tally:
    values, counts = np.unique(scores, return_counts=True)
    return Counter({plain(v): int(n) for v, n in zip(values, counts, strict=True)})


def normalized(scores: NDArray[np.float64], top: float, log: bool) -> NDArray[np.float64]:
    if log:
        return np.asarray(np.sign(scores) * np.log1p(np.abs(scores)) / np.log1p(top))
    return scores / top


def summarize(played: Tally, top: float, log: bool = False, certain: bool = False) -> Summary:
    """`certain` says that the player makes no errors, so that equal scores are no accident."""
    ordered = sorted(played)
    scores = np.array(ordered, float)
    counts = np.array([played[score] for score in ordered])
    plays = played.total()
    mean = float(np.average(scores, weights=counts))
    variance, third = (float(np.average((scores - mean) ** n, weights=counts)) for n in (2, 3))
    middle = np.searchsorted(counts.cumsum(), [(plays - 1) // 2, plays // 2], side="right")
    share = interval = None
    if top > 0:
        shares = normalized(scores, top, log)
        share = float(np.average(shares, weights=counts))
        low, high = (share, share) if certain and len(played) == 1 else _interval(shares, counts)
        interval = min(low, share), max(high, share)
    varied = len(played) > 1
    return Summary(
        plays=plays,
        normalized_mean_score=share,
        interval=interval,
        mean_score=mean,
        standard_deviation=(variance * plays / (plays - 1)) ** 0.5 if varied else 0.0,
        median=plain(scores[middle].mean()),
        mode=ordered[int(counts.argmax())],
        skewness=third / variance**1.5 if varied else None,
        unique_scores=len(played),
        share_at_max=played[top] / plays,
        histogram=[{"score": score, "plays": played[score]} for score in ordered],
    )


def _interval(shares: NDArray[np.float64], counts: NDArray[np.int64]) -> tuple[float, float]:
    """Agresti and Coull's 95% interval, for any values from 0 to 1.

    Its imagined plays at both ends allow for a jackpot too rare to have come up.
    """
    least = min(0.0, float(shares[0]))
    values, weights = np.append(shares, [least, 1]), np.append(counts, [Z**2 / 2] * 2)
    centre = float(np.average(values, weights=weights))
    margin = Z * float(np.average((values - centre) ** 2, weights=weights) / weights.sum()) ** 0.5
    return max(centre - margin, least), min(centre + margin, 1.0)


def bars(played: Mapping[float, int], top: float) -> dict[str, int]:
    """A bar for each score and for the top, or for each range of scores if there are many."""
    scores = sorted({*played, top})
    if len(scores) <= MOST_BARS:
        return {f"{score:,}": played.get(score, 0) for score in scores}
    edges = np.linspace(scores[0], scores[-1], MOST_BARS + 1)[1:-1]
    groups: dict[int, list[float]] = {}
    for score in scores:
        groups.setdefault(int(np.searchsorted(edges, score)), []).append(score)
    counts = {}
    for group in groups.values():
        label = " to ".join(f"{end:,}" for end in sorted({group[0], group[-1]}))
        counts[label] = sum(played.get(score, 0) for score in group)
    return counts
