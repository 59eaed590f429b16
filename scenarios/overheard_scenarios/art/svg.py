"""Turns an SVG into one that only draws.

What could run or fetch is a mistake. What an editor adds for its own use is left out. The result
is written afresh from the tree, so a browser never reads anything that was not checked.
"""

import base64
import re
from collections import defaultdict
from contextlib import suppress
from urllib.parse import unquote, unquote_to_bytes
from xml.sax.saxutils import escape, quoteattr

from overheard_scenarios.art import css, raster
from overheard_scenarios.art.limits import (
    DRAWN_ELEMENTS,
    EMBEDDED_PIXELS,
    NESTING,
    BadPicture,
)
from overheard_scenarios.art.svg_tree import Node, read_tree
from overheard_scenarios.problems import quote

SVG = "http://www.w3.org/2000/svg"
_RENAMED = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_DRAWING = re.compile(
    "svg|g|a|switch|defs|symbol|use|image|style|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|linearGradient|radialGradient|stop|pattern|marker|clipPath|mask"
    "|filter|fe[A-Z][A-Za-z]+|animate|animateMotion|animateTransform|mpath|set"
)
_RUNNING = ("script", "handler", "listener", "iframe", "embed", "object")
_PLAIN_NAME = re.compile(r"(?!data-|aria-|content$|xmlns)[A-Za-z][A-Za-z0-9-]*")
_DATA = re.compile(r"data:([^,;]*)([^,]*),(.*)", re.IGNORECASE | re.DOTALL)
_FONT = re.compile(r"font/.*|application/(x-)?font.*")
_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_VIEW_BOX = re.compile(rf"\s*(?:{_NUMBER}[\s,]+){{2}}({_NUMBER})[\s,]+({_NUMBER})\s*")
_LENGTH = re.compile(r"\s*(\d{1,9}(?:\.\d*)?)(px|pt|pc|mm|cm|in|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def clean_svg(data: bytes) -> bytes:
    """Raises BadPicture."""
    return _Cleaner(None).clean(data)


class _Cleaner:
    """For one SVG. One that is embedded in an `outer` one counts towards that one's limits."""

    def __init__(self, outer: "_Cleaner | None") -> None:
        self._top = outer or self
        self._pixels = 0
        self._by_id: dict[str, Node] = {}
        self._refers_to = defaultdict[Node, list[str]](list)
        self._embedded = defaultdict[Node, int](int)
        self._sizes: dict[Node, int] = {}
        self.size = 0

    def clean(self, data: bytes) -> bytes:
        root = read_tree(data)
        if root.tag != "svg" or root.namespace not in (SVG, ""):
            raise BadPicture("this is not an SVG: it does not begin with <svg>", root.line)
        _refuse_scripts(root)
        if self._top is self:
            _make_scalable(root)
        written = self._write(root)
        self.size = self._size(root, 0)
        return written.replace("<svg", f'<svg xmlns="{SVG}"', 1).encode()

    def _write(self, node: Node) -> str:
        if id := node.attributes.get("id"):
            self._by_id.setdefault(id, node)
        attributes = {}
        for written, value in node.attributes.items():
            name = _RENAMED.get(written, written)
            if name == written and not _PLAIN_NAME.fullmatch(name):
                continue
            try:
                attributes[name] = self._checked(node, name, value)
            except BadPicture as error:
                raise BadPicture(error.cause, node.line, f"<{node.tag}> {name}") from None
        head = "".join(f" {name}={quoteattr(value)}" for name, value in attributes.items())
        return f"<{node.tag}{head}>{self._content(node)}</{node.tag}>"

    def _content(self, node: Node) -> str:
        if node.tag == "style":
            sheet = "".join(part for part in node.content if isinstance(part, str))
            try:
                self._check_style(node, sheet)
            except BadPicture as error:
                raise BadPicture(error.cause, node.line, "<style>") from None
            return escape(sheet)
        node.content = [part for part in node.content if isinstance(part, str) or _draws(part)]
        return "".join(
            escape(part) if isinstance(part, str) else self._write(part) for part in node.content
        )

    def _checked(self, node: Node, name: str, value: str) -> str:
        if name == "attributeName" and re.fullmatch(r"(.*:)?(href|on.*)", value.strip().lower()):
            raise BadPicture(f"{quote(value)} cannot be animated")
        if name != "href":
            self._check_style(node, value)
            return value
        # draw.io ends each file with a link to its manual. In a picture, no link can be followed.
        if node.tag == "a" and value.startswith(("https:", "http:")):
            return "#"
        return self._address(node, value.strip())

    def _check_style(self, node: Node, style: str) -> None:
        for address in map(str.strip, css.addresses(style)):
            if (data := _DATA.match(address)) and _FONT.fullmatch(data[1].lower()):
                continue
            if data and "xml" in data[1].lower():
                raise BadPicture("an SVG can be embedded only by an <image> element")
            self._address(node, address)

    def _address(self, node: Node, address: str) -> str:
        if address.startswith("#"):
            self._refers_to[node].append(unquote(address[1:]))
            return address
        if not (found := _DATA.match(address)):
            raise BadPicture(
                f"{quote(address)} is outside this file, and a picture can fetch nothing; "
                "embed it instead of linking to it"
            )
        kind, data = found[1].lower(), unquote_to_bytes(found[3])
        if found[2].lower().endswith(";base64"):
            # What does not decode is reported below, as a damaged image.
            with suppress(ValueError):
                data = base64.b64decode(data + b"==")
        if kind == "image/svg+xml":
            data = self._inner_svg(node, data)
        else:
            format, pixels = raster.measure(data, raster.EMBEDDABLE)
            kind = f"image/{format.lower()}"
            self._top._pixels += pixels
            if self._top._pixels > EMBEDDED_PIXELS:
                raise BadPicture(f"its images have more than {EMBEDDED_PIXELS:,} pixels in all")
        return f"data:{kind};base64,{base64.b64encode(data).decode()}"

    def _inner_svg(self, node: Node, data: bytes) -> bytes:
        if node.tag != "image" or self._top is not self:
            raise BadPicture("an SVG can be embedded only by an <image> element, and one deep")
        inner = _Cleaner(self)
        try:
            data = inner.clean(data)
        except BadPicture as error:
            raise BadPicture(f"in the SVG that is embedded here, {error.cause}") from None
        self._embedded[node] += inner.size
        return data

    def _size(self, node: Node, depth: int) -> int:
        """How many elements a browser draws for this one. A few lines can ask for billions."""
        if node not in self._sizes:
            if depth > 2 * NESTING:
                cause = "its references lead round in a circle, or too deep"
                raise BadPicture(cause, node.line, f"<{node.tag}>")
            used = [self._by_id[id] for id in self._refers_to[node] if id in self._by_id]
            parts = [self._size(part, depth + 1) for part in (*node.children, *used)]
            self._sizes[node] = 1 + self._embedded[node] + sum(parts)
        if self._sizes[node] > DRAWN_ELEMENTS:
            cause = f"with its copies, this draws more than {DRAWN_ELEMENTS:,} elements"
            raise BadPicture(f"{cause}; export it as PNG", node.line, f"<{node.tag}>")
        return self._sizes[node]


def _draws(node: Node) -> bool:
    return node.namespace in (SVG, "") and bool(_DRAWING.fullmatch(node.tag))


def _refuse_scripts(node: Node) -> None:
    """Even in the parts that would be left out, since the author should know what they have."""
    if node.tag.lower() in _RUNNING:
        raise BadPicture("a picture cannot run a script; delete this", node.line, f"<{node.tag}>")
    for name in node.attributes:
        if name.lower().startswith("on"):
            cause = "a picture cannot run a script; delete this attribute"
            raise BadPicture(cause, node.line, f"<{node.tag}> {name}")
    for child in node.children:
        # In a <switch>, as draw.io and Illustrator write it, it is left out for what follows it.
        if child.tag == "foreignObject" and node.tag != "switch":
            cause = "a picture cannot hold HTML; remove it (in Figma, a background blur), or "
            raise BadPicture(f"{cause}export as PNG", child.line, "<foreignObject>")
        _refuse_scripts(child)


def _make_scalable(root: Node) -> None:
    """To crop an SVG to a box, as it does a PNG, a browser needs a viewBox and a size to match."""
    given = root.attributes
    if box := _VIEW_BOX.fullmatch(given.get("viewBox", "")):
        sides = [float(box[1]), float(box[2])]
    else:
        lengths = (_LENGTH.fullmatch(given.get(side, "")) for side in ("width", "height"))
        sides = [float(length[1]) * _PIXELS[length[2]] if length else 0 for length in lengths]
        given["viewBox"] = "0 0 {:g} {:g}".format(*sides)
    if not all(0 < side < 1e9 for side in sides):
        raise BadPicture('it needs a size, such as viewBox="0 0 900 600"', root.line, "<svg>")
    given["width"], given["height"] = (f"{1000 * side / max(sides):g}" for side in sides)
