"""The test within blocks: against least squares, its own intervals, and simulated studies."""

from itertools import product

import numpy as np
import pytest

from benchmarks.false_positives import Design, coverage, planned, significant
from overheard_lab.studies.inference import (
    Sample,
    compare,
    holm,
    intraclass_correlation,
)
from overheard_lab.studies.power import power, worlds_needed


def people(rng, worlds, lift=0.0, icc=0.2, sizes=(1, 7)):
    where = np.repeat(np.arange(worlds), rng.integers(*sizes, worlds))
    shared, own = rng.normal(size=worlds)[where], rng.normal(size=len(where))
    return lift + icc**0.5 * shared + (1 - icc) ** 0.5 * own, where


@pytest.mark.parametrize(
    "layout", [(5, 0, 0), (4, 1, 0), (3, 2, 1), (2, 2, 2), (0, 3, 2), (1, 0, 2)]
)
def test_the_estimate_and_p_are_those_of_the_method_written_plainly(layout):
    both, first_only, second_only = layout
    rng, lone = np.random.default_rng(sum(layout)), first_only + second_only
    blocks = np.array([*range(both), *range(both), *range(both, both + lone)])
    real = np.repeat([1, 0, 1, 0], [both, both, first_only, second_only])
    values, world = people(rng, len(blocks))
    values, strata = np.round(values + 3 + real[world]), np.minimum(blocks, both)
    dummies = np.eye(both + 1)[strata[world]]
    residuals = values - dummies @ np.linalg.lstsq(dummies, values)[0]
    possible = [
        np.array(deal)
        for deal in product([0, 1], repeat=len(blocks))
        if (np.bincount(strata, deal) == np.bincount(strata, real)).all()
    ]
    extremes = [abs(residuals @ d[world]) > abs(residuals @ real[world]) - 1e-9 for d in possible]
    found = compare(
        *(Sample(values[m], blocks[world][m]) for m in (real[world] == n for n in (1, 0)))
    )
    assert found.layout == layout and found.layout.assignments == len(possible)
    assert found.p == pytest.approx(np.mean(extremes))
    fitted = np.linalg.lstsq(np.column_stack([real[world], dummies]), values)[0]
    assert found.difference == pytest.approx(fitted[0])
    apart = compare(
        *(Sample(9 * real[world][m], blocks[world][m]) for m in (real[world] == n for n in (1, 0)))
    )
    assert apart.p == pytest.approx(found.least_p)


def test_an_interval_is_the_shifts_that_the_test_accepts():
    rng, clear = np.random.default_rng(1), 0
    for _ in range(40):
        (a, in_a), (b, in_b) = people(rng, rng.integers(8, 14), 0.6), people(rng, 10)
        in_b += rng.integers(3)
        a, b = np.round(a), np.round(b)
        found = compare(Sample(a, in_a), Sample(b, in_b), draws=499)
        low, high = found.interval
        assert low < found.difference < high
        assert (found.p <= 0.05) == (not low <= 0 <= high)
        clear += found.p <= 0.05
        for shift in (low - 1e-4, low, high, high + 1e-4):
            p = compare(Sample(a - shift, in_a), Sample(b, in_b), draws=499).p
            assert (p > 0.05) == (low <= shift <= high)
    assert 10 < clear < 35


def test_neither_units_nor_a_drift_between_blocks_changes_the_result():
    rng = np.random.default_rng(2)
    (a, in_a), (b, in_b) = people(rng, 16, 0.3), people(rng, 16)
    found, drift = compare(Sample(a, in_a), Sample(b, in_b), seed=5), rng.normal(0, 3, 16)
    again = compare(Sample(1e9 + 1e6 * a[::-1], in_a[::-1]), Sample(1e9 + 1e6 * b, in_b), seed=5)
    assert again.p == found.p != compare(Sample(a, in_a), Sample(b, in_b), seed=6).p
    assert again.standardised_interval == pytest.approx(found.standardised_interval, abs=1e-3)
    drifted = compare(Sample(a + drift[in_a], in_a), Sample(b + drift[in_b], in_b), seed=5)
    assert (drifted.p, *drifted.interval) == pytest.approx((found.p, *found.interval))


@pytest.mark.parametrize(("worlds", "p"), [(1, 1), (2, 0.5), (5, 1 / 16)])
def test_a_crowd_in_a_few_worlds_proves_nothing(worlds, p):
    rng = np.random.default_rng(3)
    found = compare(*(Sample(*people(rng, worlds, lift, sizes=(40, 41))) for lift in (9, 0)))
    assert (found.p, found.least_p, found.interval) == (p, p, None)


def test_answers_that_never_vary():
    threes, fives = (Sample([value] * 10, np.arange(10) // 2) for value in (3.1, 5))
    assert (compare(threes, threes).p, compare(threes, threes).standardised) == (1, None)
    assert compare(fives, threes).p == 2 / 32
    assert intraclass_correlation([threes, fives]) is None


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.6, 0.005]) == pytest.approx([0.09, 0.04, 0.09, 0.6, 0.025])
    assert holm([0.9, 0.8]) == [1, 1] and holm([]) == []


def test_the_correlation_within_worlds_is_recovered_whatever_the_conditions_add():
    rng = np.random.default_rng(4)
    samples = [Sample(*people(rng, 2_000, lift, 0.3)) for lift in (0, 5)]
    assert intraclass_correlation(samples) == pytest.approx(0.3, abs=0.03)


def test_false_positives_are_near_nominal_with_lost_worlds_and_ignoring_worlds_is_caught():
    rng, design = np.random.default_rng(5), Design(32, icc=0.4, drift=0.3, lost=0.2)
    ours, _, naive = significant(rng, design, 0, 500)
    assert 0.02 < ours < 0.07 and naive > 0.1
    assert 0.92 < coverage(rng, design, 300) < 0.99


def test_drift_costs_power_only_if_blocks_are_ignored():
    ours, unblocked, _ = significant(np.random.default_rng(7), Design(36, drift=1), 1, 200)
    assert ours > unblocked + 0.25


def test_the_worlds_needed_give_the_power_promised():
    worlds = worlds_needed(0.9, 4, 0.1, 1, retention=0.75)
    assert power(worlds - 1, 0.9, 4, 0.1, 1, 0.75) < 0.8 <= power(worlds, 0.9, 4, 0.1, 1, 0.75)
    found = significant(np.random.default_rng(6), planned(worlds), 0.9, 400)[0]
    assert found == pytest.approx(power(worlds, 0.9, 4, 0.1, 1, 0.75), abs=0.06)
    assert worlds_needed(0.9, 4, 0.1, 1) < worlds < worlds_needed(0.9, 4, 0.1, 3, retention=0.75)
    assert (worlds_needed(50, 4, 0.2, 1), power(5, 50, 4, 0.2, 1)) == (6, 0)
    with pytest.raises(ValueError, match="needs over"):
        worlds_needed(0, 4, 0.2, 1)
