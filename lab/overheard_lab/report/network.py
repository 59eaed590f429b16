"""The opinion network, drawn as its strong ties and as a full grid."""

import math
from collections import Counter
from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch
from matplotlib.textpath import text_to_path

from overheard_lab.output import charts
from overheard_lab.output.charts import BLUE, GREEN, GREY, INK, ORANGE, PINK, RED, SKY, short
from overheard_server.history.opinions import STRONGEST, Opinion
from overheard_server.world.state import World

MOST_PEOPLE = 40
_NAME_SIZE = 8
_NO_FACTION = "No faction"


class OpinionNetwork:
    """The opinions among those who have or draw the strongest, in order of faction."""

    def __init__(self, world: World, opinions: list[Opinion]) -> None:
        weight: Counter[str] = Counter()
        for agent, about, value in opinions:
            weight.update({agent: abs(value), about: abs(value)})
        chosen = {id for id, total in weight.most_common(MOST_PEOPLE) if total}
        self.left_out = len(+weight) - len(chosen)
        self.values = {(a, b): value for a, b, value in opinions if value and {a, b} <= chosen}
        # Opinions pile up at the limit, so a threshold is fairer than each person's top few.
        self.strong = math.ceil(max(map(abs, self.values.values()), default=0) / 2)
        factions = {id: faction.name for id, faction in world.scenario.factions.items()}
        order = [*factions, None]
        agents = sorted(
            (agent for agent in world.agents.values() if agent.id in chosen),
            key=lambda agent: (order.index(agent.faction), not agent.leader, world.name(agent.id)),
        )
        self.names = {agent.id: short(world.name(agent.id), 20) for agent in agents}
        self.sides = {agent.id: factions.get(agent.faction or "", _NO_FACTION) for agent in agents}
        self.leaders = {agent.id for agent in agents if agent.leader}
        self.colours = dict(zip(factions.values(), cycle([GREEN, PINK, ORANGE, SKY])))
        self.colours[_NO_FACTION] = GREY


def ties(network: OpinionNetwork) -> str:
    figure = Figure((charts.WIDE, 5.4))
    figure.subplots_adjust(left=0, right=1, bottom=0.06, top=0.94, wspace=0)
    radius = _panel_radius(network)
    panels = (("Who likes whom", 1, BLUE), ("Who dislikes whom", -1, RED))
    for number, (title, sign, colour) in enumerate(panels, 1):
        axes = figure.add_subplot(1, 2, number)
        axes.set(xlim=(-radius, radius), ylim=(-radius, radius), aspect="equal")
        axes.set_title(title, color=colour, weight="bold", size=11)
        axes.axis("off")
        _arrows(axes, network, _ring(axes, network), sign, colour)
    sides = dict.fromkeys(network.sides.values())
    dots = [Line2D([], [], marker="o", ls="", color=network.colours[side]) for side in sides]
    figure.legend(
        dots,
        map(short, sides),
        loc="lower center",
        bbox_to_anchor=(0.5, 0),
        ncols=min(len(sides), 5),
    )
    return charts.image(figure)


def _panel_radius(network: OpinionNetwork) -> float:
    """How many of the ring's radii a panel must span each way, to hold the longest name."""
    font = FontProperties(size=_NAME_SIZE, weight="bold")
    points = max(
        text_to_path.get_text_width_height_descent(name, font, ismath=False)[0]
        for name in network.names.values()
    )
    half_panel = charts.WIDE / 4 * 72
    return 1.15 / max(1 - points / half_panel, 0.3)


def _ring(axes: Axes, network: OpinionNetwork) -> dict[str, tuple[float, float]]:
    places = {}
    for number, (id, name) in enumerate(network.names.items()):
        angle = math.pi / 2 - math.tau * (number + 0.5) / len(network.names)
        x, y = places[id] = math.cos(angle), math.sin(angle)
        leader = id in network.leaders
        colour = network.colours[network.sides[id]]
        axes.plot(x, y, "o", color=colour, ms=10 if leader else 7, zorder=3)
        axes.text(
            x * 1.09,
            y * 1.09,
            name,
            size=_NAME_SIZE,
            weight="bold" if leader else "normal",
            rotation=math.degrees(angle) + (180 if x < 0 else 0),
            rotation_mode="anchor",
            ha="right" if x < 0 else "left",
            va="center",
        )
    return places


def _arrows(
    axes: Axes,
    network: OpinionNetwork,
    places: dict[str, tuple[float, float]],
    sign: int,
    colour: str,
) -> None:
    strong = {pair for pair, value in network.values.items() if sign * value >= network.strong}
    for agent, about in sorted(strong):
        mutual = (about, agent) in strong
        if mutual and about < agent:
            continue
        (x, y), (to_x, to_y) = places[agent], places[about]
        # Bent towards the centre, and the more so between neighbours, to clear the ring.
        inward = 1 if x * to_y - y * to_x < 0 else -1
        bend = inward * 0.55 * (1 - math.dist((x, y), (to_x, to_y)) / 2.2)
        arrow = FancyArrowPatch(
            (x, y),
            (to_x, to_y),
            arrowstyle="-" if mutual else "-|>",
            connectionstyle=f"arc3,rad={bend}",
            mutation_scale=8,
            shrinkA=4,
            shrinkB=5,
            color=colour,
            alpha=0.75 if mutual else 0.45,
            linewidth=1.4 if mutual else 0.6,
        )
        axes.add_patch(arrow)


def matrix(network: OpinionNetwork) -> str:
    people = list(network.names)
    holders = [id for id in people if any((id, about) in network.values for about in people)]
    figure, axes = charts.canvas(charts.WIDE, 1.9 + 0.23 * max(len(holders), 4))
    grid = [[network.values.get((agent, about), 0) for about in people] for agent in holders]
    colours = LinearSegmentedColormap.from_list("opinion", [RED, "#f4f4f2", BLUE])
    mesh = axes.pcolormesh(
        grid, cmap=colours, norm=Normalize(-STRONGEST, STRONGEST), edgecolor="white", linewidth=1
    )
    axes.invert_yaxis()
    axes.xaxis.tick_top()
    axes.xaxis.set_label_position("top")
    axes.spines[:].set_visible(False)
    axes.set(xlabel="… thinks this of", ylabel="Each of these …")
    for axis, ids, rule in (
        (axes.xaxis, people, axes.axvline),
        (axes.yaxis, holders, axes.axhline),
    ):
        names = [network.names[id] for id in ids]
        axis.set_ticks([n + 0.5 for n in range(len(ids))], names, size=9)
        for label, id in zip(axis.get_ticklabels(), ids, strict=True):
            label.set_fontweight("bold" if id in network.leaders else "normal")
        for n in range(1, len(ids)):
            if network.sides[ids[n]] != network.sides[ids[n - 1]]:
                rule(n, color=INK, linewidth=0.8)
    for label in axes.get_xticklabels():
        label.set(rotation=55, ha="left", rotation_mode="anchor")
    scale = figure.colorbar(mesh, shrink=0.6, aspect=18)
    scale.set_ticks([-STRONGEST, 0, STRONGEST], labels=["-100 dislikes", "0", "+100 likes"])
    scale.ax.spines[:].set_visible(False)
    return charts.image(figure)
