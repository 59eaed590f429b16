"""A drawing as plain shapes, and the same as SVG or PNG. Sizes are in pixels, and y runs down."""

import io
import math
import unicodedata
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

Point = tuple[float, float]

PAPER = "#ffffff"
_MARK = "Drawn by overheard map"
_FONTS = "DejaVu Sans, Verdana, sans-serif"
_MOST_PIXELS, _LONGEST_SIDE = 40e6, 16_000


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    fill: str
    edge: str
    thickness: float = 1.5
    dashed: bool = False
    # What a pointer that rests on it is shown.
    tip: str = ""


@dataclass(frozen=True)
class Text:
    """`y` is its baseline."""

    x: float
    y: float
    words: str
    colour: str
    size: float = 12
    bold: bool = False


@dataclass
class Drawing:
    """Lines lie under boxes, and boxes under texts."""

    title: str
    width: float = 0
    height: float = 0
    line_colour: str = "#8a919c"
    line_thickness: float = 2
    lines: list[list[Point]] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)


def text_width(words: str, size: float = 12, bold: bool = False) -> float:
    """An estimate on the wide side, since the viewer chooses the font."""
    return sum(map(_ems, words)) * size * (1.14 if bold else 1)


def _ems(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@%":
        return 1
    if letter in " fijlrtI.,:;'()!|":
        return 0.35
    return 0.63 if letter.isascii() and not letter.isupper() else 0.72


def as_svg(drawing: Drawing) -> bytes:
    width, height = math.ceil(drawing.width), math.ceil(drawing.height)
    svg = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg")
    svg.attrib |= {"viewBox": f"0 0 {width} {height}", "font-family": _FONTS}
    svg.attrib |= {"width": str(width), "height": str(height)}
    _add(svg, "desc", _MARK)
    _add(svg, "title", drawing.title)
    _add(svg, "rect", width=width, height=height, fill=PAPER)
    path = "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line) for line in drawing.lines)
    stroke = {"stroke": drawing.line_colour, "stroke_width": drawing.line_thickness}
    _add(svg, "path", "", d=path, fill="none", **stroke)
    for box in drawing.boxes:
        place = {"x": box.x, "y": box.y, "width": box.width, "height": box.height}
        look = {"rx": _corner(box), "fill": box.fill, "stroke": box.edge}
        dashes = {"stroke_dasharray": "7 4"} if box.dashed else {}
        rect = _add(svg, "rect", "", **place, **look, **dashes, stroke_width=box.thickness)
        if box.tip:
            _add(rect, "title", box.tip)
    for it in drawing.texts:
        weight = {"font_weight": "bold"} if it.bold else {}
        _add(svg, "text", it.words, x=it.x, y=it.y, fill=it.colour, font_size=it.size, **weight)
    ElementTree.indent(svg)
    written: bytes = ElementTree.tostring(svg, "utf-8")
    return written


def _add(
    parent: ElementTree.Element, tag: str, words: str = "", /, **given: object
) -> ElementTree.Element:
    child = ElementTree.SubElement(parent, tag)
    for name, value in given.items():
        child.set(name.replace("_", "-"), str(round(value, 1) if type(value) is float else value))
    # XML has no way to write these two.
    child.text = words.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")
    return child


def _corner(box: Box) -> float:
    return min(7, box.width / 2, box.height / 2)


def png_zoom(drawing: Drawing) -> float:
    width, height = drawing.width, drawing.height
    return min(2, math.sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))


def as_png(drawing: Drawing) -> bytes:
    from matplotlib.collections import LineCollection, PatchCollection
    from matplotlib.figure import Figure
    from matplotlib.patches import FancyBboxPatch

    width, height, zoom = drawing.width, drawing.height, png_zoom(drawing)
    # At 72 to the inch, a point is one of the drawing's pixels.
    figure = Figure((width / 72, height / 72), 72 * zoom, facecolor=PAPER)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height, 0))
    axes.set_axis_off()
    lines = LineCollection(drawing.lines, colors=drawing.line_colour, zorder=1)
    lines.set_linewidth(drawing.line_thickness)
    patches = [
        FancyBboxPatch(
            (it.x, it.y),
            it.width,
            it.height,
            f"round,pad=0,rounding_size={_corner(it)}",
            facecolor=it.fill,
            edgecolor=it.edge,
            linewidth=it.thickness,
            linestyle="--" if it.dashed else "-",
        )
        for it in drawing.boxes
    ]
    axes.add_collection(lines, autolim=False)
    axes.add_collection(PatchCollection(patches, match_original=True, zorder=2), autolim=False)
    for it in drawing.texts:
        weight = "bold" if it.bold else "normal"
        # Between two dollar signs, Matplotlib would read a formula.
        axes.text(
            it.x, it.y, it.words, color=it.colour, size=it.size, weight=weight, parse_math=False
        )
    with warnings.catch_warnings(), io.BytesIO() as file:
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(file, format="png", dpi=72 * zoom, metadata={"Software": _MARK})
        return file.getvalue()


def is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return _MARK.encode() in file.read(512)


def lacks_letters(drawing: Drawing) -> bool:
    """Whether a PNG would show some of its letters as empty boxes."""
    from matplotlib.font_manager import FontProperties, findfont, get_font

    known = get_font(findfont(FontProperties())).get_charmap()
    return any(ord(letter) not in known for it in drawing.texts for letter in it.words)
