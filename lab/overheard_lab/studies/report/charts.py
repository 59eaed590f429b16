"""The study's figures. Each stands on its own, and is narrow enough to be read on a phone."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from textwrap import wrap
from typing import Any
from unicodedata import east_asian_width

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from overheard_lab.output.charts import BLUE, FAINT, GREY, INK, MOST_BARS, SYNTHETIC, image, short
from overheard_lab.studies.report.effects import CLEAR
from overheard_lab.studies.report.flow import MILESTONES
from overheard_lab.studies.report.wording import interval, signed

MUTED = "#59616b"
# In inches. A phone shows it at about its true size.
_WIDTH, _ROW = 3.8, 0.215
_LINE = 0.85
_NUMBERED_POINTS = 15
_SCALE = LinearSegmentedColormap.from_list(
    "scale", ["#b84e00", "#f0b27f", "#dfe1e5", "#8cc3e6", "#00649e"]
)

Data = Mapping[str, Any]


class _Figure:
    """Across, places are in inches. Down, they are in rows, below the title if it has one."""

    def __init__(self, title: str, rows: float, synthetic: bool, foot: float = 0.05) -> None:
        # The reader's own font draws it, so there is room for a broad one.
        broad = any(east_asian_width(letter) in "WF" for letter in title)
        lines = wrap(title, 26 if broad else 42, max_lines=5, placeholder="…")
        self._rows, self._synthetic, self._foot = rows, synthetic, foot
        self._height = (rows + _LINE * len(lines) + 0.4 + synthetic) * _ROW + foot
        self.figure = Figure((_WIDTH, self._height))
        self.page = self.panel(0, _WIDTH, (0, _WIDTH))
        self.page.set_axis_off()
        self.page.set_zorder(1)
        for place, line in enumerate(lines, 1 - len(lines)):
            self.write(0, -1.1 + place * _LINE, line, size=10, weight="bold")

    def panel(self, left: float, right: float, limits: tuple[float, float], top: float = 0) -> Axes:
        tall = (self._rows - top) * _ROW / self._height
        box = (left / _WIDTH, self._foot / self._height, (right - left) / _WIDTH, tall)
        axes = self.figure.add_axes(box, xlim=limits, ylim=(self._rows - 0.5, top - 0.5), yticks=[])
        axes.spines["left"].set_visible(False)
        axes.tick_params(labelsize=8.5, labelcolor=MUTED)
        return axes

    def write(self, across: float, row: float, text: str, ha: str = "left", **style: Any) -> None:
        self.page.text(across, row, text, {"size": 9, **style}, ha=ha, va="center")

    def image(self) -> str:
        if self._synthetic:
            style = {"ha": "center", "va": "center", "weight": "bold", "color": "#a84a00"}
            self.figure.text(0, 1 - 0.1 / self._height, SYNTHETIC, style, size=7.5, ha="left")
            # A cropped picture must still say so.
            for down in range(marks := max(1, round(self._height / 2))):
                where = 0.5, (down + 0.45) / marks
                self.figure.text(*where, "SYNTHETIC", style, size=30, alpha=0.08, rotation=8)
        return image(self.figure)


def _name(name: str) -> str:
    """Conditions' names often begin alike, so a long one loses its middle."""
    return name if len(name) <= 13 else f"{name[:6]}…{name[-6:]}"


def _title(question: Data) -> str:
    after = " (after each quest)" if question["source"] == "rating" else ""
    return f"{question['text'] or question['id']}{after}"


def flow(counts: Data, synthetic: bool) -> str:
    lost = {name: [row for row in counts["losses"] if row["after"] == name] for name in MILESTONES}
    tops = [0, *accumulate(1.5 + _LINE * len(lost[name]) for name in MILESTONES)]
    sheet = _Figure("", tops[-1], synthetic)
    axes = sheet.panel(0.95, _WIDTH, (0, counts["entered"]["all"] * 1.2))
    axes.set_axis_off()
    for name, top in zip(MILESTONES, tops, strict=False):
        people = counts[name]["all"]
        bar = axes.barh(top + 0.15, people, 1.05, color=BLUE)
        axes.bar_label(bar, [f"{people:,}"], padding=5, weight="bold")
        sheet.write(0, top + 0.15, name.capitalize(), size=10, weight="bold")
        for number, loss in enumerate(lost[name]):
            words = f"\N{MINUS SIGN}{loss['all']:,} {loss['words']}"
            sheet.write(0.95, top + 1.3 + _LINE * number, words, color=MUTED)
    return sheet.image()


