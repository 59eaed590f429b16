"""`overheard map`: draw a scenario's rooms, with who and what is in each."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town
from overheard_cli.printing import show

if TYPE_CHECKING:
    from overheard_scenarios import Scenario

ROOMS_AROUND = 40


def map(
    scenario: opt.ScenarioName = None,
    out: Annotated[
        Path | None, typer.Option(help="The .svg or .png file to write; map.svg by default.")
    ] = None,
    around: Annotated[
        str | None,
        typer.Option(metavar="ROOM", help=f"Only the {ROOMS_AROUND} rooms nearest to this one."),
    ] = None,
    text: Annotated[bool, typer.Option("--text", help="List the rooms here instead.")] = False,
    language: opt.Language = None,
) -> None:
    """Draw a scenario's map, with who and what is in each room."""
    from overheard_lab.maps.notes import as_text, nearest_rooms

    if text and out:
        raise Mistake("Give --text or --out, not both.")
    if out and out.suffix.lower() not in (".svg", ".png"):
        raise Mistake("--out must end in .svg or .png.")
    town = load_town(scenario, language)
    rooms = list(town.rooms)
    if around is not None:
        rooms = nearest_rooms(town, _room_key(town, around), ROOMS_AROUND)
    if text:
        show(*as_text(town, rooms))
    else:
        _write(town, rooms, out or Path("map.svg"))


def _room_key(town: "Scenario", wanted: str) -> str:
    from overheard_bots.plugins import hint
    from overheard_client.protocol.strings import name_key

    keys = {name_key(room.name): key for key, room in town.rooms.items()}
    keys |= {key: key for key in town.rooms}
    if name_key(wanted) not in keys:
        raise Mistake(f"--around: there is no room {wanted!r}; {hint(wanted, town.rooms)}")
    return keys[name_key(wanted)]


def _write(town: "Scenario", rooms: list[str], out: Path) -> None:
    from overheard_lab.maps import shapes
    from overheard_lab.maps.drawing import MOST_CARDS, draw

    is_png = out.suffix.lower() == ".png"
    try:
        # An author's own picture may well be called map.svg.
        if out.is_file() and out.stat().st_size and not shapes.is_ours(out):
            raise Mistake(f"{out} is not an earlier map. Give another --out.")
        drawing = draw(town, rooms)
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(shapes.as_png(drawing) if is_png else shapes.as_svg(drawing))
    except OSError as error:
        raise Mistake(f"Cannot write the map to {out} ({error.strerror}).") from None
    show(f"The map of {town.name} is in {out}.")
    if len(rooms) > MOST_CARDS:
        show(f"Over {MOST_CARDS} rooms are drawn as dots. See a part whole with --around ROOM.")
    if is_png and shapes.png_zoom(drawing) < 0.7:
        show("It was shrunk to fit a PNG. An SVG, or --around ROOM, is easier to read.")
    if is_png and shapes.lacks_letters(drawing):
        show("The PNG's font lacks some of its letters. An SVG uses your own fonts.")
