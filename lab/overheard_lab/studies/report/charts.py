"""The study's figures. Each is laid out in rows of a fixed height, and leaves by `_Sheet.image`."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from textwrap import wrap
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from overheard_lab.report.charts import (
    BLUE,
    FAINT,
    GREY,
    INK,
    MOST_BARS,
    RED,
    SYNTHETIC,
    WIDE,
    image,
    short,
)

MUTED = "#59616b"
_ROW = 0.235
_SCALE = LinearSegmentedColormap.from_list(
    "scale", ["#b84e00", "#f0b27f", "#dfe1e5", "#8cc3e6", "#00649e"]
)

Data = Mapping[str, Any]


class _Sheet:
    """Across, places are in inches. Down, they are in rows, below a head of so many inches."""

    def __init__(self, rows: float, synthetic: bool, head: float = 0.1, foot: float = 0.1) -> None:
        self._rows, self._synthetic, self._foot = rows, synthetic, foot
        self._band = 0.32 if synthetic else 0.0
        self._height = rows * _ROW + head + foot + self._band
        self.figure = Figure((WIDE, self._height))
        self._page = self.panel(0, WIDE, (0, WIDE))
        self._page.set_axis_off()
        self._page.set_zorder(1)

    def panel(self, left: float, right: float, limits: tuple[float, float]) -> Axes:
        tall = self._rows * _ROW / self._height
        box = (left / WIDE, self._foot / self._height, (right - left) / WIDE, tall)
        axes = self.figure.add_axes(box, xlim=limits, ylim=(self._rows - 0.5, -0.5), yticks=[])
        axes.spines["left"].set_visible(False)
        axes.tick_params(labelsize=8.5, labelcolor=MUTED)
        return axes

    def write(self, across: float, row: float, text: str, ha: str = "left", **style: Any) -> None:
        self._page.text(across, row, text, {"size": 9, **style}, ha=ha, va="center")

    def heading(self, row: float, lines: list[str]) -> None:
        backing = {"facecolor": "white", "linewidth": 0, "pad": 2}
        for number, line in enumerate(lines):
            self.write(0.05, row + number * 0.85, line, size=10, weight="bold", bbox=backing)

    def legend(self, keys: Sequence[Patch], columns: int) -> None:
        top = (0.5, 1 - self._band / self._height)
        self.figure.legend(
            handles=keys, loc="upper center", bbox_to_anchor=top, ncols=columns, fontsize=9
        )

    def image(self) -> str:
        if self._synthetic:
            box = {"facecolor": "#fde9d9", "edgecolor": RED, "pad": 3}
            style = {"ha": "center", "va": "center", "weight": "bold", "color": "#a84a00"}
            self.figure.text(0.5, 1 - 0.16 / self._height, SYNTHETIC, style, bbox=box)
            # A cropped picture must still say so.
            for down in range(marks := max(1, round(self._height / 2))):
                where = 0.5, (down + 0.45) / marks
                self.figure.text(*where, "SYNTHETIC", style, size=44, alpha=0.08, rotation=8)
        return image(self.figure)


def _lines(question: Data) -> list[str]:
    return wrap(question["text"], 110, max_lines=3, placeholder="…") or [question["id"]]


def flow(counts: Data, synthetic: bool) -> str:
    steps = ("entered", "consented", "seated", "completed")
    lost = {step: [each for each in counts["losses"] if each["after"] == step] for step in steps}
    tops = [0, *accumulate(1.5 + 0.85 * len(lost[step]) for step in steps)]
    sheet = _Sheet(tops[-1], synthetic)
    axes = sheet.panel(1.2, WIDE, (0, counts["entered"]["all"] * 1.08))
    axes.set_axis_off()
    for step, top in zip(steps, tops, strict=False):
        people = counts[step]["all"]
        bar = axes.barh(top + 0.15, people, 1.05, color=BLUE)
        axes.bar_label(bar, [f"{people:,}"], padding=5, weight="bold")
        sheet.write(1.1, top + 0.15, step.capitalize(), "right", size=10, weight="bold")
        for number, loss in enumerate(lost[step]):
            words = f"\N{DOWNWARDS ARROW WITH TIP RIGHTWARDS} {loss['all']:,} {loss['words']}"
            sheet.write(1.3, top + 1.3 + 0.85 * number, words, color=MUTED)
    return sheet.image()


def likert(questions: Sequence[Data], panels: Mapping[str, Sequence[str]], synthetic: bool) -> str:
    """Questions that share a scale. Each of two panels has a title and the splits that it shows."""
    labels = questions[0]["labels"]
    colours = [_SCALE(point / max(1, len(labels) - 1)) for point in range(len(labels))]
    blocks = [
        [[bar for by in splits for bar in q[by].items()][:MOST_BARS] for splits in panels.values()]
        for q in questions
    ]
    heights = [
        len(_lines(q)) + max(map(len, block)) + 0.5
        for q, block in zip(questions, blocks, strict=True)
    ]
    columns = min(len(labels), 5 if max(map(len, labels)) > 8 else 11)
    sheet = _Sheet(sum(heights), synthetic, 0.45 + 0.21 * -(-len(labels) // columns), 0.3)
    keys = [Patch(color=c, label=short(name, 20)) for c, name in zip(colours, labels, strict=True)]
    sheet.legend(keys, columns)
    tops = [0, *accumulate(heights)]
    for question, top in zip(questions, tops, strict=False):
        sheet.heading(top, _lines(question))
    for side, title in enumerate(panels):
        left = side * WIDE / 2
        axes = sheet.panel(left + 1.05, left + 3.65, (-1.03, 1.03))
        axes.set_xticks([-1, -0.5, 0, 0.5, 1], ["100%", "50%", "0", "50%", "100%"])
        axes.axvline(0, color=GREY, linewidth=0.7, zorder=0)
        for across, text, ha in (
            (2.35, title, "center"),
            (4, "mean", "right"),
            (4.35, "n", "right"),
        ):
            sheet.write(left + across, -1, text, ha, color=MUTED)
        for question, block, top in zip(questions, blocks, tops, strict=False):
            for number, (name, bar) in enumerate(block[side]):
                row = top + len(_lines(question)) + number
                sheet.write(left + 1, row, short(name, 15), "right")
                sheet.write(left + 4.35, row, f"{bar['n']:,}", "right", color=MUTED)
                if bar["n"]:
                    sheet.write(left + 4, row, f"{bar['mean']:.2f}", "right")
                    _diverge(axes, row, bar["shares"], colours)
    return sheet.image()


def spans(shares: Sequence[float]) -> list[tuple[float, float]]:
    """Where each point of a scale starts and ends, with the scale's middle at zero."""
    half, odd = divmod(len(shares), 2)
    edges = list(accumulate(shares, initial=-sum(shares[:half]) - odd * shares[half] / 2))
    return list(pairwise(edges))


