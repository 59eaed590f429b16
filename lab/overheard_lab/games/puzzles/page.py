"""One HTML page about a puzzle, with its charts. It asks nothing of the network."""

from itertools import cycle
from math import ceil
from statistics import fmean

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from overheard_lab.games.puzzles import pictures, wording
from overheard_lab.games.puzzles.analysis import Analysis
from overheard_lab.games.puzzles.moves import played_moves
from overheard_lab.games.puzzles.scores import bars
from overheard_lab.games.puzzles.sweeps import AWARENESS, Sweeps
from overheard_lab.output import charts
from overheard_lab.output.charts import BLUE, FAINT, GREY, INK, WIDE, canvas, image, short
from overheard_lab.output.html_page import template
from overheard_minigames.populations import Populations

MOST_MOVES = 12
_CROWDS = (charts.ORANGE, BLUE, charts.GREEN, charts.PINK, charts.SKY, charts.RED)
_MEAN = "Normalized mean score"
_BANDS = ("none", "≤ ¼", "≤ ½", "≤ ¾", "< all", "all")


def render(sweeps: Sweeps, analyses: list[Analysis], populations: Populations, seed: int) -> str:
    subject = sweeps.subject
    with charts.style():
        drawn = {"histogram": _histogram(subject)}
        if subject.top > 0:
            drawn["heat"] = _heat_map(sweeps)
            drawn["populations"] = _populations(sweeps)
            if sweeps.awareness:
                drawn["awareness"] = _awareness(sweeps)
        if sweeps.systems:
            drawn["separation"] = _separation(sweeps)
            drawn["range"] = _expressive_range(sweeps)
    return template(__package__, "puzzle.html", two="{:.2f}".format).render(
        sweeps=sweeps,
        subject=subject,
        summary=subject.summary,
        analyses=analyses,
        populations=populations,
        played_moves=played_moves(subject.puzzle, subject.best.moves[:MOST_MOVES]),
        board=pictures.board,
        wording=wording,
        charts=drawn,
        seed=seed,
    )


def _histogram(analysis: Analysis) -> str:
    counts = bars(analysis.played, analysis.top)
    shares = [count / analysis.played.total() for count in counts.values()]
    figure, axes = canvas(WIDE, 2.8)
    labels = [label.replace(" to ", " to\n") for label in counts]
    colours = [BLUE] * (len(shares) - 1) + [charts.GREEN]
    drawn = axes.bar(range(len(shares)), shares, 0.75, color=colours, tick_label=labels)
    notes = ["<1%" if 0 < share < 0.01 else f"{share:.0%}" for share in shares]
    axes.bar_label(drawn, notes, padding=2, size=9)
    spare = max(0, 6 - len(shares)) / 2 + 0.6
    axes.set(xlabel="Score", ylabel="Share of plays", yticks=[], ylim=(0, max(shares) * 1.12))
    axes.set_xlim(-spare, len(shares) - 1 + spare)
    axes.tick_params(labelsize=9 if len(shares) > 12 else 10)
    axes.spines["left"].set_visible(False)
    return image(figure)


def _heat_map(sweeps: Sweeps) -> str:
    figure, axes = canvas(WIDE, max(2.2, 0.47 * len(sweeps.heat)))
    heat = np.array(sweeps.heat, float)
    mesh = axes.pcolormesh(heat, cmap="viridis", vmin=0, vmax=1, edgecolor="white", linewidth=1)
    for (row, column), value in np.ndenumerate(heat):
        ink = INK if value > 0.6 else "white"
        axes.text(column + 0.5, row + 0.47, f"{value:.2f}", ha="center", va="center", color=ink)
    axes.set_xticks(
        np.arange(heat.shape[1]) + 0.5, [f"{error:,g}" for error in sweeps.strategy_errors]
    )
    axes.set_yticks(
        np.arange(len(heat)) + 0.5, [f"{error:.3g}" for error in sweeps.dexterity_errors]
    )
    strategy, dexterity = wording.units(sweeps.subject)
    axes.set(xlabel=f"Strategy error ({strategy})", ylabel=f"Dexterity error ({dexterity})")
    axes.spines[:].set_visible(False)
    figure.colorbar(mesh, label=_MEAN, pad=0.02, aspect=30).ax.spines[:].set_visible(False)
    return image(figure)