def likert(question: Data, splits: Sequence[str], unit: str, synthetic: bool) -> str:
    """A bar for each group of each split. `unit` is what n counts."""
    colours = [
        _SCALE(n / max(1, len(question["labels"]) - 1)) for n in range(len(question["labels"]))
    ]
    key = _key(question)
    head = 2.2 + _LINE * len(key)
    groups = [bars for split in splits if (bars := list(question[split].items())[:MOST_BARS])]
    tops = list(accumulate((len(bars) + 0.4 for bars in groups), initial=head))
    sheet = _Figure(_title(question), tops[-1] - 0.3, synthetic, 0.25)
    _legend(sheet, question["scores"], colours)
    for number, line in enumerate(key):
        sheet.write(0, 1 + _LINE * number, line, size=8.5, color=MUTED)
    axes = sheet.panel(0.95, 2.95, (-1.03, 1.03), head)
    axes.set_xticks([-1, -0.5, 0, 0.5, 1], ["100%", "50%", "0", "50%", "100%"])
    axes.axvline(0, color=GREY, linewidth=0.7, zorder=0)
    sheet.write(3.3, head - 1, "mean", "right", color=MUTED, size=8.5)
    sheet.write(_WIDTH, head - 1, unit, "right", color=MUTED, size=8.5)
    for bars, top in zip(groups, tops, strict=False):
        for number, (name, bar) in enumerate(bars):
            row = top + number
            sheet.write(0, row, _name(name))
            sheet.write(_WIDTH, row, f"{bar['n']:,}", "right", color=MUTED)
            if bar["n"]:
                sheet.write(3.3, row, f"{bar['mean']:.2f}", "right")
                _boxes(axes, row, spans(bar["shares"]), colours)
    return sheet.image()


def _key(question: Data) -> list[str]:
    """What the scale's numbers stand for, from low to high, where a label says more."""
    pairs = zip(question["scores"], question["labels"], strict=True)
    named = [
        label if label.startswith(str(score)) else f"{score} {label}"
        for score, label in pairs
        if label != str(score)
    ]
    # A line may break between two labels, and not within one.
    whole = [short(name, 40).replace(" ", "\N{NO-BREAK SPACE}") for name in named]
    lines = wrap(", ".join(whole), 58, break_on_hyphens=False)
    return lines if len(lines) <= 4 else [f"From {whole[0]}", f"to {whole[-1]}"]


def _legend(sheet: _Figure, scores: Sequence[int], colours: Sequence[Any]) -> None:
    edges = list(pairwise(_WIDTH * n / len(scores) for n in range(len(scores) + 1)))
    _boxes(sheet.page, 0, edges, colours)
    for score, (left, right), colour in zip(scores, edges, colours, strict=True):
        if len(scores) <= _NUMBERED_POINTS or score in (scores[0], scores[-1]):
            ink = "white" if colour[1] < 0.55 else INK
            sheet.write((left + right) / 2, 0.04, str(score), "center", size=8.5, color=ink)


def spans(shares: Sequence[float]) -> list[tuple[float, float]]:
    """Where each point of a scale starts and ends, with the scale's middle at zero."""
    half, odd = divmod(len(shares), 2)
    edges = list(accumulate(shares, initial=-sum(shares[:half]) - odd * shares[half] / 2))
    return list(pairwise(edges))


def _boxes(
    axes: Axes, row: float, edges: Sequence[tuple[float, float]], colours: Sequence[Any]
) -> None:
    up, down = row - 0.39, row + 0.39
    boxes = [[(a, up), (b, up), (b, down), (a, down)] for a, b in edges]
    axes.add_collection(PolyCollection(boxes, facecolors=colours, linewidths=0), autolim=False)


def axis_limit(rows: Sequence[Data]) -> float:
    """How far from zero an axis must go to hold all of these comparisons."""
    ends = (x for r in rows for x in r["standardised_interval"] or [r["standardised"] or 0])
    return 1.08 * max([1.0, *map(abs, ends)])


def forest(question: Data, rows: Sequence[Data], limit: float, synthetic: bool) -> str:
    sheet = _Figure(_title(question), 2.1 * len(rows), synthetic, 0.45)
    axes = sheet.panel(0.1, _WIDTH - 0.85, (-limit, limit))
    axes.set_xlabel("Difference in standard deviations [95%]", size=8.5)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], symmetric=True))
    axes.grid(axis="x", color=FAINT)
    axes.axvline(0, color=INK, linewidth=0.8)
    for number, found in enumerate(rows):
        _effect(sheet, axes, 2.1 * number, found)
    return sheet.image()


def _effect(sheet: _Figure, axes: Axes, row: float, found: Data) -> None:
    clear = found["verdict"] in CLEAR
    d, ends = found["standardised"], found["standardised_interval"]
    colour = BLUE if clear else MUTED
    names = f"{_name(found['condition'])} \N{MINUS SIGN} {_name(found['against'])}"
    backing = {"facecolor": "white", "linewidth": 0, "pad": 1.5}
    sheet.write(0, row, names, bbox=backing)
    people = "n = {}, {}".format(*found["people"])
    sheet.write(_WIDTH, row + 0.9, people, "right", size=8, color=MUTED)
    words = found["verdict"] if d is None else f"{signed(d)} {interval(ends)}"
    weight = "bold" if clear else "normal"
    sheet.write(_WIDTH, row, words, "right", color=colour, weight=weight, bbox=backing)
    if d is None:
        return
    if ends:
        axes.plot(ends, [row + 0.9] * 2, color=colour, linewidth=1.8)
    else:
        axes.axhline(row + 0.9, color=GREY, linewidth=1, linestyle=":")
    axes.plot(d, row + 0.9, "o", color=colour, markerfacecolor=colour if clear else "white")