def _diverge(axes: Axes, row: float, shares: Sequence[float], colours: Sequence[Any]) -> None:
    up, down = row - 0.39, row + 0.39
    boxes = [[(a, up), (b, up), (b, down), (a, down)] for a, b in spans(shares)]
    axes.add_collection(PolyCollection(boxes, facecolors=colours, linewidths=0), autolim=False)


def forest(questions: Sequence[Data], synthetic: bool) -> str:
    after = {"rating": " (after each quest)", "survey": ""}
    questions = [{**q, "text": q["text"] + after[q["source"]]} for q in questions]
    rows = [row for question in questions for row in question["comparisons"]]
    reach = [x for r in rows for x in r["standardised_interval"] or [r["standardised"] or 0]]
    limit = 1.08 * max(1, *map(abs, reach))
    heights = [len(_lines(q)) + len(q["comparisons"]) + 0.5 for q in questions]
    sheet = _Sheet(sum(heights), synthetic, 0.35, 0.55)
    axes = sheet.panel(2.1, 6.3, (-limit, limit))
    axes.set_xlabel("Difference in standard deviations (d), with its 95% interval", size=9)
    axes.xaxis.set_major_locator(MaxNLocator(8, steps=[1, 2, 5, 10], symmetric=True))
    axes.grid(axis="x", color=FAINT)
    axes.axvline(0, color=INK, linewidth=0.8)
    sheet.write(6.45, -1, "d [95% interval]", color=MUTED)
    sheet.write(WIDE - 0.05, -1, "after correction", "right", color=MUTED)
    for question, top in zip(questions, accumulate(heights, initial=0), strict=False):
        sheet.heading(top, _lines(question))
        for number, found in enumerate(question["comparisons"]):
            _effect(sheet, axes, top + len(_lines(question)) + number, found)
    return sheet.image()


def _effect(sheet: _Sheet, axes: Axes, row: float, found: Data) -> None:
    clear = found["verdict"] in ("higher", "lower")
    colour, d, ends = (
        BLUE if clear else MUTED,
        found["standardised"],
        found["standardised_interval"],
    )
    names = f"{short(found['condition'], 14)} \N{MINUS SIGN} {short(found['against'], 14)}"
    sheet.write(2, row, names, "right")
    weight = "bold" if clear else "normal"
    sheet.write(WIDE - 0.05, row, found["verdict"], "right", color=colour, weight=weight)
    if d is None:
        return
    if ends:
        axes.plot(ends, [row, row], color=colour, linewidth=1.8)
    else:
        axes.axhline(row, color=GREY, linewidth=1, linestyle=":")
    axes.plot(d, row, "o", color=colour, markerfacecolor=colour if clear else "white")
    sheet.write(6.45, row, f"{signed(d)} {interval(ends)}")


def signed(value: float) -> str:
    return f"{value:+.2f}".replace("-", "\N{MINUS SIGN}")


def interval(ends: Sequence[float] | None) -> str:
    return f"[{signed(ends[0])}, {signed(ends[1])}]" if ends else "[no limits]"
