"""One HTML page on a contest, with plots after Winnicka's figures 2 to 4."""

from collections.abc import Sequence
from statistics import fmean, linear_regression
from typing import Any

from matplotlib import colormaps
from matplotlib.ticker import MaxNLocator

from overheard_lab.games.races import Contest, Level, Run, label
from overheard_lab.output import charts
from overheard_lab.output.charts import BLUE, FAINT, HALF, INK, ORANGE, WIDE, canvas, image
from overheard_lab.output.html_page import template
from overheard_minigames.race.opponents import Cuckoo

_MOST_DOTS = 500


def render(contest: Contest, levels: Sequence[Level]) -> str:
    rows = [{"label": label(level.player), **level.summary()} for level in levels]
    cuckoos = [level for level in levels if isinstance(level.player, Cuckoo)]
    strongest = max(cuckoos, key=_effort)
    with charts.style():
        plots = {
            "wins": _wins(rows, contest.games),
            "cost": _cost(rows),
            "time": _time_to_win(strongest, label(contest.rival)),
            "moves": _progress(cuckoos, 0, "Moves"),
            "seconds": _progress(cuckoos, 1, "Milliseconds of thought"),
        }
    labels = {"rival": label(contest.rival), "strongest": label(strongest.player)}
    return template(__package__, "races.html").render(
        labels, contest=contest, rows=rows, plots=plots
    )


def _effort(level: Level) -> int:
    player = level.player
    return player.cuckoos * (player.iterations + 1) if isinstance(player, Cuckoo) else 0


def _wins(rows: list[dict[str, Any]], games: int) -> str:
    figure, axes = canvas(WIDE, 1.1 + 0.32 * len(rows))
    layers = {
        key: (colour, [100 * row[key] / games for row in rows])
        for key, colour in (("wins", BLUE), ("draws", FAINT), ("losses", ORANGE))
    }
    charts.stacked_bars(axes, [row["label"] for row in rows], layers)
    lows, highs = ([100 * row["win_interval"][end] for row in rows] for end in (0, 1))
    axes.hlines(range(len(rows)), lows, highs, color=INK, label="95% interval of the wins")
    axes.set(xlim=(0, 100), xlabel="Percent of races")
    figure.legend(loc="outside upper center", ncols=4, handlelength=1)
    return image(figure)


def _cost(rows: list[dict[str, Any]]) -> str:
    figure, axes = canvas(HALF, 3.4)
    times = [row["ms_per_move"] for row in rows]
    bars = axes.barh(range(len(rows)), times, 0.7, color=BLUE)
    axes.bar_label(bars, fmt="%.2f", padding=3, size=9)
    charts.label_rows(axes, [row["label"] for row in rows])
    axes.set_xlabel("Milliseconds a move")
    axes.margins(x=0.15)
    return image(figure)


def _time_to_win(level: Level, rival: str) -> str:
    figure, axes = canvas(HALF, 3.4)
    sides = (label(level.player), level.runs, BLUE), (f"rival: {rival}", level.rival_runs, ORANGE)
    for name, runs, colour in sides:
        won = [run for run in runs if run.won][:_MOST_DOTS]
        moves, times = [run.moves for run in won], [1000 * run.seconds for run in won]
        axes.scatter(moves, times, 14, colour, alpha=0.7, linewidths=0, label=name)
        if len(set(moves)) > 1:
            slope, start = linear_regression(moves, times)
            ends = min(moves), max(moves)
            axes.plot(ends, [start + slope * end for end in ends], color=colour)
    axes.set(xlabel="Moves to win", ylabel="Milliseconds of thought")
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.grid(axis="y")
    figure.legend(loc="outside upper center", ncols=2, handlelength=1)
    return image(figure)


def _means(runs: list[Run], measure: int) -> list[float]:
    """At each count of targets, over the races that got that far, while a tenth of them did."""
    means = [0.0]
    while runs_left := [run for run in runs if len(run.reached) >= len(means)]:
        if len(runs_left) < len(runs) / 10:
            break
        means.append(fmean(run.reached[len(means) - 1][measure] for run in runs_left))
    return means


def _progress(levels: list[Level], measure: int, up: str) -> str:
    figure, axes = canvas(HALF, 3.8)
    shown = sorted(levels, key=_effort)[:: -(len(levels) // 9 + 1)][::-1]
    for number, level in enumerate(shown, 1):
        means = [mean * (1000 if measure else 1) for mean in _means(level.runs, measure)]
        colour = colormaps["viridis"](1 - number / len(shown) * 0.9 - 0.1)
        axes.plot(means, color=colour, linewidth=2, label=label(level.player))
    axes.set(xlabel="Targets taken", ylabel=up, xlim=(0, None), ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(axis="y")
    figure.legend(loc="outside upper center", ncols=3, handlelength=1, fontsize=9)
    return image(figure)
