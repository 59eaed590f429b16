"""A scenario's map: a card for each room, or in a very large one a dot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from overheard_client.text.plurals import counted
from overheard_lab.maps.layout import Spot, line_between, place
from overheard_lab.maps.notes import Note, notes_by_room
from overheard_lab.maps.shapes import Box, Drawing, Point, Text, text_width
from overheard_scenarios.model import Scenario

MOST_CARDS = 400
MOST_EXITS = 30_000
_MOST_BENT_EXITS = 1_000
_MOST_ENTRIES, _MOST_CAST = 8, 10
_MARGIN, _PADDING, _LINE, _CARD_TEXT, _DOTS_SIDE = 30, 10, 16, 200, 2_000
_INK, _FAINT, _PUBLIC, _PRIVATE, _START = "#1c2330", "#5f6773", "#f7f8fa", "#fdf1dc", "#1a7f37"
_TOPICS = {"start": _START, "private": "#8a5300", "contraband": "#b3261e", "games": "#0b6b78"}
_FACTIONS = ("#1f5fbf", "#9c2f8f", "#b34a00", "#00796b", "#5b47c7", "#7a6500", "#c2185b", "#455a64")


@dataclass(frozen=True)
class _Card:
    """Its texts' places are from its top left corner."""

    look: Box
    texts: list[Text]


def draw(scenario: Scenario, rooms: Sequence[str]) -> Drawing:
    """Of these rooms, with the exits among them."""
    colours = dict(zip(scenario.factions, cycle(_FACTIONS)))
    notes, exits = notes_by_room(scenario), list(islice(_exits(scenario, rooms), MOST_EXITS))
    positions = {key: scenario.rooms[key].position for key in rooms}
    drawing = Drawing(f"Map of {scenario.name}")
    if len(rooms) <= MOST_CARDS:
        cards = {key: _card(scenario, key, notes[key], colours) for key in rooms}
        spots = place(positions, {k: (it.look.width, it.look.height) for k, it in cards.items()})
    else:
        cards = {key: _dot(scenario, key, notes[key], colours) for key in rooms}
        spots, drawing.line_thickness = _dots_placed(positions, cards), 0.7
    bends = len(rooms) <= MOST_CARDS and len(exits) <= _MOST_BENT_EXITS
    in_the_way = list(spots.values()) if bends else []
    lines = [line_between(spots[one], spots[other], in_the_way) for one, other in exits]
    _add_heading(drawing, scenario, _summary(scenario, len(rooms), len(exits)), colours)
    _add_map(drawing, cards, spots, lines)
    return drawing


def _exits(scenario: Scenario, rooms: Sequence[str]) -> Iterator[tuple[str, str]]:
    shown = set(rooms)
    for key, others in scenario.neighbours().items():
        yield from ((key, other) for other in others if key < other and {key, other} <= shown)


def _summary(scenario: Scenario, rooms: int, exits: int) -> str:
    whole = len(scenario.rooms)
    part = counted(rooms, "room") if rooms == whole else f"{rooms:,} of {whole:,} rooms"
    ways = f"the first {exits:,} exits" if exits == MOST_EXITS else counted(exits, "exit")
    return f"{part} and {ways}. North is up."


def _look(notes: list[Note], colours: Mapping[str, str], tip: str) -> Box:
    topics = {note.topic: note for note in notes}
    edge = _START if "start" in topics else _FAINT
    if "headquarters" in topics:
        edge = colours[str(topics["headquarters"].faction)]
    private = "private" in topics
    fill = _PRIVATE if private else _PUBLIC
    return Box(0, 0, 0, 0, fill, edge, 1.2 if edge == _FAINT else 3, private, tip)


