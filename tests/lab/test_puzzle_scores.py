from collections import Counter
from math import log

import numpy as np
import pytest
from scipy import stats

from overheard_lab.games.puzzles.scores import MOST_BARS, bars, summarize, tally


@pytest.mark.parametrize("plays", [2, 7, 50, 501])
def test_the_figures_are_numpys_and_scipys(plays):
    scores = np.random.default_rng(plays).choice([0, 40, 100, 300, 1200], plays)
    scores[:2] = 0, 100
    summary = summarize(tally(scores), 1200)
    assert summary.normalized_mean_score == pytest.approx(scores.mean() / 1200)
    assert summary.standard_deviation == pytest.approx(scores.std(ddof=1))
    assert summary.skewness == pytest.approx(stats.skew(scores))
    assert (summary.median, summary.mode) == (np.median(scores), stats.mode(scores).mode)
    assert summary.unique_scores == len(set(scores))


def test_log_normalization():
    summary = summarize(Counter({0: 1, 40: 1, 1200: 2}), 1200, log=True)
    assert summary.normalized_mean_score == pytest.approx((log(41) / log(1201) + 2) / 4)


@pytest.mark.parametrize("chances", [(0.3, 0.3, 0.4), (0.5, 0.49, 0.01), (0.005, 0.005, 0.99)])
def test_the_interval_covers_the_true_mean_even_with_a_rare_score(chances):
    scores, random = (0, 40, 1200), np.random.default_rng(0)
    truth = np.dot(scores, chances) / 1200
    samples = [tally(random.choice(scores, 100, p=chances)) for _ in range(400)]
    intervals = np.array([summarize(sample, 1200).interval for sample in samples])
    assert ((intervals[:, 0] <= truth) & (truth <= intervals[:, 1])).mean() > 0.92
    assert np.diff(intervals).max() < 0.2


def test_many_scores_are_grouped_and_no_play_is_lost():
    grouped = bars(Counter(range(0, 1000, 10)), 2000)
    assert len(grouped) <= MOST_BARS and sum(grouped.values()) == 100 and grouped["2,000"] == 0
