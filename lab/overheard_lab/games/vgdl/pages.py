"""An HTML page on a tournament and one on a level, with their plots. Neither needs the network."""

from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.colors import LinearSegmentedColormap, to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from overheard_lab.games.vgdl import wording
from overheard_lab.games.vgdl.ranking import AWARDS, GOALS, Games, share
from overheard_lab.output import charts
from overheard_lab.output.charts import BLUE, GREEN, GREY, INK, ORANGE, PINK, RED, SKY
from overheard_lab.output.html_page import template

MOST_GAMES = 40
MOST_SYMBOLS = 1_500
_SHADES = LinearSegmentedColormap.from_list("shades", ["#f1f7fc", SKY])
_SHAPES = "os^DvP*Xph"
_UNREACHED, _SOLID = "#f7c66b", "#4a515b"


def tournament(results: dict[str, Any]) -> str:
    every = results["tables"]
    with charts.style():
        plots = {
            heuristic: (_points(table), _by_game(table, results["means"][heuristic]))
            for heuristic, table in every.items()
        }
        trade = _trade_off(every)
    page = template(__package__, "tournament.html")
    return page.render(results=results, plots=plots, trade=trade, goals=GOALS, wording=wording)


def evaluation(report: dict[str, Any]) -> str:
    with charts.style():
        drawn = _reach_map(report)
    page = template(__package__, "evaluation.html")
    name = Path(report["level"]).stem
    return page.render(report=report, name=name, reach_map=drawn, goals=GOALS, wording=wording)


def _points(table: dict[str, Any]) -> str:
    ours, theirs = table["standings"], table["reference"]
    figure, axes = charts.canvas(charts.HALF, 1.0 + 0.32 * len(ours))
    rows = range(len(ours))
    axes.barh(rows, [row["points"] for row in ours.values()], 0.7, color=SKY, label="here")
    for y, row in enumerate(ours.values()):
        axes.annotate(row["points"], (0, y), (5, 0), textcoords="offset points", va="center")
    if theirs:
        given = [theirs[name]["points"] for name in ours]
        axes.scatter(given, rows, 36, INK, marker="D", label="the reference", zorder=3)
        figure.legend(loc="outside upper center", ncols=2, handlelength=1)
    charts.label_rows(axes, [charts.short(name, 16) for name in ours])
    axes.set(xlim=(0, AWARDS[0] * len(table["points"]) * 1.03), xlabel="F1 points")
    return charts.image(figure)


def _by_game(table: dict[str, Any], means: Games) -> str:
    """Shaded by the points won, and labelled with the goal's most telling figure."""
    columns = GOALS[table["goal"]].columns
    column = columns[1] if table["goal"] == "KDH" else columns[0]
    games, controllers = list(means)[:MOST_GAMES], list(table["standings"])
    figure, axes = charts.canvas(charts.WIDE, 1.5 + 0.3 * len(controllers))
    awards = [[table["points"][game][name] for game in games] for name in controllers]
    axes.pcolormesh(awards, cmap=_SHADES, vmin=10, vmax=AWARDS[0], edgecolors="white")
    for x, game in enumerate(games):
        for y, name in enumerate(controllers):
            value = share(column, means[game], name)
            digits = 0 if column.percent or (value or 0) >= 10 else 2
            text = "-" if value is None else f"{value:.{digits}f}"
            size = min(9, 170 / len(games))
            axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", size=size)
    slant: dict[str, Any] = (
        {"rotation": 35, "ha": "right", "rotation_mode": "anchor"} if len(games) > 6 else {}
    )
    axes.set_xticks(
        np.arange(len(games)) + 0.5, [charts.short(game, 18) for game in games], **slant
    )
    axes.set_yticks(
        np.arange(len(controllers)) + 0.5, [charts.short(name, 16) for name in controllers]
    )
    some = f"the first {MOST_GAMES} games" if len(means) > MOST_GAMES else "each game"
    axes.set_title(f"{column.title} in {some}; darker earned more points", size=10, loc="left")
    axes.invert_yaxis()
    axes.spines[:].set_visible(False)
    return charts.image(figure)


def _trade_off(tables: dict[str, Any]) -> str:
    """What each agent won and explored, whatever it was aiming at."""
    figure, axes = charts.canvas(charts.WIDE, 3.8)
    shapes = dict(zip(next(iter(tables.values()))["points_by_run"], cycle(_SHAPES)))
    keys: list[Patch | Line2D] = []
    for (heuristic, table), colour in zip(tables.items(), cycle((BLUE, ORANGE, GREEN, PINK, RED))):
        keys.append(Patch(color=colour, label=charts.short(heuristic)))
        for name, shape in shapes.items():
            x, y = (table["overall"][measure][name]["mean"] for measure in ("explored", "win_rate"))
            axes.plot(x, y, shape, color=colour, markersize=9, alpha=0.85, clip_on=False)
    keys += [
        Line2D([], [], marker=s, color=GREY, ls="", label=charts.short(n))
        for n, s in shapes.items()
    ]
    axes.set(xlabel="% explored", ylabel="% won", xlim=(0, None), ylim=(0, None))
    axes.grid()
    figure.legend(handles=keys, loc="outside right upper", handlelength=1)
    return charts.image(figure)


def _reach_map(report: dict[str, Any]) -> str:
    marks = np.array([list(row) for row in report["map"]])
    rows, columns = marks.shape
    side = min(0.55, (charts.WIDE - 0.3) / columns, 6.5 / rows)
    figure, axes = charts.canvas(charts.WIDE, rows * side + 1.1)
    colours = np.where((marks == "#")[..., None], to_rgba(_SOLID), to_rgba(_UNREACHED))
    for x, y, runs in report["reached"]:
        colours[y, x] = _SHADES(runs / report["played"])
    if marks.size <= MOST_SYMBOLS:
        edges = np.arange(columns + 1) - 0.5, np.arange(rows + 1) - 0.5
        axes.pcolormesh(*edges, colours, edgecolors="white", linewidth=0.4)
    else:
        axes.imshow(colours, interpolation="none")
    grounds: dict[str, Any] = {
        "never reached": _UNREACHED,
        "by few runs": _SHADES(0.1),
        "by all": SKY,
    }
    keys: list[Any] = [Patch(color=c, label=text) for text, c in grounds.items()]
    keys.append(Patch(color=_SOLID, label="solid"))
    symbols = zip(cycle(_SHAPES), cycle((RED, GREEN, INK, PINK, BLUE, "white", GREY)))
    # Walls and floors would hide the rest.
    for sprite in report["sprites"]:
        cells = sprite["placed"]
        plain = sprite["type"] == "wall" and all(marks[y, x] == "#" for x, y in cells)
        if cells and not plain and len(cells) <= min(MOST_SYMBOLS, max(marks.size / 2, 2)):
            shape, colour = next(symbols)
            look: dict[str, Any] = {"color": colour, "mec": INK, "mew": 0.5, "marker": shape}
            axes.plot(*zip(*cells, strict=True), markersize=max(3, side * 34), ls="", **look)
            keys.append(
                Line2D([], [], markersize=8, label=charts.short(sprite["type"], 16), ls="", **look)
            )
    axes.set(xlim=(-0.5, columns - 0.5), ylim=(rows - 0.5, -0.5), aspect="equal")
    axes.axis("off")
    figure.legend(handles=keys, loc="outside lower center", ncols=6, handlelength=1)
    return charts.image(figure)