def _card(scenario: Scenario, key: str, notes: list[Note], colours: Mapping[str, str]) -> _Card:
    room = scenario.rooms[key]
    cast = [note for note in notes if note.topic == "cast"]
    shown = [note for note in notes if note.topic != "cast"] + cast[:_MOST_CAST]
    if more := cast[_MOST_CAST:]:
        shown.append(Note("cast", f"and {len(more):,} more", []))
    where = f"{key} [{room.position[0]:g}, {room.position[1]:g}]"
    parts = [Text(0, 0, room.name, _INK, 14, True), Text(0, 0, where, _FAINT, 10)]
    for note in shown:
        colour = colours.get(note.faction or "") or _TOPICS.get(note.topic, _INK)
        words = ("• " if note.topic == "cast" else "") + note.text(_MOST_ENTRIES)
        parts.append(Text(0, 0, words, colour, bold=note.topic in ("start", "headquarters")))
    texts = [
        replace(line, x=_PADDING + line.x, y=_PADDING + 12 + n * _LINE)
        for n, line in enumerate(line for part in parts for line in _wrapped(part))
    ]
    width = max(it.x + text_width(it.words, it.size, it.bold) for it in texts) + _PADDING
    look = _look(notes, colours, ": ".join(filter(None, [room.name, room.description])))
    return _Card(replace(look, width=width, height=texts[-1].y + _PADDING + 2), texts)


def _wrapped(text: Text) -> Iterator[Text]:
    """Later lines are indented. A word is broken only if no line could hold it."""
    rest, indent = text.words, 0
    while rest:
        fits = 1
        while fits < len(rest) and text_width(rest[: fits + 1], text.size, text.bold) <= _CARD_TEXT:
            fits += 1
        if fits < len(rest) and (space := rest.rfind(" ", 2, fits + 1)) > 0:
            fits = space
        yield replace(text, x=indent, words=rest[:fits])
        rest, indent = rest[fits:].lstrip(), 11


def _dot(scenario: Scenario, key: str, notes: list[Note], colours: Mapping[str, str]) -> _Card:
    look = _look(notes, colours, f"{scenario.rooms[key].name} [{key}]")
    size = 10 if any(note.topic == "headquarters" for note in notes) else 5
    fill = _TOPICS["private"] if look.dashed and size == 5 else look.edge
    return _Card(Box(0, 0, size, size, fill, fill, 0, tip=look.tip), [])


def _dots_placed(positions: Mapping[str, Point], dots: Mapping[str, _Card]) -> dict[str, Spot]:
    extent = max(max(axis) - min(axis) for axis in zip(*positions.values(), strict=True))
    zoom = _DOTS_SIDE / max(extent, 1e-6)
    return {
        key: Spot(x * zoom, y * zoom, dots[key].look.width, dots[key].look.height)
        for key, (x, y) in positions.items()
    }


def _add_heading(
    drawing: Drawing, scenario: Scenario, summary: str, colours: Mapping[str, str]
) -> None:
    drawing.texts += [
        Text(_MARGIN, _MARGIN + 16, scenario.name, _INK, 22, True),
        Text(_MARGIN, _MARGIN + 38, summary, _FAINT),
    ]
    key = [(it.name, colours[id]) for id, it in scenario.factions.items()] + [("Start", _START)]
    if any(room.entry is not None for room in scenario.rooms.values()):
        key.append(("Private", _TOPICS["private"]))
    x, y = float(_MARGIN), _MARGIN + 60
    for name, colour in key:
        if x > 700:
            x, y = _MARGIN, y + 20
        drawing.boxes.append(Box(x, y - 10, 11, 11, colour, colour, 0))
        drawing.texts.append(Text(x + 16, y, name, colour))
        x += text_width(name) + 34
    drawing.width = max(it.x + text_width(it.words, it.size, it.bold) for it in drawing.texts)
    drawing.height = y


def _add_map(
    drawing: Drawing,
    cards: Mapping[str, _Card],
    spots: Mapping[str, Spot],
    lines: list[list[Point]],
) -> None:
    """Under what the drawing already has."""
    points = [point for line in lines for point in line]
    for it in spots.values():
        points += [(it.x + side * it.width / 2, it.y + side * it.height / 2) for side in (-1, 1)]
    xs, ys = zip(*points, strict=True)
    right, down = _MARGIN - min(xs), drawing.height + _MARGIN - min(ys)
    drawing.lines = [[(x + right, y + down) for x, y in line] for line in lines]
    for key, spot in spots.items():
        x, y = spot.x + right - spot.width / 2, spot.y + down - spot.height / 2
        drawing.boxes.append(replace(cards[key].look, x=x, y=y))
        drawing.texts += [replace(it, x=x + it.x, y=y + it.y) for it in cards[key].texts]
    drawing.width = max(drawing.width, max(xs) + right) + _MARGIN
    drawing.height = max(ys) + down + _MARGIN
