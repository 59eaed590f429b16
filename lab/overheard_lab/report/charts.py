"""The report's charts of quests and news, each as the data URL of an SVG image."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence

from matplotlib.ticker import MaxNLocator

from overheard_lab.output import charts
from overheard_lab.output.charts import BLUE, GREEN, GREY, ORANGE, PINK, RED, SKY
from overheard_lab.report.measures import Spread
from overheard_server.world.state import World

OUTCOMES = {
    "completed": GREEN,
    "walked_away": "#8fd3bd",
    "open": SKY,
    "overtaken": BLUE,
    "expired": RED,
    "abandoned": ORANGE,
    "withdrawn": PINK,
    "declined": GREY,
    "lapsed": "#c9cdd3",
}
MOST_CARRIERS = 12
MOST_RETELLINGS = 8
_NEWS = {"Crimes": RED, "Where an item lies": BLUE, "Other events": GREY}
_DELAY_MINUTES = (0.5, 1, 2, 5, 10, 20)
_DELAY_LABELS = ("<½", "½-1", "1-2", "2-5", "5-10", "10-20", "20+")


def stacked(
    names: Sequence[str], layers: Mapping[str, tuple[str, list[int]]], notes: list[str], unit: str
) -> str:
    """A bar for each name, made of (colour, counts) layers, with a note at its end."""
    figure, axes = charts.canvas(charts.WIDE, 1.0 + 0.3 * len(names))
    ends = charts.stacked_bars(axes, [charts.short(name) for name in names], layers)
    for row, (end, note) in enumerate(zip(ends, notes, strict=True)):
        axes.annotate(note, (end, row), (5, 0), textcoords="offset points", va="center", size=9)
    axes.set(xlim=(0, max(ends) * 1.25), xlabel=unit)
    axes.xaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], integer=True))
    axes.grid(axis="x")
    figure.legend(loc="outside upper center", ncols=len(layers), handlelength=1)
    return charts.image(figure)


def outcomes_shown(kinds: Mapping[str, Counter[str]]) -> list[str]:
    """Those that only a quest with stages can have are left out if none had them."""
    had = {outcome for counts in kinds.values() for outcome in counts}
    return [it for it in OUTCOMES if it in had or it not in ("walked_away", "overtaken")]


def quests(kinds: Mapping[str, Counter[str]]) -> str:
    shown = dict(list(kinds.items())[: charts.MOST_BARS])
    layers = {
        outcome.replace("_", " "): (OUTCOMES[outcome], [it[outcome] for it in shown.values()])
        for outcome in outcomes_shown(kinds)
    }
    notes = [f"{counts['completed']} of {counts.total()} completed" for counts in shown.values()]
    return stacked(list(shown), layers, notes, "Quests offered")


def carriers(world: World, spread: Spread) -> str:
    busiest = dict(spread.carried.most_common(MOST_CARRIERS))
    upward = spread.carried_to_leaders
    layers = {
        "told to a leader": (BLUE, [upward[id] for id in busiest]),
        "told to others": (SKY, [count - upward[id] for id, count in busiest.items()]),
    }
    notes = [f"{count:,}" for count in busiest.values()]
    return stacked([world.name(id) for id in busiest], layers, notes, "Pieces of news passed on")


def reach(spread: Spread) -> str:
    figure, axes = charts.canvas(charts.WIDE, 3.3)
    minutes = [age / 60 for age in spread.ages]
    for sort, holders in spread.reach.items():
        label = f"{sort} ({spread.followed[sort]:,})"
        axes.plot(minutes, holders, color=_NEWS[sort], linewidth=2.2, label=label)
    axes.set(xlim=(0, minutes[-1]), xlabel="Minutes since the event", ylabel="People who know")
    axes.set_ylim(0, max(1, *(holders[-1] for holders in spread.reach.values())) * 1.1)
    axes.xaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], integer=True))
    axes.grid(axis="y")
    figure.legend(loc="outside upper center", ncols=len(spread.reach))
    return charts.image(figure)


def _columns(labels: Sequence[str], counts: list[int], across: str, up: str) -> str:
    figure, axes = charts.canvas(charts.HALF, 2.9)
    bars = axes.bar(range(len(labels)), counts, 0.75, color=BLUE, tick_label=labels)
    axes.bar_label(bars, [f"{count:,}" for count in counts], padding=2, size=9)
    axes.set(xlabel=across, ylabel=up, yticks=[], ylim=(0, max(counts) * 1.12))
    axes.spines["left"].set_visible(False)
    return charts.image(figure)


def retellings(spread: Spread) -> str:
    capped = Counter(min(tellings, MOST_RETELLINGS) for tellings in spread.retellings.elements())
    shown = range(1, max(4, *capped) + 1)
    labels = [f"{count}+" if count == MOST_RETELLINGS else str(count) for count in shown]
    return _columns(labels, [capped[n] for n in shown], "Tellings from a witness", "Copies")


def delays(spread: Spread) -> str:
    bins = Counter(bisect_right(_DELAY_MINUTES, delay / 60) for delay in spread.delays)
    counts = [bins[number] for number in range(len(_DELAY_LABELS))]
    return _columns(_DELAY_LABELS, counts, "Minutes from the event", "Reports to a leader")
