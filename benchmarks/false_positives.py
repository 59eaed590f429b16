"""The study report's test on simulated studies: false positives, coverage and power.

python benchmarks/false_positives.py [--studies 2000] [--seed 1]

Worlds get their conditions from the server's own assignment.
"""

import argparse
from copy import copy
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import brentq
from scipy.stats import norm, t

from overheard_lab.studies.inference import ALPHA, Sample, compare
from overheard_lab.studies.power import ICC, RETENTION, power, worlds_needed
from overheard_server.studies.assignment import condition_for

# A five-point scale that leans to agreement, as cuts of a standard normal.
CUTS = norm.ppf([0.07, 0.22, 0.45, 0.8])
CONDITIONS = ("first", "second", "third")
DRAWS = 1_999


@dataclass(frozen=True)
class Design:
    """`worlds` are of all three conditions. `icc` and `drift` are of what people feel.

    `drift` is the standard deviation between blocks, `lost` the share of worlds that give nothing,
    and `deviation` the first condition's standard deviation against the second's.
    """

    worlds: int
    group_size: int = 4
    retention: float = RETENTION
    icc: float = 0.2
    drift: float = 0
    lost: float = 0
    deviation: float = 1


NULLS = {
    "6 blocks": Design(18),
    "12 blocks": Design(36),
    "30 blocks": Design(90),
    "12 blocks, drift": Design(36, drift=0.5),
    "12 blocks and a part, a fifth of worlds lost": Design(38, lost=0.2),
    "The same, with drift": Design(38, lost=0.2, drift=0.5),
    "30 blocks, one person a world, drift": Design(90, group_size=1, drift=0.5),
    "12 blocks, one deviation doubled": Design(36, deviation=2),
}


def moments(lift: float, deviation: float = 1) -> tuple[float, float]:
    """The true mean and variance of the answers."""
    shares = np.diff([0, *norm.cdf((CUTS - lift) / deviation), 1])
    mean = shares @ np.arange(1, 6)
    return float(mean), float(shares @ (np.arange(1, 6) - mean) ** 2)


def lift_for(effect: float, deviation: float = 1) -> float:
    """What must be added to people's feelings to give their answers this d."""

    def gap(lift: float) -> float:
        (high, wide), (low, narrow) = moments(lift, deviation), moments(0)
        return (high - low) / ((wide + narrow) / 2) ** 0.5 - effect

    return float(brentq(gap, -4, 4))


def study(rng: np.random.Generator, design: Design, lift: float) -> list[Sample]:
    """The answers of the first two conditions. Each has at least one."""
    seed = int(rng.integers(2**32))
    dealt = np.array([condition_for(CONDITIONS, seed, n) for n in range(design.worlds)])
    drifts = rng.normal(0, design.drift, design.worlds)
    samples = []
    for name, added, deviation in (("first", lift, design.deviation), ("second", 0, 1)):
        blocks = np.flatnonzero(dealt == name) // len(CONDITIONS)
        sizes = rng.binomial(design.group_size, design.retention, len(blocks))
        where = np.repeat(np.arange(len(blocks)), sizes * (rng.random(len(blocks)) >= design.lost))
        shared, own = rng.normal(size=len(blocks))[where], rng.normal(size=len(where))
        felt = deviation * (design.icc**0.5 * shared + (1 - design.icc) ** 0.5 * own)
        answers = 1 + np.searchsorted(CUTS, added + drifts[blocks[where]] + felt)
        samples.append(Sample(answers, blocks[where]))
    return samples if all(sample.people for sample in samples) else study(rng, design, lift)


def ignoring_worlds(a: Sample, b: Sample) -> float:
    """The p of Student's t over people, as if no two had shared a world."""
    df = a.people + b.people - 2
    variance = (a.squares + b.squares) / df * (1 / a.people + 1 / b.people)
    return float(2 * t.sf(abs(a.mean - b.mean) / max(variance, 1e-12) ** 0.5, df))


def ignoring_blocks(a: Sample, b: Sample) -> float:
    """The report's p, had no two worlds shared a block."""
    apart = copy(b)
    apart.blocks = -1 - b.blocks
    return compare(a, apart, draws=DRAWS).p


def significant(rng: np.random.Generator, design: Design, d: float, studies: int) -> list[float]:
    """How often each test finds a difference: the report's, without blocks, without worlds."""
    lift = lift_for(d, design.deviation)
    ps = [
        (compare(*both, draws=DRAWS).p, ignoring_blocks(*both), ignoring_worlds(*both))
        for both in (study(rng, design, lift) for _ in range(studies))
    ]
    return list(np.mean(np.array(ps) <= ALPHA, axis=0))


def coverage(rng: np.random.Generator, design: Design, studies: int) -> float:
    """With a true difference, how often the interval holds it."""
    high, low = (
        moments(lift, (deviation**2 + design.drift**2) ** 0.5)[0]
        for lift, deviation in ((0.5, design.deviation), (0, 1))
    )
    spans = (compare(*study(rng, design, 0.5), draws=DRAWS).interval for _ in range(studies))
    return float(np.mean([not span or span[0] <= high - low <= span[1] for span in spans]))


def planned(worlds: int, group_size: int = 4) -> Design:
    """What a plan assumes. Cutting feelings to a scale takes a tenth off their correlation."""
    return Design(worlds * len(CONDITIONS), group_size, icc=ICC / 0.9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, studies = np.random.default_rng(options.seed), options.studies
    print("| Study | False positives | Ignoring worlds | Coverage |\n|---|---|---|---|")
    for name, design in NULLS.items():
        ours, _, naive = significant(rng, design, 0, studies)
        print(f"| {name} | {ours:.1%} | {naive:.1%} | {coverage(rng, design, studies):.1%} |")
    print("\n| Study | d | Formula | Simulated | Ignoring blocks |\n|---|---|---|---|---|")
    rows = [(f"{n} blocks", planned(n), 0.5) for n in (32, 12)]
    rows += [(f"{name}, drift", replace(design, drift=0.5), d) for name, design, d in rows]
    for d, size in ((0.8, 4), (1.5, 4), (0.5, 1)):
        worlds = worlds_needed(d, size, ICC, 1, retention=RETENTION)
        rows.append((f"{worlds} blocks, groups of {size}", planned(worlds, size), d))
    for name, design, d in rows:
        said = power(design.worlds // len(CONDITIONS), d, design.group_size, ICC, 1, RETENTION)
        ours, unblocked, _ = significant(rng, design, d, studies)
        print(f"| {name} | {d} | {said:.0%} | {ours:.0%} | {unblocked:.0%} |", flush=True)


if __name__ == "__main__":
    main()