def _awareness(sweeps: Sweeps) -> str:
    figure, axes = canvas(WIDE, 3.5)
    unit = wording.units(sweeps.subject)[1]
    for (error, summaries), colour in zip(
        sweeps.awareness.items(), (charts.SKY, BLUE, INK), strict=True
    ):
        means = np.array([summary.normalized_mean_score for summary in summaries], float)
        low, high = np.array([summary.interval for summary in summaries], float).T
        axes.fill_between(AWARENESS, low, high, color=colour, alpha=0.15, linewidth=0)
        label = f"Dexterity error {error:.3g} {unit}"
        axes.plot(AWARENESS, means, "o-", color=colour, markersize=4, linewidth=2, label=label)
    axes.axvline(1, color=GREY, linestyle=":", linewidth=1)
    axes.set_xticks([0, 0.5, 1, 2, 3], ["0\noblivious", "0.5", "1\nrealistic", "2", "3\ncautious"])
    axes.set(xlabel="Awareness", ylabel=_MEAN)
    axes.grid(axis="y")
    figure.legend(loc="outside upper center", ncols=3)
    return image(figure)


def _panels(count: int, across: int, height: float) -> Figure:
    across = ceil(count / ceil(count / across))
    figure = Figure((WIDE, 0.3 + height * ceil(count / across)), layout="constrained")
    figure.subplots(ceil(count / across), across, sharey=True)
    for spare in figure.axes[count:]:
        spare.remove()
    return figure


def _populations(sweeps: Sweeps) -> str:
    figure = _panels(len(sweeps.populations), 3, 2.4)
    for axes, (name, summary), colour in zip(
        figure.axes, sweeps.populations.items(), cycle(_CROWDS)
    ):
        shares = np.zeros(len(_BANDS))
        for bar in summary.histogram:
            share = max(bar["score"] / sweeps.subject.top, 0)
            shares[-1 if share >= 1 else ceil(share * 4)] += bar["plays"] / summary.plays
        axes.bar(range(len(shares)), shares, 0.8, color=colour)
        axes.set_xticks(range(len(shares)), _BANDS)
        axes.set_title(f"{short(name)}: {summary.normalized_mean_score:.2f}", size=11)
        axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
        axes.grid(axis="y")
    figure.supxlabel("How much of the top score a play earned", size=10)
    figure.supylabel("Share of plays", size=10)
    return image(figure)


def _separation(sweeps: Sweeps) -> str:
    """Each population's mean under each scoring system."""
    rows = sweeps.comparison()
    figure, axes = canvas(WIDE, 1.1 + 0.4 * len(rows))
    for place, row in enumerate(rows):
        means = row["populations"].values()
        axes.hlines(place, min(means), max(means), color=FAINT, linewidth=7, zorder=1)
    drawn = []
    for name, colour, marker in zip(sweeps.populations, cycle(_CROWDS), cycle("osD^vP")):
        across = [row["populations"][name] for row in rows]
        drawn.append(axes.scatter(across, range(len(rows)), 65, color=colour, marker=marker))
    axes.set_yticks(range(len(rows)), [short(row["system"]) for row in rows])
    axes.set(xlim=(0, 1.02), ylim=(len(rows) - 0.5, -0.5), xlabel=_MEAN)
    axes.grid(axis="x")
    figure.legend(drawn, map(short, sweeps.populations), loc="outside upper center", ncols=3)
    return image(figure)


def _expressive_range(sweeps: Sweeps) -> str:
    figure = _panels(len(sweeps.systems), 5, 2.3)
    for axes, (name, trials) in zip(figure.axes, sweeps.systems.items(), strict=True):
        across, up = [trial.strategy for trial in trials], [trial.dexterity for trial in trials]
        axes.scatter(across, up, 24, color=BLUE, alpha=0.55, linewidths=0, clip_on=False)
        axes.scatter(fmean(across), fmean(up), 110, color=charts.RED, marker="+", linewidths=2)
        for trial in (trial for trial in trials if trial.is_subject):
            place = trial.strategy, trial.dexterity
            axes.scatter(
                *place, 170, charts.ORANGE, marker="*", edgecolors=INK, zorder=3, clip_on=False
            )
        axes.set(xlim=(0, 1), ylim=(0, 1), yticks=[0, 0.5, 1])
        axes.set_xticks([0, 0.5, 1], ["0", "0.5", "1"])
        axes.set_title(short(name), size=10)
        axes.grid()
    figure.supxlabel("Strategy difficulty", size=10)
    figure.supylabel("Dexterity difficulty", size=10)
    return image(figure)
