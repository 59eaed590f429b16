"""What every page's charts share: colours, sizes, a style, and the way to a data URL."""

import io
import warnings
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

# From Okabe and Ito's palette, whose colours stay apart for colour-blind readers.
BLUE, SKY, GREEN = "#0072b2", "#56b4e9", "#009e73"
ORANGE, RED, PINK = "#e69f00", "#d55e00", "#cc79a7"
INK, GREY, FAINT = "#22272e", "#8b929b", "#e4e6ea"
SYNTHETIC = "SYNTHETIC DATA: from bots in a rehearsal, not from people"
# In inches.
WIDE, HALF = 9.0, 4.4
MOST_BARS = 20
_stamped = ContextVar("stamped", default=False)


@contextmanager
def style() -> Iterator[None]:
    settings = {
        # Text stays text, so that the reader's fonts draw names in any script.
        "svg.fonttype": "none",
        "svg.hashsalt": "overheard",
        "text.parse_math": False,
        "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
        "font.size": 10,
        "text.color": INK,
        "axes.edgecolor": GREY,
        "axes.axisbelow": True,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "grid.color": FAINT,
        "legend.frameon": False,
        "xtick.major.size": 0,
        "ytick.major.size": 0,
    }
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(settings)  # type: ignore[arg-type,unused-ignore]
        warnings.filterwarnings("ignore", "(Glyph .* missing|Matplotlib currently does not)")
        yield


@contextmanager
def stamping(synthetic: bool) -> Iterator[None]:
    """If so, every image made meanwhile says at its foot that it is synthetic."""
    before = _stamped.set(synthetic)
    try:
        yield
    finally:
        _stamped.reset(before)


def canvas(width: float, height: float) -> tuple[Figure, Axes]:
    figure = Figure((width, height), layout="constrained")
    return figure, figure.add_subplot()


def image(figure: Figure) -> str:
    if stamped := _stamped.get():
        # Below the figure, where nothing else is. A tight box then takes it in.
        figure.text(0.5, 0, SYNTHETIC, ha="center", va="top", color=RED, size=9, weight="bold")
    drawn = io.BytesIO()
    box = "tight" if stamped else None
    figure.savefig(drawn, format="svg", metadata={"Date": None, "Creator": None}, bbox_inches=box)
    return f"data:image/svg+xml;base64,{b64encode(drawn.getvalue()).decode()}"


def short(name: str, most: int = 24) -> str:
    return name if len(name) <= most else f"{name[: most - 1]}…"


def label_rows(axes: Axes, names: Sequence[str]) -> None:
    """For horizontal bars, with the first at the top."""
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.4, -0.6)


def stacked_bars(
    axes: Axes, names: Sequence[str], layers: Mapping[str, tuple[str, Sequence[float]]]
) -> list[float]:
    """A bar for each name, made of labelled (colour, lengths) layers. Returns where each ends."""
    ends = [0.0] * len(names)
    for label, (colour, lengths) in layers.items():
        if any(lengths):
            axes.barh(range(len(names)), lengths, 0.7, left=ends, color=colour, label=label)
            ends = [end + length for end, length in zip(ends, lengths, strict=True)]
    label_rows(axes, names)
    return ends
